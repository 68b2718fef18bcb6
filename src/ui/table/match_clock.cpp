#include "ui/table/match_clock.hpp"

#include <cmath>

#include "record/outcome.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

/// A running clock asks for a tick every second, so a much longer silence is sleep, or a page out of sight.
constexpr Seconds longest_silence = 3;
constexpr Seconds between_saves = 5;  // but a page is closed without warning, and its saves cost nothing

// Some systems stop their steady clock while they sleep; the time of day goes on.
bool has_jumped(LocalTime from, LocalTime to) {
    constexpr int day = 24 * 60;
    return ((to.hour - from.hour) * 60 + to.minute - from.minute + day) % day > 1;
}

class PauseScreen : public Screen {
public:
    explicit PauseScreen(Game game) : game_(std::move(game)) {}

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.is('k') && !key.repeat) app.pop();
        return key.is('k');
    }

    void lay_out(const App&, Page& page) override {
        Views rows;
        for (std::size_t number = 0; number < game_.players().size(); ++number) {
            const Seat who = seat(number);
            if (game_.player(who).computer || game_.state().departed.has(who)) continue;
            rows.push_back(
                row({player_view(game_.player(who), type::name, 32, who == game_.to_move() ? say("To move") : ""),
                     label(clock_words(time_left(game_, who).value_or(0)), {Face::bold, 28})})
                    .high(52));
        }
        backdrop(page);
        dialog(page, say("Paused"), 560,
               column({paragraph(say("The clock is stopped."), type::aside, palette::quiet, Align::centre),
                       column(rows, 2), closing_button("resume", say("Resume"))},
                      14));
        page.start_focus_on("resume");
    }

private:
    Game game_;
};

}  // namespace

bool MatchClock::on(App& app, TableParts table, const TableEvent& event) {
    if (!table.session.game().terms().clock) return false;
    if (std::holds_alternative<Settled>(event)) keep_time(app, table.session);
    if (is_any<TableHidden, TableClosed>(event)) {
        running_.reset();
        save(app, table.session);
    }
    return false;
}

void MatchClock::keep_time(App& app, Session& session) {
    const Game& game = session.game();
    if (const std::optional<Running> was = std::exchange(running_, std::nullopt)) {
        if (app.now() - was->since > longest_silence || has_jumped(was->time_of_day, app.today()))
            return app.push(pause_screen(game));
        charge(app, session, *was);
    }
    const bool knows_the_time = app.now() > 0;  // not before the first tick
    if (!knows_the_time || game.step() == Step::over || game.player(game.to_move()).computer) return;
    running_ = {game.to_move(), app.now(), app.today()};

    // Just after the face next changes.
    const Seconds left = time_left(game, game.to_move()).value_or(0);
    const Seconds due = app.now() + left - (std::ceil(left) - 1) + 0.002;
    if (alarm_ <= app.now() || due < alarm_ - 0.001) app.wake_at(alarm_ = due);
}

void MatchClock::charge(App& app, Session& session, Running running) {
    const Game& game = session.game();
    const Seconds spent = app.now() - running.since;
    const Seconds had = time_left(game, running.seat).value_or(0);
    unsaved_ += spent;
    session.use_time(app, running.seat, spent);
    if (unsaved_ >= (app.in_browser() ? 1 : between_saves)) save(app, session);

    const Seconds left = time_left(game, running.seat).value_or(0);
    for (const Seconds warning : {60, 10})
        if (had > warning && left <= warning) {
            app.play(Sound::refusal);
            app.announce(say("{name} has {time} left.",
                             {{"name", name_of(game.player(running.seat))}, {"time", clock_words(left)}}));
        }
    if (had > 0 && left == 0) {
        app.play(Sound::refusal);
        if (game.step() != Step::over) app.notify(out_of_time_words(game, {running.seat}));
    }
}

void MatchClock::save(App& app, Session& session) {
    if (std::exchange(unsaved_, 0) > 0) session.save(app);
}

ScreenPtr pause_screen(const Game& game) { return std::make_unique<PauseScreen>(game); }

}  // namespace bastide::ui
