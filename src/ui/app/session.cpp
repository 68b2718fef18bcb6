#include "ui/app/session.hpp"

#include "record/mending.hpp"
#include "record/outcome.hpp"
#include "record/text.hpp"
#include "rules/state.hpp"
#include "ui/app/summary.hpp"

namespace bastide::ui {
namespace {

bool is_picked(const Game& game, std::size_t moment) {
    return game.terms().kind == GameKind::beside_the_box && !forced_draw(game.state(moment));
}

bool has_pick(const Game& game) { return game.tile_in_hand() && is_picked(game, game.now()); }

}  // namespace

Session::Session(Game game, std::optional<GameKey> key, Keeping keeping)
    : game_(std::move(game)), key_(std::move(key)), keeping_(keeping) {
    make_forced_moves();
}

void Session::make_forced_moves() {
    while (const std::optional<Move> move = forced_move(game_)) game_.play(*move);
}

std::optional<Refusal> Session::play(App& app, std::span<const Move> moves) {
    Game next = game_;
    if (next.step() == Step::figure && !moves.empty() && moves.front().draws()) next.undo();
    const std::size_t from = next.now();
    for (Move move : moves)
        if (auto refusal = next.play(move)) return refusal;
    if (next.terms().kind == GameKind::beside_the_box && next.record().redo.empty()) {
        if (can_redo() && !moves.empty()) later_turns_ = turns_after_mend(game_.record().redo, moves.front());
        if (next.step() == Step::tile && !later_turns_.empty()) next = with_redo(next, std::exchange(later_turns_, {}));
    }
    game_ = std::move(next);
    changed(app, from);
    return std::nullopt;
}

bool Session::is_stop(std::size_t moment) const {
    const Turn& turn = game_.state(moment).turn;
    if (turn.step == Step::figure || (turn.step == Step::tile && is_cut_short(game_.state(moment)))) return false;
    // Beside the box, a person picks the computer's tile too.
    if (turn.step == Step::tile && is_picked(game_, moment)) return true;
    const auto is_computer = [](const Player& player) { return player.computer.has_value(); };
    return !is_computer(game_.player(turn.to_move)) || std::ranges::all_of(game_.players(), is_computer);
}

bool Session::can_undo() const {
    if (has_pick(game_)) return true;
    const bool is_match = game_.terms().kind == GameKind::match;
    for (std::size_t moment = game_.now(); moment-- > 0;) {
        const Step after = game_.state(moment + 1).turn.step;
        if (is_match && (after == Step::tile || after == Step::over)) return false;
        if (is_stop(moment)) return true;
    }
    return false;
}

void Session::undo(App& app) {
    if (!can_undo()) return;
    later_turns_.clear();
    const bool had_pick = has_pick(game_);
    while (!had_pick && game_.undo() && !is_stop(game_.now())) continue;
    // A computer would only play its tile again.
    if (had_pick || (has_pick(game_) && game_.player(game_.to_move()).computer)) game_.name_tile(std::nullopt);
    changed(app, std::nullopt);
}

void Session::redo(App& app) {
    if (!can_redo()) return;
    const std::size_t from = game_.now();
    while (game_.redo() && !is_stop(game_.now())) continue;
    changed(app, from);
}

void Session::use_time(App& app, Seat seat, Seconds seconds) {
    game_.use_time(seat, seconds);
    if (forced_move(game_)) changed(app, game_.now());
}

bool Session::set_player(App& app, Seat seat, const Player& player) {
    if (!game_.set_player(seat, player)) return false;
    changed(app, std::nullopt);
    return true;
}

void Session::replace(App& app, Game game) {
    game_ = std::move(game);
    changed(app, std::nullopt);
}

void Session::changed(App& app, std::optional<std::size_t> played_from) {
    make_forced_moves();
    has_changed_ = true;
    played_from_ = played_from;
    save(app);
}

Document Session::document() const { return {title_of(game_), write_game(game_), key_}; }

void Session::save(App& app) {
    if (!is_saved()) return;
    if (!key_) key_ = app.new_key();
    app.ask(SaveGame{*key_, write_game(game_)});
}

void Session::on_result(const Input& result) {
    const auto* saved = std::get_if<GameSaved>(&result);
    if (saved == nullptr || saved->key != key_) return;
    save_failure_ = saved->failure ? std::optional(plain_text(*saved->failure)) : std::nullopt;
    key_ = saved->saved_as;
}

}  // namespace bastide::ui
