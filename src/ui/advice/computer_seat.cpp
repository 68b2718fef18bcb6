#include "ui/advice/computer_seat.hpp"

#include "ui/advice/pace.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds to_see_the_tile_in_hand = 0.7;
constexpr Seconds to_read = 2;
constexpr Seconds to_see_a_piece_land = 0.55;

Seconds pause_before(const Session& session) {
    const Game& game = session.game();
    if (game.terms().kind == GameKind::beside_the_box && game.tile_in_hand() && !session.played_from())
        return to_see_the_tile_in_hand;
    if (!session.played_from()) return game.now() == 0 ? to_see_the_tile_in_hand : to_read;
    for (std::size_t moment = *session.played_from() + 1; moment <= game.now(); ++moment)
        if (!game.events(moment).awards.empty()) return to_read;
    if (game.step() == Step::dragon) return to_see_a_piece_land;
    return game.legal_moves().front().kind == MoveKind::place ? to_see_the_tile_in_hand : to_read;
}

}  // namespace

void ComputerSeat::begin(App& app, const Session& session) {
    request_.stop(app);
    moves_.clear();
    shown_ = 0;
    const Game& game = session.game();
    const std::optional<Level> level = game.player(game.to_move()).computer;
    if (!level || game.step() == Step::over || game.awaits_tile()) return;
    app.ask(ChooseMove{request_.renew(app), *level, situation_of(app, game)});
    wait(app, pause_before(session));
}

bool ComputerSeat::on(App& app, TableParts table, const TableEvent& event) {
    if (std::holds_alternative<GameChanged>(event)) begin(app, table.session);
    if (std::holds_alternative<Settled>(event)) go_on(app, table);
    if (std::holds_alternative<TableClosed>(event)) request_.stop(app);
    if (const auto* result = std::get_if<Input>(&event))
        if (const auto* chosen = request_.take<MoveChosen>(*result)) moves_ = chosen->moves;
    return false;
}

void ComputerSeat::go_on(App& app, TableParts table) {
    if (moves_.empty() || app.now() < due_) return;
    const bool has_more_to_show =
        moves_.front().kind == MoveKind::place && shown_ < moves_.size() && moves_[shown_].kind != MoveKind::pass;
    if (!has_more_to_show) {
        table.session.play(app, std::exchange(moves_, {}));
        return;
    }
    table.draft.propose(std::span(moves_).first(++shown_));
    if (shown_ == 1)
        table.board.camera().reveal(app, extent_of(moves_.front().cell));
    else
        app.play(Sound::figure);
    wait(app, to_see_a_piece_land);
}

void ComputerSeat::wait(App& app, Seconds length) {
    due_ = app.now() + length * paces[chosen_pace(app)].stretch;
    app.wake_at(due_);
}

}  // namespace bastide::ui
