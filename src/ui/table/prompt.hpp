#pragma once

#include "ui/forms/prompt_bar.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// For a pupil, whom a lesson may call "tu" or "vous": it addresses nobody. Nothing for a turn that is unusual.
std::optional<std::string> impersonal_prompt(const Game& game, const Draft& draft);
Prompt prompt_for(const Game& game, const Draft& draft);
/// What the banner of the player to move says.
std::string banner_tag(const Game& game);

}  // namespace bastide::ui
