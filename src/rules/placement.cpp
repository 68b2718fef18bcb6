#include "rules/placement.hpp"

#include "rules/mechanics/cult.hpp"
#include "rules/mechanics/river.hpp"

namespace bastide {

void Placements::finish(const State& state) {
    for (std::size_t word = 1; word < sites_.words(); ++word) add_word(word);
    const bool is_river = design_of(design_).is_river();
    const bool may_have_rivals = state.rules.has(Expansion::cult) && layout_of(design_, Rotation::r0).has_enclosure;
    if (!is_river && !may_have_rivals) return;
    for (std::size_t group = 0; group < 4 * sites_.words(); ++group) {
        for (std::uint64_t rest = slots_[group]; rest != 0; rest &= rest - 1) {
            const Tile tile = first_of(group, rest);
            if (!(is_river && river::refusal(state.board, tile)) && !cult::refusal(state.board, tile)) continue;
            slots_[group] ^= std::uint64_t{1} << std::countr_zero(rest);
            --size_;
        }
        counts_[group] = count_by_byte(slots_[group]);
    }
}

std::optional<Refusal> mismatch(const Board& board, Tile tile) {
    if (board.at(tile.cell) != nullptr) return Refusal{Objection::cell_taken, Move::place(tile), tile.cell};
    for (Side side : all_sides) {
        const Board::LaidTile* neighbour = board.at(beside(tile.cell, side));
        if (neighbour == nullptr) continue;
        const Terrain shown = layout_of(tile).terrain(side);
        const Terrain met = layout_of(*neighbour).terrain(opposite(side));
        if (shown != met) return Refusal{Objection::sides_differ, Move::place(tile), neighbour->cell, side, shown, met};
    }
    return cult::refusal(board, tile);
}

std::optional<Refusal> placement_refusal(const State& state, Tile tile) {
    if (state.board.sites().find(tile.cell) == SiteId::none)
        return Refusal{Objection::cell_apart, Move::place(tile), tile.cell};
    if (auto refusal = mismatch(state.board, tile)) return refusal;
    return design_of(tile.design).is_river() ? river::refusal(state.board, tile) : std::nullopt;
}

Move set_aside(const Rules& rules, DesignId design) {
    const bool goes_back = rules.unplaceable == Unplaceable::put_back && !design_of(design).is_river();
    return goes_back ? Move::put_back(design) : Move::discard(design);
}

}  // namespace bastide
