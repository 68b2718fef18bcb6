// The way in to the puzzles: near one's rating, the day's, a run, or by theme.
#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/puzzles/problem_words.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

View way_card(Control control, View picture, const std::string& title, const std::string& what,
              const std::string& standing, bool is_done = false) {
    control.item = {.name = title, .description = as_sentences({what, standing})};
    const View status = row({icon(art::Icon::tick, 20, palette::go).when(is_done),
                             label(standing, type::note, is_done ? palette::go : palette::title).gives_way()},
                            6);
    return button(std::move(control),
                  column({std::move(picture).high(96), label(title, type::section, palette::ink, Align::centre),
                          paragraph(what, type::small, palette::quiet, Align::centre).grows(), View(status).centred()},
                         4)
                      .padded(14, 12));
}

View rating_picture(int rating, bool is_provisional) {
    return column(
        {spring(),
         label(std::to_string(rating) + (is_provisional ? "?" : ""), {Face::serif, 54}, palette::title, Align::centre),
         label(say("Your rating, an estimate"), type::caption, palette::quiet, Align::centre), spring()},
        0);
}

View run_picture() {
    return drawn({0, 0}, [](Page& page, Rect rect) {
        Rect steps = Rect::around(rect.centre(), 56 * lives_in_a_run, rect.height - 8);
        for (int life = 0; life < lives_in_a_run; ++life) {
            const Rect step = steps.cut_left(54, 2).cut_bottom(14 + 16 * static_cast<float>(life));
            page.add(Box{step, 4, palette::rule.faded(0.45F)});
            page.add(figure_sprite(Colour::red, FigureKind::meeple, {step.centre().x, step.y - 17}, 34));
        }
    });
}

View theme_card(ai::Theme theme, int solved, int all) {
    const std::string count = say("{number} of {all}", {{"number", solved}, {"all", all}});
    const View bar =
        drawn({0, 5}, [part = static_cast<float>(solved) / static_cast<float>(all)](Page& page, Rect rect) {
            page.add(Box{rect, 2.5F, palette::rule.faded(0.25F)});
            if (part > 0) page.add(Box{rect.cut_left(std::max(5.F, rect.width * part)), 2.5F, palette::go});
        });
    return button({.id = "theme " + std::string(ai::word_for(theme)),
                   .press = [theme](App& app) { start_round(app, rated_round(app, theme)); },
                   .tip = maxim_of(theme),
                   .item = {.name = name_of(theme), .description = labelled(say("Solved"), count)}},
                  column({label(name_of(theme), type::note),
                          row({View(bar).middle().grows(), label(count, type::caption, palette::quiet)})},
                         0)
                      .padded(11, 6));
}

class PuzzlesScreen : public Screen {
public:
    void on_show(App& app) override { read_progress(app); }
    void on_result(App& app, const Input& /*result*/) override { read_progress(app); }

    // Midnight may pass while it stands open.
    void refresh(App& app) override {
        if (!app.is_on_top(*this) || app.now() < next_look_) return;
        next_look_ = app.now() + 30;
        app.wake_at(next_look_);
        if (day_of(app.today()) != day_) read_progress(app);
    }

    void lay_out(const App& app, Page& page) override {
        const Learner learner(app);
        Views themes;
        int solved = 0;
        for (ai::Theme theme : ai::all_themes) {
            const Tally& tally = tallies_[index(theme)];
            solved += tally.solved;
            if (tally.all > 0) themes.push_back(theme_card(theme, tally.solved, tally.all));
        }
        const std::string count = say("{number} of {all}", {{"number", solved}, {"all", ai::puzzles().size()}});
        const View ways = columns(
            {way_card({.id = "rated", .press = [](App& to) { start_round(to, rated_round(to)); }},
                      learner.is_child() ? icon(art::Icon::star, 56, palette::gold)
                                         : rating_picture(rating_, learner.is_provisional()),
                      learner.is_child() ? say("Easy puzzles") : say("Rated puzzles"),
                      learner.is_child() ? say("Five easy puzzles on small boards, with the untried ones first.")
                                         : say("Ten puzzles that suit your rating, with the untried ones first."),
                      labelled(say("Solved"), count)),
             daily_card(app, learner),
             way_card({.id = "run", .press = [](App& to) { start_round(to, run_round(to)); }}, run_picture(),
                      say("Puzzle run"), say("Harder and harder, with no hints, until you have missed three."),
                      learner.best_run() > 0 ? say("Your personal best is {best}.", {{"best", learner.best_run()}})
                                             : say("No personal best yet."))},
            10);
        backdrop(page);
        dialog(
            page, say("Puzzles"), 1000,
            column(
                {scrolling(
                     column({ways, label(say("By theme"), type::name, palette::title), grid(std::move(themes), 4, 7)},
                            6),
                     scroll_),
                 row({label(say("In each puzzle, one move is far better than the rest."), type::aside, palette::quiet)
                          .grows(),
                      learner_button(app)},
                     10)},
                10));
        page.start_focus_on("rated");
    }

private:
    struct Tally {
        int solved = 0;
        int all = 0;
    };

    void read_progress(const App& app) {
        const Learner learner(app);
        rating_ = learner.rating();
        tallies_ = {};
        for (const ai::Puzzle& puzzle : ai::puzzles()) {
            ++tallies_[index(puzzle.theme)].all;
            tallies_[index(puzzle.theme)].solved += learner.has_solved(puzzle.id) ? 1 : 0;
        }
        if (std::exchange(day_, learner.today()) == learner.today()) return;
        const Game game = problem_of(exercise_of(daily_puzzle(*day_)))->game;
        daily_.emplace(game.state(), game.players());
    }

    View daily_card(const App& app, const Learner& learner) const {
        const int days = learner.daily_streak();
        const bool is_done = learner.has_done_daily();
        const std::string streak = days > 1 ? say_count("{count} day in a row", "{count} days in a row", days) : "";
        return way_card({.id = "daily", .press = start_daily_puzzle}, thumbnail_view(daily_ ? &*daily_ : nullptr),
                        say("Daily puzzle"), day_words(app.today()) + '\n' + say("The same for everyone."),
                        as_sentences({is_done ? say("Done today") : say("Still to do"), streak}), is_done);
    }

    int rating_ = 0;
    std::array<Tally, ai::all_themes.size()> tallies_{};
    std::optional<Day> day_;
    std::optional<Tableau> daily_;
    Seconds next_look_ = 0;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr puzzles_screen() { return std::make_unique<PuzzlesScreen>(); }

}  // namespace bastide::ui
