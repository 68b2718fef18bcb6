// The code that a pupil hands in. docs/formats.md has the format, which every later release must read the same.
#pragma once

#include <optional>

#include "ui/classwork/assignment.hpp"
#include "ui/classwork/hand_in.hpp"

namespace bastide::ui {

inline constexpr std::size_t most_name_length = 24;  ///< In code points.

/// "4KDE-7HMN-22A". The name is trimmed and cut to its limit. An attempt that is missing, or that is no answer to its
/// question, goes as `NoAnswer`.
std::string code_of(const Assignment& assignment, const HandIn& hand_in);
/// Plain text with the code in it.
std::string hand_in_file(const Assignment& assignment, const HandIn& hand_in);

/// None unless it is a sound code for this assignment. A move that comes to the same as the solution comes back as it.
std::optional<HandIn> hand_in_from(const Assignment& assignment, std::string_view code);
/// The same for many codes, of which the caller has compared the tags.
std::optional<HandIn> hand_in_under_tag(const Assignment& assignment, std::string_view symbols);
/// Whose a sound code is, which can be read without its assignment.
std::optional<std::string> name_in_code(std::string_view symbols);

}  // namespace bastide::ui
