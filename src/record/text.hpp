// Text that people typed, as UTF-8.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bastide {

/// None if the text is not UTF-8.
std::optional<std::size_t> code_points(std::string_view text);

/// Whether it is UTF-8 without a zero byte, which ASCII saved as UTF-16 is not.
bool is_utf8_text(std::string_view text);

/// Whether the zero bytes of a file come from how it was saved, and not from damage.
bool is_saved_as_utf16(std::string_view text);

/// Safe for a screen or a terminal: control characters, changes of direction and broken bytes become U+FFFD.
/// The marks that isolate a name in a sentence are left out.
std::string plain_text(std::string_view text);

/// In lower case, with every kind of space, dash, digit and sign made the ordinary one, for comparing what people type.
/// Text far longer than any word or move is only made plain.
std::string folded(std::string_view text);

/// For finding spaces and these ASCII signs however they are typed, in text that must stay as it is. Each character
/// that folds to one becomes it, padded with spaces, so that every offset is also one of `text`.
std::string with_signs_folded(std::string_view text, std::string_view signs);

std::string_view trimmed(std::string_view text);

/// Takes what comes before the first `end` off the front of the text, and that `end` too.
std::string_view take_until(std::string_view& text, char end);

/// What lies between line feeds. Nothing after the last one makes no line.
std::vector<std::string> lines_in(std::string_view text);

/// The one of `words` that `typed` is, or misses by a slip: a letter added, dropped, changed, or swapped with the
/// next. A long word allows two slips.
std::optional<std::string_view> probably_meant(std::string_view typed, std::span<const std::string_view> words);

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
