// Keeps a name that is written from right to left from pulling the words and numbers beside it about.
#pragma once

#include <string>
#include <string_view>

namespace bastide::ui {

/// U+2068 and U+2069. As bytes, because compilers warn of a literal that holds only one of the pair.
inline constexpr std::string_view isolate_start = "\xE2\x81\xA8", isolate_end = "\xE2\x81\xA9";

/// Between those two marks if any of it runs from right to left, and otherwise as it is.
std::string isolated(std::string_view text);

/// The marks that the next line must begin with, for a name that this one breaks off.
std::string isolates_left_open(std::string_view line);

}  // namespace bastide::ui
