#pragma once

#include <string_view>

namespace bastide {

inline constexpr std::string_view record_format = "bastide-game";
/// Version 2 adds "position" and the move "leave"; a game with neither is written as version 1.
inline constexpr int newest_record_version = 2;

}  // namespace bastide
