// Asking the opponents about a table that is written in the words of a saved game.
#pragma once

#include "ai/choice.hpp"
#include "support/rule_samples.hpp"
#include "support/table.hpp"

namespace bastide::test {

inline DesignId tile(const char* id) { return find_design(id).value(); }

inline ai::Choice choice_of(const char* move, const char* then = nullptr) {
    return {sound(read_move(move)), then != nullptr ? std::optional(sound(read_move(then))) : std::nullopt};
}

inline Lines written(const ai::Choice& choice) {
    Lines lines;
    for (Move move : choice.moves()) lines.push_back(write_move(move));
    return lines;
}

inline Rules solo_rules() { return {.farmers = false, .solo = true}; }

/// Blue's city of three tiles with three coats of arms, and a knight of Red's that a tile at 1,0 would join to it.
inline Setup city_to_break_into(const char* bag) {
    return {.tiles = Lines{"C 0,0 0", "F 0,-1 90", "F 0,1 90", "E 2,0 270"},
            .figures = {"blue meeple city N 0,0", "red meeple city W 2,0"},
            .bag = bag};
}

/// Blue's city lacks only a tile at 0,-1, which a road from 1,-1 would spoil.
inline Setup city_to_block(const char* bag) {
    return {.tiles = Lines{"F 0,0 90", "F 0,1 90", "E 0,2 0", "E 1,0 90"},
            .figures = {"blue meeple city N 0,0"},
            .bag = bag};
}

}  // namespace bastide::test
