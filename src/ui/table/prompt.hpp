#pragma once

#include "ui/forms/prompt_bar.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

Prompt prompt_for(const Game& game, const Draft& draft);

}  // namespace bastide::ui
