// JCloisterZone's replay as our moves.
#pragma once

#include "bastide/game.hpp"
#include "import/jcz_deal.hpp"
#include "import/trouble.hpp"

namespace bastide::foreign {

/// Throws `Stopped`.
Game follow_jcz_replay(const Entry& replay, Record setup, JczDeal deal);

}  // namespace bastide::foreign
