// Where a tile may go.
#pragma once

#include <bit>

#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide {

/// The distinct placements of one design: rotations that give the same layout count once.
/// They are kept as bitsets of sites, so that a random one needs no list. The state must outlive this.
class Placements {
public:
    Placements(const State& state, DesignId design);

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Tile operator[](std::size_t nth) const;

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t at = 0; at < groups_used_; ++at)
            for (std::uint64_t rest = groups_[at].sites; rest != 0; rest &= rest - 1)
                visit(first_of(groups_[at], rest));
    }

private:
    struct Group {
        std::uint64_t sites;
        std::uint16_t first_site;
        Rotation rotation;
        std::uint8_t size;
    };

    Tile first_of(const Group& group, std::uint64_t sites) const {
        return {design_, sites_.cell(static_cast<SiteId>(group.first_site + std::countr_zero(sites))), group.rotation};
    }
    std::uint64_t kept_by_river(const State& state, const Group& group) const;

    const Sites& sites_;
    DesignId design_;
    std::size_t size_ = 0;
    std::size_t groups_used_ = 0;
    std::array<Group, 4 * Sites::max_words> groups_;  // left unset, since clearing it would double the cost
};

/// Why the tile cannot lie there even in a position: the cell is taken, or a shared side differs.
std::optional<Refusal> mismatch(const Board& board, Tile tile);

/// Why the tile, once drawn, may not be placed so.
std::optional<Refusal> placement_refusal(const State& state, Tile tile);

/// The move for a tile that fits nowhere.
Move set_aside(const Rules& rules, DesignId design);

}  // namespace bastide
