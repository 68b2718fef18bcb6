#pragma once

#include <string>

#include "ai/evaluation/terms.hpp"

namespace bastide::fit {

/// The text of src/ai/evaluation/weights.inc.
std::string weights_file(const ai::Weights& weights);

}  // namespace bastide::fit
