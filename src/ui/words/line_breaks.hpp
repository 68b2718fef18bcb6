#pragma once

#include <string_view>
#include <vector>

namespace bastide::ui {

/// The offsets at which Unicode lets a new line begin, in order, and last the text's size.
std::vector<std::size_t> line_breaks(std::string_view text);

/// The parts of `text` that are best kept on one line: each calculation, such as "3 tiles × 2 + 2 = 8", then each of
/// its terms with the sign before it, then each sign with what it must not be parted from.
std::vector<std::string_view> calculations_in(std::string_view text);

}  // namespace bastide::ui
