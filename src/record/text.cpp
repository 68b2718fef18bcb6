#include "record/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <sstream>

namespace bastide {
namespace {

constexpr utf8proc_int32_t broken = -1;
constexpr utf8proc_int32_t isolate_start = 0x2068, isolate_end = 0x2069;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Visits each code point with its bytes; a byte that belongs to none is `broken`.
template <class Visit>
void for_each_code_point(std::string_view text, Visit visit) {
    while (!text.empty()) {
        utf8proc_int32_t point = broken;
        const auto length = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &point);
        const std::size_t used = length > 0 ? length : 1;
        visit(length > 0 ? point : broken, text.substr(0, used));
        text.remove_prefix(used);
    }
}

bool is_plain(utf8proc_int32_t point) {
    if (point == broken) return false;
    const utf8proc_property_t& property = *utf8proc_get_property(point);
    switch (property.bidi_class) {
        case UTF8PROC_BIDI_CLASS_LRE:
        case UTF8PROC_BIDI_CLASS_LRO:
        case UTF8PROC_BIDI_CLASS_RLE:
        case UTF8PROC_BIDI_CLASS_RLO:
        case UTF8PROC_BIDI_CLASS_PDF:
        case UTF8PROC_BIDI_CLASS_LRI:
        case UTF8PROC_BIDI_CLASS_RLI:
        case UTF8PROC_BIDI_CLASS_FSI:
        case UTF8PROC_BIDI_CLASS_PDI: return false;
        default:
            return property.category != UTF8PROC_CATEGORY_CC && property.category != UTF8PROC_CATEGORY_ZL &&
                   property.category != UTF8PROC_CATEGORY_ZP;
    }
}

bool is_within_slips(std::string_view one, std::string_view other, int slips) {
    const auto same = std::ranges::mismatch(one, other).in1 - one.begin();
    one.remove_prefix(same);
    other.remove_prefix(same);
    if (one.empty() || other.empty()) return std::ssize(one) + std::ssize(other) <= slips;
    if (slips == 0) return false;
    const auto rest = [&](std::size_t from_one, std::size_t from_other) {
        return is_within_slips(one.substr(from_one), other.substr(from_other), slips - 1);
    };
    const bool swapped = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    return rest(1, 0) || rest(0, 1) || rest(1, 1) || (swapped && rest(2, 2));
}

}  // namespace

std::optional<std::size_t> code_points(std::string_view text) {
    std::size_t count = 0;
    bool sound = true;
    for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view) {
        ++count;
        sound = sound && point != broken;
    });
    return sound ? std::optional(count) : std::nullopt;
}

bool is_utf8_text(std::string_view text) { return code_points(text) && text.find('\0') == std::string_view::npos; }

bool is_saved_as_utf16(std::string_view text) {
    constexpr std::size_t mark_and_letter = 4;
    return text.substr(0, mark_and_letter).find('\0') != std::string_view::npos;
}

std::string plain_text(std::string_view text) {
    std::string plain;
    for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
        if (point != isolate_start && point != isolate_end) plain += is_plain(point) ? bytes : "\uFFFD";
    });
    return plain;
}

std::string folded(std::string_view text) {
    // utf8proc sorts a run of accents in quadratic time: a megabyte of them would take many minutes.
    constexpr std::size_t most_bytes = 512;
    if (text.size() > most_bytes) return plain_text(text);
    utf8proc_uint8_t* mapped = nullptr;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                                        UTF8PROC_IGNORE | UTF8PROC_STRIPCC | UTF8PROC_LUMP);
    const auto length = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    return length < 0 ? plain_text(text) : std::string(reinterpret_cast<const char*>(mapped), length);
}

std::string with_signs_folded(std::string_view text, std::string_view signs) {
    std::string marked(text);
    for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
        if (point >= ' ' && point <= '~') return;
        std::string sign = folded(bytes);
        if (sign != " " && (sign.size() != 1 || signs.find(sign) == std::string_view::npos)) return;
        sign.resize(bytes.size(), ' ');
        std::ranges::copy(sign, marked.begin() + (bytes.data() - text.data()));
    });
    return marked;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

std::vector<std::string> lines_in(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream input{std::string(text)};
    for (std::string line; std::getline(input, line);) lines.push_back(line);
    return lines;
}

std::optional<std::string_view> probably_meant(std::string_view typed, std::span<const std::string_view> words) {
    constexpr std::size_t long_word = 7;
    const std::string text = folded(typed);
    for (int slips = 0; slips <= 2; ++slips)
        for (std::string_view word : words)
            if ((slips < 2 || word.size() >= long_word) && is_within_slips(trimmed(text), word, slips)) return word;
    return std::nullopt;
}

std::vector<std::size_t> character_starts(std::string_view text) {
    std::vector<std::size_t> starts;
    utf8proc_int32_t previous = broken;
    utf8proc_int32_t state = 0;
    for_each_code_point(text, [&](utf8proc_int32_t point, std::string_view bytes) {
        if (previous == broken || point == broken || utf8proc_grapheme_break_stateful(previous, point, &state))
            starts.push_back(bytes.data() - text.data());
        previous = point;
    });
    starts.push_back(text.size());
    return starts;
}

std::string_view cut_to(std::string_view text, std::size_t most) {
    std::size_t kept = 0;
    for (std::size_t end : character_starts(text)) {
        if (code_points(text.substr(0, end)).value_or(most + 1) > most) break;
        kept = end;
    }
    return text.substr(0, kept);
}

}  // namespace bastide
