// Seeded random games, checked after every move.
#pragma once

#include <string>

#include "bastide/award.hpp"
#include "bastide/record.hpp"

namespace bastide::test {

struct RandomGame {
    Record record;      ///< As far as it got.
    std::string fault;  ///< The first thing that was wrong, or nothing.
    Position last;
    Set<Homecoming::Cause> homecomings;  ///< Each that happened.
};

/// Plays a whole game beside a `PlainGame`. An odd seed builds a tighter map.
RandomGame play_checked(const Rules& rules, std::size_t players, std::uint32_t seed);

}  // namespace bastide::test
