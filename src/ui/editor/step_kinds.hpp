// The kinds of step, as a teacher knows and picks them.
#pragma once

#include "ui/editor/desk.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui::editor {

using Kind = StepDraft::Kind;

std::string kind_name(Kind kind);
art::Icon kind_icon(Kind kind);

/// None stands for a puzzle, which is a task once it is in.
using AddStep = std::function<void(App&, std::optional<Kind>)>;
/// Their ids are "add", a space and their number from 0.
View new_step_choices(const AddStep& add);
ScreenPtr new_step_dialog(AddStep add);

}  // namespace bastide::ui::editor
