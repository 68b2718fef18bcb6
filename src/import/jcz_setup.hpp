// JCloisterZone's sets, elements and options as our rules.
#pragma once

#include "bastide/rules.hpp"
#include "record/entry.hpp"

namespace bastide::foreign {

/// Throws `Stopped` with all that we lack of them.
Rules rules_of_jcz(const Entry& setup, std::size_t players);

}  // namespace bastide::foreign
