#include "rules/placement.hpp"

#include "rules/mechanics/river.hpp"

namespace bastide {

Placements::Placements(const State& state, DesignId design) : sites_(state.board.sites()), design_(design) {
    const Design& entry = design_of(design);
    for (std::size_t turns = 0; turns < entry.distinct_rotations; ++turns) {
        for (std::size_t word = 0; word < sites_.words(); ++word) {
            Group group{sites_.fitting(word, entry.layouts[turns].sides), static_cast<std::uint16_t>(64 * word),
                        static_cast<Rotation>(turns), 0};
            if (entry.is_river()) group.sites = kept_by_river(state, group);
            if (group.sites == 0) continue;
            group.size = static_cast<std::uint8_t>(std::popcount(group.sites));
            size_ += group.size;
            groups_[groups_used_++] = group;
        }
    }
}

std::uint64_t Placements::kept_by_river(const State& state, const Group& group) const {
    std::uint64_t kept = 0;
    for (std::uint64_t rest = group.sites; rest != 0; rest &= rest - 1)
        if (!river::refusal(state.board, first_of(group, rest))) kept |= std::uint64_t{1} << std::countr_zero(rest);
    return kept;
}

Tile Placements::operator[](std::size_t nth) const {
    assert(nth < size_);
    const Group* group = groups_.data();
    for (; nth >= group->size; ++group) nth -= group->size;
    std::uint64_t rest = group->sites;
    for (; nth > 0; --nth) rest &= rest - 1;
    return first_of(*group, rest);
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
    return std::nullopt;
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
