// A game has one river at most, so they are offered as one choice: none, The River or River II.
#pragma once

#include "bastide/rules.hpp"

namespace bastide::ui {

inline std::size_t river_choice_in(const Rules& rules) {
    return rules.has(Expansion::river) ? 1 : rules.has(Expansion::river_2) ? 2 : 0;
}

inline void choose_river(Rules& rules, std::size_t choice) {
    rules.expansions.remove(Expansion::river);
    rules.expansions.remove(Expansion::river_2);
    if (choice > 0) rules.expansions.add(choice == 1 ? Expansion::river : Expansion::river_2);
}

}  // namespace bastide::ui
