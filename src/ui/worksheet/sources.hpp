// What can be put on a worksheet.
#pragma once

#include "ui/classwork/assignment.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// Whether it is a lesson, an assignment or a link to one, and not a game.
bool holds_steps_or_questions(const FileText& file);
/// From any of those, or a game. The error has a line for each fault.
Result<Assignment, std::string> printable_in(const FileText& file);

/// Offers own and ready lessons, saved positions and games, and any file, which goes to `Screen::takes_file` below it.
ScreenPtr source_dialog(std::function<void(App&, Assignment)> add);

}  // namespace bastide::ui
