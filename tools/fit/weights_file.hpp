#pragma once

#include <string>

#include "ai/evaluation/weights.hpp"

namespace bastide::fit {

/// The text of src/ai/evaluation/weights.inc.
std::string weights_file(ai::Weights weights);

}  // namespace bastide::fit
