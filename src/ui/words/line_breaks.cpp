#include "ui/words/line_breaks.hpp"

#include <linebreak.h>

#include "record/text.hpp"

namespace bastide::ui {

std::vector<std::size_t> line_breaks(std::string_view text) {
    [[maybe_unused]] static const bool is_ready = (init_linebreak(), true);
    std::vector<char> after(text.size());
    set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), nullptr, after.data());
    // Only between characters: a libunibreak that is older than joined emoji would break inside one.
    std::vector<std::size_t> breaks = character_starts(text);
    std::erase_if(breaks, [&](std::size_t at) {
        return at < text.size() &&
               (at == 0 || (after[at - 1] != LINEBREAK_ALLOWBREAK && after[at - 1] != LINEBREAK_MUSTBREAK));
    });
    return breaks;
}

}  // namespace bastide::ui
