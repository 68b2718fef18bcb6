#pragma once

#include <span>
#include <string>

#include "bastide/record.hpp"

namespace bastide::ui {

/// On the table the offending edge or figure is pointed out, so no coordinates are spoken; in a record they are.
enum class Voice : std::uint8_t { table, record };

/// Why not, in one or two short sentences of a player's words.
std::string describe(const Refusal& refusal, std::span<const Player> players, Voice voice);

}  // namespace bastide::ui
