// A game saved by JCloisterZone 5.7 or later, or by FanCloisterZone.
#pragma once

#include "bastide/game.hpp"
#include "record/entry.hpp"

namespace bastide::foreign {

/// Of any version.
bool is_jcz_save(const nlohmann::json& document);

/// Throws `Stopped` or `Unreadable`.
Game read_jcz_save(const Entry& root);

}  // namespace bastide::foreign
