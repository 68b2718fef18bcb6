#pragma once

#include "ui/forms/prompt_bar.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

Prompt prompt_for(const Game& game, const Draft& draft);
/// What the banner of the player to move says.
std::string banner_tag(const Game& game);

}  // namespace bastide::ui
