#pragma once

#include "find.hpp"
#include "record/deal.hpp"

namespace bastide::mine {

/// The rating at which the levels, and the master at three depths, would be expected to solve it as often as they do.
int rating_of(const Find& find, Dice& dice);

}  // namespace bastide::mine
