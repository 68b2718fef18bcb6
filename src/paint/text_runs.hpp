#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "paint/font_finder.hpp"

namespace bastide::paint {

/// A stretch of text in one font, script and direction, which can be shaped in one go.
struct TextRun {
    std::string text;  ///< Valid UTF-8, in reading order.
    std::vector<std::int32_t> characters;
    FontFile font;
    std::string script;  ///< Its four letters in ISO 15924.
    bool right_to_left = false;
};

/// No line has room for more characters than this, and those after them are left out.
inline constexpr std::size_t longest_line = 600;

/// The runs of a line in a left-to-right language, from left to right. Control characters become spaces, marks of
/// direction are left out, and bytes that are not UTF-8, or characters that no font has, become the replacement
/// character.
std::vector<TextRun> runs_of(std::string_view text, ui::Face face, FontFinder& finder);

}  // namespace bastide::paint
