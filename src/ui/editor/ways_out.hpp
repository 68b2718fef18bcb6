// What is done with a lesson, from the editor.
#pragma once

#include "ui/editor/desk.hpp"

namespace bastide::ui::editor {

/// As a pupil, from the open step. Steps that have a fault are left out.
void try_lesson(App& app, const Desk& desk);

enum class LessonUse : std::uint8_t { present, hand_out, print };
/// A step that is not finished is opened first. A fault stops it there, and a reminder only asks.
void use_lesson(App& app, Desk& desk, LessonUse use);

}  // namespace bastide::ui::editor
