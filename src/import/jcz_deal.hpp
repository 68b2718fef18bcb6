// JCloisterZone's deal. A save holds neither its discards nor the tile in hand, but both follow from this.
#pragma once

#include "record/entry.hpp"
#include "rules/state.hpp"

namespace bastide::foreign {

class JczDeal {
public:
    JczDeal(const Entry& root, const Rules& rules);

    /// For our own deal, from where the save stops.
    std::uint32_t seed() const;

    /// Each confirmed turn brings the number that decides the next draws, and their tile uses it up.
    void renew(const std::optional<Entry>& random);
    void use_up() { random_.reset(); }

    struct Draws {
        std::vector<Move> moves;  ///< Discards, and perhaps the `end` of a game that is cut short.
        std::optional<DesignId> in_hand;
        bool is_last = false;  ///< No tile is played after these moves.
    };
    /// What happens at a tile step before anyone is asked. A tile that is known to have been placed is not discarded.
    Draws ahead(State state, std::optional<DesignId> placed = std::nullopt) const;

private:
    std::vector<std::optional<DesignId>> first_draws_;
    std::optional<std::int64_t> draws_in_all_;
    std::optional<double> random_;  // from 0 up to 1
};

}  // namespace bastide::foreign
