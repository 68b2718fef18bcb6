#include "ui/app/app.hpp"
#include "ui/authoring/puzzle_step.hpp"
#include "ui/editor/gallery.hpp"
#include "ui/editor/pickers.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/progress/subject.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::editor {
namespace {

// By thirds of all the puzzles, which lie in order of rating.
Difficulty difficulty_of(const ai::Puzzle& puzzle) {
    return static_cast<Difficulty>(3 * (&puzzle - ai::puzzles().data()) / std::ssize(ai::puzzles()));
}

class PuzzlePicker : public Overlay {
public:
    explicit PuzzlePicker(std::function<void(App&, const ai::Puzzle&)> choose) : choose_(std::move(choose)) {
        for (ai::Theme theme : ai::all_themes)
            if (std::ranges::count(ai::puzzles(), theme, &ai::Puzzle::theme) > 0) themes_.push_back(theme);
    }

    void refresh(App& /*app*/) override {
        if (!gallery_.take_turn()) return;
        std::size_t count = 0;
        for (const ai::Puzzle& puzzle : ai::puzzles())
            if (puzzle.theme == theme_ && count++ >= gallery_.first() && gallery_.size() < Gallery::page_size)
                offer(puzzle);
        gallery_.set_total(count);
    }

    bool on_key(App& /*app*/, const KeyPressed& key) override { return gallery_.on_key(key); }

    void lay_out(const App& /*app*/, Page& page) override {
        const Rect inside = dialog(page, say("Take in a puzzle"), {1120, 690});
        Views themes;
        for (ai::Theme theme : themes_) {
            const Action choose = [this, theme](App&) {
                theme_ = theme;
                gallery_.turn_to(0);
            };
            const bool is_chosen = theme == theme_;
            themes.push_back(
                button("theme " + std::string(word_for(theme)), name_of(theme), choose,
                       {.tone = is_chosen ? Tone::selected : Tone::plain, .font = type::note, .on = is_chosen})
                    .gives_way());
        }
        const View foot = row(
            {paragraph(maxim_of(theme_), type::small, palette::quiet).middle().grows(), gallery_.pager().middle()}, 16);
        row({column(std::move(themes), 5).wide(210), column({gallery_.cards(), foot}, 10).wide(0).grows()}, 18)
            .draw(page, inside);
        page.start_focus_on("pick 0");
    }

private:
    void offer(const ai::Puzzle& puzzle) {
        const Game game = ai::game_of(puzzle);
        const std::string tiles = say_count("{count} tile", "{count} tiles", std::ssize(game.state().board.tiles()));
        const std::string farmers = authoring::needs_farmers(puzzle, game.state()) ? " · " + say("with farmers") : "";
        gallery_.add({name_of(difficulty_of(puzzle)) + " · " + tiles + farmers, Tableau(game.state(), game.players()),
                      [this, &puzzle](App& app) {
                          app.pop();
                          choose_(app, puzzle);
                      },
                      puzzle.tile});
    }

    std::function<void(App&, const ai::Puzzle&)> choose_;
    std::vector<ai::Theme> themes_;
    ai::Theme theme_ = ai::Theme::quick_points;
    Gallery gallery_;
};

}  // namespace

ScreenPtr puzzle_picker(std::function<void(App&, const ai::Puzzle&)> choose) {
    return std::make_unique<PuzzlePicker>(std::move(choose));
}

}  // namespace bastide::ui::editor
