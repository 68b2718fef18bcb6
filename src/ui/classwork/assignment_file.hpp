// An assignment as text, for a file, a link or a shelf. docs/formats.md describes the format.
#pragma once

#include "ui/classwork/assignment.hpp"

namespace bastide::ui {

inline constexpr std::size_t most_assigned_questions = 60;

/// It holds the work whole, but for what no pupil sees: a lesson's comments and its short form.
std::string write_assignment(const Assignment& assignment);
/// The same, but a lesson that comes with the game is only named. Another release may have it otherwise, and says so.
std::string write_assignment_briefly(const Assignment& assignment);

/// Whether a file is meant as one, sound or not: by its name or its first words.
bool is_assignment(const FileText& file);
/// The error has a line for each fault.
Result<Assignment, std::string> read_assignment(std::string_view text);

/// The same on every system, in every language, and however the file is saved. A quiz's title is no part of it,
/// unless it is renamed.
std::uint64_t fingerprint_of(const Assignment& assignment);

}  // namespace bastide::ui
