// The players of a match as they are typed: a name, and after it any changes, as in `master:trust=0.8:weights=FILE`.
#pragma once

#include <list>

#include "ai/match.hpp"

namespace bastide::cli {

/// `weights` keeps those that were read from files, and must outlive the entrants.
std::vector<ai::Entrant> read_entrants(const std::string& list, std::list<ai::Weights>& weights);

}  // namespace bastide::cli
