#include "ui/workbench/workbench.hpp"

#include "rules/setup.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/positions.hpp"
#include "ui/workbench/presenter.hpp"

namespace bastide::ui {
namespace workbench {

Workbench::Workbench(Arrangement arrangement, std::optional<GameKey> key, std::string remark)
    : top_(Bench(std::move(arrangement), std::move(key))), remark_(std::move(remark)) {
    if (bench().position().tiles.empty()) top_.move_cursor({});
}

void Workbench::on_show(App& app) {
    if (!remark_.empty()) app.warn(std::exchange(remark_, {}));
}

void Workbench::refresh(App& app) {
    if (app.presenting()) return app.is_on_top(*this) ? app.push(presenter_screen(bench(), fields_)) : void();
    BoardView& board = top_.board();
    const bool is_new = bench().take_change();
    if (std::exchange(shaded_, fields_) != fields_ || is_new) {
        top_.show(fields_);
        at_end_ = scores_if_ended(bench().state());
        awards_ = awards_if_ended(bench().state());
    }
    board.refresh(app, regions_in(app.size()).board);
    if (is_new) board.camera().follow(app, board.whole(), 120);
    if (!app.by_keyboard()) focus.clear();
}

void Workbench::on_gesture(App& app, const Gesture& gesture) { top_.on_gesture(app, gesture); }

bool Workbench::on_key(App& app, const KeyPressed& key) {
    if (key.control && (key.character == 'z' || key.character == 'y'))
        key.character == 'z' && !key.shift ? bench().undo(app) : bench().redo(app);
    else if (key.control && key.character == 's')
        offer_export(app);
    else if (key.is('f'))
        fields_ = !fields_;
    else if (key.key == Key::f5)
        app.set_presenting(true);
    else
        return top_.on_key(app, key, focus);
    return true;
}

void Workbench::offer_export(App& app) {
    app.push(export_dialog(bench(), top_.board().selected_spot(), fields_, true));
}

}  // namespace workbench

ScreenPtr workbench_screen(std::optional<Game> game, std::optional<GameKey> key) {
    // The key of a game with moves stays that game's: a position taken from it must never be saved over it.
    if (!game || !is_bare_position(game->record())) key.reset();
    const Record wanted =
        game ? workbench::position_in(workbench::translated_if_shipped(*game)) : workbench::empty_table();
    const Record held = workbench::capped(wanted);
    auto arrangement = workbench::Arrangement::of(held);
    if (!arrangement)
        return question_screen({say("The workbench cannot hold this position"), describe(arrangement.error())});
    std::string remark;
    if (held != wanted)
        remark = say(
            "A position holds at most {points} points and {goods} of each good for a player, so the rest was left out.",
            {{"points", most_points_in_position}, {"goods", most_of_a_good_in_position}});
    return std::make_unique<workbench::Workbench>(std::move(*arrangement), std::move(key), std::move(remark));
}

}  // namespace bastide::ui
