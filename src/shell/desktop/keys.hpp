#pragma once

#include <SDL_events.h>

#include <optional>

#include "ui/input.hpp"

namespace bastide::shell {

/// None for a key that the game has no use for, or that belongs to the desktop. `typed` is the text that it gave.
std::optional<ui::KeyPressed> key_of(const SDL_KeyboardEvent& event, std::string_view typed = {});

bool asks_to_paste(const SDL_KeyboardEvent& event);

}  // namespace bastide::shell
