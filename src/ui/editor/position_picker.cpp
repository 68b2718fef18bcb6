#include "ui/app/app.hpp"
#include "ui/app/summary.hpp"
#include "ui/editor/gallery.hpp"
#include "ui/editor/pickers.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/edits.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui::editor {
namespace {

class PositionPicker : public Overlay {
public:
    PositionPicker(PositionSearch& search, std::function<void(App&, const Record&)> choose)
        : choose_(std::move(choose)), source_(search.source), quiz_(search.quiz) {
        quiz_.seed = 0;  // for fresh tables
    }

    void refresh(App& app) override {
        if (gallery_.take_turn()) begin_page(app);
        if (source_ != Source::quiz || gallery_.size() == Gallery::page_size) return;
        // One at a time, since making up a table can take as long as a frame.
        const QuizQuestion question =
            question_of(quiz_, static_cast<std::uint32_t>(gallery_.first() + gallery_.size() + 1));
        offer(answer_of(question), question.game.up_to(question.has_last_turn() ? 1 : 0));
        app.wake_at(app.now());
    }

    void on_result(App& /*app*/, const Input& result) override {
        const auto* listing = std::get_if<GamesListed>(&result);
        if (listing == nullptr || source_ != Source::saved || listing->first != gallery_.first() || is_listed_) return;
        is_listed_ = true;
        gallery_.set_total(listing->total);
        for (const SavedGame& saved : listing->games)
            if (const auto game = read_game(saved.file.text)) offer(title_of(*game), *game);
    }

    bool on_key(App& /*app*/, const KeyPressed& key) override { return gallery_.on_key(key); }

    void lay_out(const App& /*app*/, Page& page) override {
        const Rect inside = dialog(page, say("Start from a position"), {1000, 680});
        const View sources = choice("source", {say("Ready positions"), say("Quiz tables"), say("Saved by you")},
                                    index(source_), [this](App&, std::size_t chosen) {
                                        source_ = static_cast<Source>(chosen);
                                        gallery_.turn_to(0);
                                    });
        const bool is_bare = source_ == Source::saved && is_listed_ && gallery_.size() == 0;
        const View cards = is_bare ? paragraph(say("Positions from the workbench and your saved games will be here."),
                                               type::body, palette::quiet, Align::centre)
                                         .middle()
                                         .grows()
                                   : gallery_.cards();
        const View own =
            button("by hand", say("Lay the tiles myself"), [this](App& app) { take(app, workbench::empty_table()); },
                   {.icon = art::Icon::pencil, .font = type::note});
        column({sources, quiz_choices().when(source_ == Source::quiz), cards, row({own, spring(), gallery_.pager()})},
               10)
            .draw(page, inside);
        page.start_focus_on("pick 0");
    }

private:
    using Source = PositionSearch::Source;

    void take(App& app, const Record& position) {
        app.pop();
        choose_(app, position);
    }

    void offer(std::string caption, const Game& game) {
        gallery_.add({std::move(caption), Tableau(game.state(), game.players()),
                      [this, game](App& app) { take(app, workbench::capped(workbench::position_in(game))); }});
    }

    void begin_page(App& app) {
        gallery_.set_total(0);
        if (source_ == Source::saved) {
            is_listed_ = false;
            app.ask(ListGames{gallery_.first(), Gallery::page_size});
        } else if (source_ == Source::quiz) {
            if (quiz_.seed == 0) quiz_.seed = app.random_seed();
            gallery_.set_total(std::nullopt);
        } else {
            const std::vector<Game> ready = workbench::shipped_positions();
            gallery_.set_total(ready.size());
            for (std::size_t at = gallery_.first(); at < ready.size() && gallery_.size() < Gallery::page_size; ++at)
                offer(ready[at].record().title, ready[at]);
        }
    }

    View quiz_choices() {
        const auto set_topic = [this](App&, std::size_t chosen) {
            quiz_.topic = static_cast<Topic>(chosen);
            gallery_.turn_to(0);
        };
        const auto set_difficulty = [this](App&, std::size_t chosen) {
            quiz_.difficulty = static_cast<Difficulty>(chosen);
            gallery_.turn_to(0);
        };
        return row({choice("topic",
                           {name_of(Topic::roads), name_of(Topic::cities), name_of(Topic::monasteries),
                            name_of(Topic::fields)},
                           index(quiz_.topic), set_topic)
                        .grows(4),
                    choice("difficulty",
                           {name_of(Difficulty::easy), name_of(Difficulty::medium), name_of(Difficulty::hard)},
                           index(quiz_.difficulty), set_difficulty)
                        .grows(3)},
                   28)
            .high(34);
    }

    std::function<void(App&, const Record&)> choose_;
    Source& source_;
    Quiz& quiz_;
    bool is_listed_ = false;
    Gallery gallery_;
};

}  // namespace

ScreenPtr position_picker(PositionSearch& search, std::function<void(App&, const Record&)> choose) {
    return std::make_unique<PositionPicker>(search, std::move(choose));
}

}  // namespace bastide::ui::editor
