#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "paint/code_points.hpp"
#include "paint/font_finder.hpp"

namespace bastide::paint {

/// A stretch of text in one font, script and direction, which can be shaped in one go.
struct TextRun {
    std::string text;  ///< Valid UTF-8, in reading order.
    ui::Face face = ui::Face::serif;
    RunFont font;
    std::string script;  ///< Its four letters in ISO 15924.
    bool right_to_left = false;
};

/// The runs of a line in a left-to-right language, from left to right as Unicode orders them. Characters that nothing
/// can show become the replacement character.
std::vector<TextRun> runs_of(std::string_view text, ui::Face face, FontFinder& finder);

}  // namespace bastide::paint
