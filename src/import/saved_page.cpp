#include "import/saved_page.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace bastide::foreign {
namespace {

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    const auto unit_at = [&](std::size_t at) {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[at + (second ? 1 : 0)]); };
        return at + 1 < bytes.size() ? byte(!is_big_endian) << 8 | byte(is_big_endian) : 0;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        utf8proc_int32_t point = unit_at(at);
        if ((point & 0xFC00) == 0xD800 && (unit_at(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            point = 0x10000 + ((point & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
        }
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto size = utf8proc_encode_char(utf8proc_codepoint_valid(point) ? point : 0xFFFD, encoded.data());
        text.append(encoded.begin(), encoded.begin() + size);
    }
    return text;
}

// The text begins with a bracket, and this goes as far as the one that closes it.
std::string_view bracketed(std::string_view text) {
    std::size_t depth = 0;
    bool is_quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char sign = text[at];
        if (sign == '"')
            is_quoted = !is_quoted;
        else if (is_quoted)
            at += sign == '\\' ? 1 : 0;
        else if (sign == '{' || sign == '[')
            ++depth;
        else if ((sign == '}' || sign == ']') && --depth == 0)
            return text.substr(0, at + 1);
    }
    return text;
}

}  // namespace

std::string without_byte_order_mark(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return from_utf16(bytes.substr(2), bytes.starts_with("\xFE"));
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
}

std::optional<std::string_view> log_in_page(std::string_view page) {
    constexpr std::string_view name = "g_gamelogs";
    const auto skip_spaces = [&] { page.remove_prefix(std::min(page.find_first_not_of(" \t\r\n"), page.size())); };
    // The page's scripts also declare the variable, empty, and look at it.
    for (std::size_t at = 0; (at = page.find(name)) != std::string_view::npos;) {
        page.remove_prefix(at + name.size());
        skip_spaces();
        if (!page.starts_with('=')) continue;
        page.remove_prefix(1);
        skip_spaces();
        const bool is_empty = page.starts_with("{}") || page.starts_with("[]");
        if (!is_empty && (page.starts_with('{') || page.starts_with('['))) return bracketed(page);
    }
    return std::nullopt;
}

}  // namespace bastide::foreign
