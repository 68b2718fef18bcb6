#include "ui/app/session.hpp"

#include "record/text.hpp"
#include "ui/app/summary.hpp"

namespace bastide::ui {

Session::Session(Game game, std::optional<GameKey> key, Keeping keeping)
    : game_(std::move(game)), key_(std::move(key)), keeping_(keeping) {}

std::optional<Refusal> Session::play(App& app, std::span<const Move> moves) {
    Game next = game_;
    if (next.step() == Step::figure && !moves.empty() && moves.front().draws()) next.undo();
    const std::size_t from = next.now();
    for (Move move : moves)
        if (auto refusal = next.play(move)) return refusal;
    game_ = std::move(next);
    changed(app, from);
    return std::nullopt;
}

bool Session::is_stop(std::size_t moment) const {
    const Turn& turn = game_.state(moment).turn;
    if (turn.step == Step::figure) return false;
    const auto is_computer = [](const Player& player) { return player.computer.has_value(); };
    return !is_computer(game_.player(turn.to_move)) || std::ranges::all_of(game_.players(), is_computer);
}

bool Session::can_undo() const {
    for (std::size_t moment = game_.now(); moment-- > 0;)
        if (is_stop(moment)) return true;
    return false;
}

void Session::undo(App& app) {
    if (!can_undo()) return;
    while (game_.undo() && !is_stop(game_.now())) continue;
    changed(app, std::nullopt);
}

void Session::redo(App& app) {
    if (!can_redo()) return;
    const std::size_t from = game_.now();
    while (game_.redo() && !is_stop(game_.now())) continue;
    changed(app, from);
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
