#include "ui/words/isolates.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace bastide::ui {
namespace {

struct Directions {
    bool has_loose_right_to_left = false;  ///< Outside every isolate.
    int open_isolates = 0;
};

Directions directions_in(std::string_view text) {
    Directions found;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        text.remove_prefix(length > 0 ? length : 1);
        switch (utf8proc_get_property(character)->bidi_class) {
            case UTF8PROC_BIDI_CLASS_FSI: ++found.open_isolates; break;
            case UTF8PROC_BIDI_CLASS_PDI: found.open_isolates = std::max(0, found.open_isolates - 1); break;
            case UTF8PROC_BIDI_CLASS_R:
            case UTF8PROC_BIDI_CLASS_AL:
            case UTF8PROC_BIDI_CLASS_AN: found.has_loose_right_to_left |= found.open_isolates == 0; break;
            default: break;
        }
    }
    return found;
}

}  // namespace

std::string isolated(std::string_view text) {
    if (!directions_in(text).has_loose_right_to_left) return std::string(text);
    return std::string(isolate_start).append(text).append(isolate_end);
}

std::string isolates_left_open(std::string_view line) {
    std::string marks;
    for (int open = directions_in(line).open_isolates; open > 0; --open) marks += isolate_start;
    return marks;
}

}  // namespace bastide::ui
