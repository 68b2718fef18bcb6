// What is done with a lesson, from the editor.
#pragma once

#include "ui/classwork/assignment.hpp"
#include "ui/editor/desk.hpp"

namespace bastide::ui::editor {

/// Of a step that `has_unchecked_words`.
std::string unchecked_notice();

/// As a pupil, from the open step. Steps that have a fault are left out.
void try_lesson(App& app, const Desk& desk);

enum class LessonUse : std::uint8_t { present, hand_out, print };
void go_out(App& app, Assignment assignment, LessonUse use);
/// The first step that keeps the lesson from a class, or else the first that makes it doubtful.
std::optional<std::size_t> step_to_see_to(const Manuscript& manuscript);
/// A fault or a blank answer stops it. Unchecked words or a reminder only ask.
void use_lesson(App& app, const Manuscript& manuscript, LessonUse use);
/// Likewise, and the step to see to is opened.
void use_lesson(App& app, Desk& desk, LessonUse use);

}  // namespace bastide::ui::editor
