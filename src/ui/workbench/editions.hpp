// One position scored under each edition.
#pragma once

#include <string>

#include "bastide/award.hpp"
#include "bastide/record.hpp"

namespace bastide::ui::workbench {

struct EditionScore {
    Scores totals{};             ///< If the game ended now.
    BySeat<Sum> farmers{};       ///< All that each player's fields pay, as one sum.
    BySeat<Sum> small_cities{};  ///< Likewise for finished cities of two tiles.
    Set<Seat> paid_once;         ///< Those with two fields at one city.
};

struct Comparison {
    std::array<EditionScore, 3> editions;
    std::vector<std::string> reasons;  ///< Only the rules that make a difference here.
};

/// The record must be a sound position. Its points so far are taken as they are.
Comparison compare_editions(const Record& record);

}  // namespace bastide::ui::workbench
