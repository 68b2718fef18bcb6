#pragma once

#include <string_view>
#include <vector>

namespace bastide::ui {

/// The offsets at which Unicode lets a new line begin, in order, and last the text's size.
std::vector<std::size_t> line_breaks(std::string_view text);

/// Each run of numbers with signs between them, such as "3 × 2 = 6", as a part of `text`.
std::vector<std::string_view> calculations_in(std::string_view text);

}  // namespace bastide::ui
