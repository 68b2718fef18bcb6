#pragma once

#include "find.hpp"
#include "record/deal.hpp"

namespace bastide::mine {

/// The rating at which the levels, and the master at three depths, would be expected to solve it as often as they do.
int rating_of(const Find& find, Dice& dice);

/// Whether the weak levels miss such a puzzle by design, however plain it is.
bool needs_its_lesson(ai::Theme theme);

/// In rating. A level does as well on any board and with any gap, but a person has to search the one and see the other.
float burden_of(const Find& find);

}  // namespace bastide::mine
