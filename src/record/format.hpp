#pragma once

#include <span>

#include "bastide/record.hpp"
#include "rules/spelling.hpp"

namespace bastide {

inline constexpr std::string_view record_format = "bastide-game";
/// Version 2 adds "position" and the move "leave"; version 3 the King, the Cult, the Count, both rivers together,
/// "solo" and "spare_start_tile"; version 4 "head_start" and four more levels.
inline constexpr int newest_record_version = 4;
/// The one that a record is written as.
int lowest_version(const Record& record);

// The keys of each object in a record.
using Keys = std::span<const std::string_view>;
inline constexpr spelling::Words<17> record_keys{
    "format", "version",    "title",   "players",      "rules", "seed",      "position",   "deck",      "moves",
    "redo",   "take_backs", "made_by", "kind_of_game", "clock", "tie_break", "tile_limit", "seat_teams"};
inline constexpr spelling::Words<4> player_keys{"name", "colour", "computer", "head_start"};
inline constexpr spelling::Words<2> clock_keys{"seconds", "used"};
inline constexpr spelling::Words<6> rules_keys{"edition",    "farmers", "unplaceable",
                                               "expansions", "solo",    "spare_start_tile"};
inline constexpr spelling::Words<12> position_keys{
    "tiles", "figures", "scores",  "goods", "to_move",           "dragon",
    "fairy", "bag",     "waiting", "count", spelling::titles[0], spelling::titles[1]};
inline constexpr spelling::Words<2> title_keys{"holder", "size"};
inline constexpr Keys goods_keys = Keys(spelling::marks).first(all_goods.size());

/// In "made_by", beside the computer's levels.
inline constexpr std::string_view made_by_person = "person";

/// The rest of a file is left for the game, so that it can always be written back within its limit.
inline constexpr std::size_t max_unknown_bytes = max_record_bytes / 2;

}  // namespace bastide
