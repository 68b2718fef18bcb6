// Text that people typed, as UTF-8.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bastide {

/// None if the text is not UTF-8.
std::optional<std::size_t> code_points(std::string_view text);

/// Whether it is UTF-8 without a zero byte, which ASCII saved as UTF-16 is not.
bool is_utf8_text(std::string_view text);

/// Safe for a screen or a terminal: control characters, changes of direction and broken bytes become U+FFFD.
std::string plain_text(std::string_view text);

/// In lower case, with every kind of space made an ordinary one, for comparing what people type.
/// Text far longer than any word or move is only made plain.
std::string folded(std::string_view text);

std::string_view trimmed(std::string_view text);

/// None unless all of the text is one decimal number that fits the type.
template <class Integer>
std::optional<Integer> read_integer(std::string_view text) {
    Integer number = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    return problem == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The offsets at which each character as a reader sees it begins, and last the text's size.
std::vector<std::size_t> character_starts(std::string_view text);

/// As many whole characters from the start as fit in `most` code points.
std::string_view cut_to(std::string_view text, std::size_t most);

}  // namespace bastide
