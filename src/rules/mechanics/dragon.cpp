#include "rules/mechanics/dragon.hpp"

#include "rules/figures.hpp"

namespace bastide::dragon {

namespace {

bool can_step(const State& state) {
    return state.dragon_steps_left() > 0 && std::ranges::any_of(all_sides, [&](Side side) {
               return !step_objection(state, beside(*state.dragon, side));
           });
}

}  // namespace

bool begin_walk(State& state) {
    if (design_of(state.board.last().design).symbol != Symbol::dragon) return false;
    state.dragon_path.clear();
    state.dragon_path.push_back(*state.dragon);
    if (!can_step(state)) return false;
    state.turn.step = Step::dragon;
    return true;
}

std::optional<Objection> step_objection(const State& state, Cell to) {
    if (steps_between(*state.dragon, to) != 1) return Objection::not_beside_dragon;
    if (state.board.at(to) == nullptr) return Objection::no_tile_there;
    if (state.dragon_path.contains(to)) return Objection::dragon_been_there;
    if (state.fairy == to) return Objection::fairy_there;
    return std::nullopt;
}

void add_steps(const State& state, MoveList& moves) {
    for (Side side : all_sides)
        if (const Cell to = beside(*state.dragon, side); !step_objection(state, to)) moves.push_back(Move::dragon(to));
}

bool step(State& state, Cell to, Events* events) {
    state.dragon = to;
    state.dragon_path.push_back(to);
    const std::size_t standing = state.figures.size();
    send_home_all(state, Homecoming::Cause::eaten, events,
                  [&](const PlacedFigure& figure) { return state.board.tile_of(figure.node).cell == to; });
    if (state.figures.size() < standing) send_home_left_alone(state, events);
    state.turn.to_move = state.next_after(state.turn.to_move);
    return can_step(state);
}

}  // namespace bastide::dragon
