// One position scored under each edition.
#pragma once

#include <span>
#include <string>

#include "bastide/award.hpp"
#include "bastide/record.hpp"
#include "rules/state.hpp"

namespace bastide::ui::workbench {

struct EditionScore {
    Scores totals{};  ///< If the game ended now.
    Set<Seat> winners;
    BySeat<Sum> farmers{};       ///< All that each player's fields pay, as one sum.
    BySeat<Sum> small_cities{};  ///< Likewise for finished cities of two tiles.
    std::vector<Award> awards;   ///< Those of both kinds.
};

struct Comparison {
    std::array<EditionScore, 3> editions;
    std::vector<std::string> reasons;  ///< Only the rules that make a difference here.
};

/// The points so far are taken as they are.
Comparison compare_editions(const State& state, std::span<const Player> players);

}  // namespace bastide::ui::workbench
