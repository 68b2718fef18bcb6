// The way in to a solo game: today's deal, or a new one.
#include "ui/app/screens.hpp"
#include "ui/app/solo.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/learn/course.hpp"
#include "ui/result/milestones.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

void start_solo(App& app, std::uint32_t seed) { start_game(app, *Game::open(solo_record(seed))); }

class SoloDoor : public Overlay {
public:
    std::optional<Rules> rules_in_play() const override { return solo_rules; }

    // Midnight may pass while it stands open.
    void refresh(App& app) override {
        if (app.now() < next_look_) return;
        next_look_ = app.now() + 30;
        app.wake_at(next_look_);
    }

    void lay_out(const App& app, Page& page) override {
        const int best = app.get(personal_best(solo_rules));
        const int best_today = app.get(daily_best(daily_seed(app.today())));
        const std::string daily = best_today > 0
                                      ? say("Your best result with today’s tiles is {best}.", {{"best", best_today}})
                                      : say("Everyone gets the same tiles today, so you can compare results.");
        dialog(
            page, say("Solo"), 660,
            column(
                {paragraph(say("You play three colours in turn. A finished feature pays only if one of its leaders has "
                               "the fewest points. Your result is the lowest of the three totals. Each tile with a "
                               "free feature must get a "
                               "meeple, so the game ends when a colour runs short."),
                           type::body, palette::ink, Align::centre),
                 column({option_button(
                             {.id = "daily deal", .press = [](App& to) { start_solo(to, daily_seed(to.today())); }},
                             {art::IconPicture{art::Icon::star, palette::ink},
                              say("Daily deal, {date}", {{"date", day_words(app.today())}}), daily}),
                         option_button({.id = "new deal", .press = [](App& to) { start_solo(to, to.random_seed()); }},
                                       {art::IconPicture{art::Icon::bag, palette::ink}, say("A new deal"),
                                        say("The tiles are shuffled just for you.")})}),
                 column({label(say("Your personal best is {best}.", {{"best", best}}), type::name, palette::ink,
                               Align::centre)
                             .when(best > 0),
                         paragraph(say("A game counts for a personal best unless you take a turn back."), type::aside,
                                   palette::quiet, Align::centre)},
                        4),
                 row({button("lesson", say("Learn solo"),
                             [](App& to) { to.push(lesson_screen(lesson_called("solo"))); }, {.icon = art::Icon::book}),
                      button("help", say("How to play"), [](App& to) { to.push(help_screen(solo_rules)); },
                             {.icon = art::Icon::help})})
                     .centred()},
                16));
        page.start_focus_on("daily deal");
    }

private:
    Seconds next_look_ = 0;
};

}  // namespace

ScreenPtr solo_screen() { return std::make_unique<SoloDoor>(); }

}  // namespace bastide::ui
