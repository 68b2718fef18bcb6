#include "ui/words/speech.hpp"

#include <algorithm>
#include <array>

#include "ui/words/isolates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

std::string labelled(std::string_view what, std::string_view which) {
    return say("{what}: {which}", {{"what", what}, {"which", which}});
}

std::string as_sentences(const std::vector<std::string>& lines) {
    constexpr std::array stops{".", "!", "?", ":", "…"};
    std::string text;
    for (std::string_view line : lines) {
        if (line.ends_with('\n')) line.remove_suffix(1);
        if (line.empty()) continue;
        text.append(text.empty() ? "" : " ").append(line);
        if (std::ranges::none_of(stops, [&](const char* stop) { return line.ends_with(stop); })) text += '.';
    }
    return text;
}

std::string letter_for(std::size_t number) {
    const std::string last(1, static_cast<char>('A' + number % 26));
    return number < 26 ? last : letter_for(number / 26 - 1) + last;
}

std::string for_speech(std::string_view text) {
    std::string plain(text);
    for (std::string_view mark : {isolate_start, isolate_end})
        for (std::size_t at = 0; (at = plain.find(mark, at)) != std::string::npos;) plain.erase(at, mark.size());
    std::ranges::replace(plain, '\n', ' ');
    return plain;
}

}  // namespace bastide::ui
