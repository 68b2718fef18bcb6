#include "record/characters.hpp"

#include <utf8proc.h>

#include <array>

#include "record/text.hpp"

namespace bastide {
namespace {

std::u32string characters_of_utf16(std::string_view bytes, bool is_big_endian) {
    std::u32string text;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const char32_t unit = static_cast<unsigned char>(bytes[is_big_endian ? 0 : 1]) << 8U |
                              static_cast<unsigned char>(bytes[is_big_endian ? 1 : 0]);
        if ((unit & 0xFC00U) == 0xDC00 && !text.empty() && (text.back() & ~0x3FFU) == 0xD800)
            text.back() = 0x10000 + ((text.back() & 0x3FFU) << 10U | (unit & 0x3FFU));
        else
            text += unit;
    }
    return text;
}

}  // namespace

std::u32string characters_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return characters_of_utf16(bytes.substr(2), bytes[0] == '\xFE');
    std::u32string text;
    while (!bytes.empty()) {
        utf8proc_int32_t point = 0;
        const auto* start = reinterpret_cast<const utf8proc_uint8_t*>(bytes.data());
        const auto length = utf8proc_iterate(start, static_cast<utf8proc_ssize_t>(bytes.size()), &point);
        if (length <= 0) point = *start == 0x96 || *start == 0x97 ? U'–' : *start;
        text += static_cast<char32_t>(point);
        bytes.remove_prefix(length > 0 ? length : 1);
    }
    return text;
}

std::string utf8_of(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        const auto point = static_cast<utf8proc_int32_t>(character);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(utf8proc_codepoint_valid(point) ? point : 0xFFFD, bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

std::string alphabetical_key(std::string_view name) {
    std::u32string bare;
    for (const char32_t character : characters_of(folded(name))) {
        std::array<utf8proc_int32_t, 4> parts{static_cast<utf8proc_int32_t>(character)};
        utf8proc_decompose_char(parts[0], parts.data(), parts.size(), UTF8PROC_DECOMPOSE, nullptr);
        bare += static_cast<char32_t>(parts[0]);
    }
    return utf8_of(bare);
}

}  // namespace bastide
