#include "rules/draw.hpp"

#include "rules/mechanics/dragon.hpp"
#include "rules/mechanics/river.hpp"

namespace bastide {
namespace {

std::optional<Objection> held_back(const State& state, const river::TilesLeft& river_tiles, DesignId design) {
    if (state.bag.is_returned(design)) return Objection::tile_just_returned;
    if (auto objection = river::draw_objection(river_tiles, design)) return objection;
    return dragon::draw_objection(state, design);
}

}  // namespace

std::optional<Objection> draw_objection(const State& state, DesignId design) {
    if (copies_in_game(design, state.rules) == 0) return Objection::tile_not_in_game;
    if (design_of(design).is_carcassonne) return Objection::city_is_fixed;
    if (state.bag.count(design) == 0) return Objection::no_copy_left;
    return held_back(state, river::tiles_left(state), design);
}

void sort_out_bag(State& state) {
    const river::TilesLeft river_tiles = river::tiles_left(state);
    state.bag.sort_out([&](DesignId design) { return !held_back(state, river_tiles, design); });
}

}  // namespace bastide
