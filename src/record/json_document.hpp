#pragma once

#include <nlohmann/json.hpp>

#include "bastide/record.hpp"

namespace bastide {

/// Parses JSON within the limits of a record: its size, and how deeply it nests.
Result<nlohmann::json, RecordError> read_json(std::string_view text);

}  // namespace bastide
