#pragma once

#include "bastide/game.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// The timeline, opened on one of the awards of a moment.
ScreenPtr timeline_at(Game game, std::size_t moment, std::size_t award);

}  // namespace bastide::ui
