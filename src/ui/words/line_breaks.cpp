#include "ui/words/line_breaks.hpp"

#include <linebreak.h>

#include <algorithm>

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

std::vector<std::string_view> calculations_in(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    const auto end_of_number = [&](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789/", at), text.size());
    };
    const auto next_number = [&](std::size_t at) {
        for (const std::string_view sign : {" + ", " − ", " × ", " ÷ ", " = "})
            if (text.substr(at).starts_with(sign) && text.substr(at + sign.size(), 1).find_first_of(digits) == 0)
                return at + sign.size();
        return std::string_view::npos;
    };
    std::vector<std::string_view> found;
    for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
        std::size_t end = end_of_number(start);
        while (next_number(end) != std::string_view::npos) end = end_of_number(next_number(end));
        if (end > end_of_number(start)) found.push_back(text.substr(start, end - start));
        start = text.find_first_of(digits, end);
    }
    return found;
}

}  // namespace bastide::ui
