#pragma once

#include "ui/table/draft.hpp"

namespace bastide::ui {

/// What the provisional tile and its figure move would finish, score or join, a sentence a line; empty if nothing.
std::string preview_of(const Draft& draft, std::span<const Player> players);

}  // namespace bastide::ui
