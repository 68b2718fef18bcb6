#pragma once

#include "rules/tiles.hpp"

namespace bastide {

/// Room for the most choices that there can be: a portal, with two kinds of follower for every segment.
/// It is large, so a search keeps one and fills it again and again.
using MoveList = FixedList<Move, 2 * max_segments + 128>;

}  // namespace bastide
