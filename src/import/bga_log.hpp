// The log of a base game on Board Game Arena: packets of notices.
#pragma once

#include "bastide/game.hpp"
#include "record/entry.hpp"

namespace bastide::foreign {

/// The list of packets, however a page or the site's archive wraps it. Null if the document is no log.
const nlohmann::json* packets_in(const nlohmann::json& document);

/// Throws `Stopped` or `Unreadable`.
Game read_bga_log(const Entry& packets);

}  // namespace bastide::foreign
