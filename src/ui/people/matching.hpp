// Which level of the computer suits the people at a table.
#pragma once

#include "ui/forms/seat_button.hpp"
#include "ui/people/standings.hpp"

namespace bastide::ui {

/// By the last game that any of these people finished against the computer: a level up if one of them came ahead of
/// it, and a level down if it beat them all. Over many games, they so win about half. `standings` may be null.
Suggestion suggestion_for(const App& app, const Standings* standings, std::span<const Player> players);

}  // namespace bastide::ui
