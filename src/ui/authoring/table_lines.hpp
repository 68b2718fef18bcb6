// Writing a position as a lesson's `table`.
#pragma once

#include "rules/state.hpp"
#include "ui/authoring/stanza.hpp"

namespace bastide::ui::authoring {

/// A stanza that was read as `was` keeps the lines of every key that says the same of both. The bag is written only
/// if the position has one of its own.
void write_table(Stanza& table, const Record& position, const Record* was = nullptr);
bool is_written_alike(const Record& one, const Record& other);

/// "city S 0,-1". None unless the tiles have it, and it can be scored.
std::optional<std::string> written_spot(Spot spot, const Board& board);

}  // namespace bastide::ui::authoring
