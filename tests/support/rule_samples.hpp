// Rules to test under. There are far too many combinations to try them all, and most faults need only two choices.
#pragma once

#include <cstdint>
#include <vector>

#include "bastide/rules.hpp"

namespace bastide::test {

/// About a dozen, among which every pair of choices meets: of edition, farmers, unplaceable tiles, the spare start
/// tile, and each expansion on or off. Another seed gives another such set. None is solo.
std::vector<Rules> pairwise_rules(std::uint32_t seed = 0);

/// Solo under each edition, with each way for a tile that fits nowhere.
std::vector<Rules> all_solo_rules();

/// The largest game.
Rules whole_box();

}  // namespace bastide::test
