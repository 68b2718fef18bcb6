#include "paint/code_points.hpp"

#include <utf8proc.h>

#include <array>
#include <vector>

namespace bastide::paint {
namespace {

/// Marks of direction, soft hyphens and the like, which would only steer the text round them. Joiners are not such.
bool is_formatting(std::int32_t character) {
    const utf8proc_property_t* property = utf8proc_get_property(character);
    return property->ignorable != 0 && property->boundclass == UTF8PROC_BOUNDCLASS_CONTROL;
}

bool is_control(std::int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

}  // namespace

bool is_isolate_mark(char32_t character) { return character == 0x2068 || character == 0x2069; }

std::u32string characters_of(std::string_view line) {
    std::vector<std::int32_t> characters;
    while (!line.empty() && characters.size() < longest_line) {
        std::int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(line.data()), std::ssize(line), &character);
        if (length <= 0) character = replacement_character;
        if (is_control(character)) character = ' ';
        if (!is_formatting(character) || is_isolate_mark(character)) characters.push_back(character);
        line.remove_prefix(length <= 0 ? 1 : length);
    }
    const auto composed = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    characters.resize(utf8proc_normalize_utf32(characters.data(), std::ssize(characters), composed));
    return {characters.begin(), characters.end()};
}

std::string utf8_of(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
    }
    return text;
}

}  // namespace bastide::paint
