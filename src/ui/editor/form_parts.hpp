// What the sections of a step's form are made of.
#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui::editor {

inline constexpr float section_gap = 12;
inline constexpr float part_gap = 5;

/// Under a caption.
View section(std::string caption, Views parts);
/// Beside a tick or a cross, with any button at its right.
View judged(bool is_right, View content, View button = {});
View small_button(std::string id, std::string text, art::Icon picture, Action press);
View remove_button(std::string id, std::string tip, Action press);
/// A fault is red, and a reminder gold. With nothing to say or to press, it is left out.
View trouble_box(bool is_fault, const std::vector<std::string>& lines, View button = {});

}  // namespace bastide::ui::editor
