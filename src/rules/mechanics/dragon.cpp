#include "rules/mechanics/dragon.hpp"

#include "rules/figures.hpp"
#include "rules/mechanics/carcassonne.hpp"

namespace bastide::dragon {

namespace {

bool is_woken(const State& state) { return design_of(state.board.last().design).symbol == Symbol::dragon; }

}  // namespace

void begin_walk(State& state) {
    if (!is_woken(state)) return;
    state.dragon_path.clear();
    state.dragon_path.push_back(*state.dragon);
}

bool walks_on(const State& state) {
    return is_woken(state) && state.dragon_steps_left() > 0 && std::ranges::any_of(all_sides, [&](Side side) {
               return !step_objection(state, beside(*state.dragon, side));
           });
}

std::optional<Objection> step_objection(const State& state, Cell to) {
    if (steps_between(*state.dragon, to) != 1) return Objection::not_beside_dragon;
    const Board::LaidTile* tile = state.board.at(to);
    if (tile == nullptr) return Objection::no_tile_there;
    if (carcassonne::is_inside(*tile)) return Objection::inside_walls;
    if (state.dragon_path.contains(to)) return Objection::dragon_been_there;
    if (state.fairy == to) return Objection::fairy_there;
    return std::nullopt;
}

void add_steps(const State& state, MoveList& moves) {
    for (Side side : all_sides)
        if (const Cell to = beside(*state.dragon, side); !step_objection(state, to)) moves.push_back(Move::dragon(to));
}

void step(State& state, Cell to, Events* events) {
    state.dragon = to;
    state.dragon_path.push_back(to);
    const std::size_t standing = state.figures.size();
    send_home_all(state, Homecoming::Cause::eaten, events,
                  [&](const PlacedFigure& figure) { return state.board.tile_of(figure.node).cell == to; });
    if (state.figures.size() < standing) send_home_left_alone(state, events);
    state.turn.to_move = state.next_after(state.turn.to_move);
}

}  // namespace bastide::dragon
