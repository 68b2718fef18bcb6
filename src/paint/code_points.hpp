// Between UTF-8 and code points.
#pragma once

#include <string>
#include <string_view>

namespace bastide::paint {

inline constexpr char32_t replacement_character = 0xFFFD;

/// No line has room for more characters than this, and those after them are left out.
inline constexpr std::size_t longest_line = 600;

/// A line's characters, with accents composed. Control characters become spaces, and bytes that are not UTF-8 the
/// replacement character. Of the marks that steer direction, only those of `ui::isolated` are kept.
std::u32string characters_of(std::string_view line);

bool is_isolate_mark(char32_t character);

std::string utf8_of(std::u32string_view characters);

}  // namespace bastide::paint
