#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "record/text.hpp"
#include "ui/words/isolates.hpp"

namespace bastide::fuzz {

/// Each target defines it: tries one input, and expects what must hold of any.
void try_input(std::string_view input);

inline void expect(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "This does not hold: %s\n", property);
    std::abort();
}

/// But for the marks that keep right-to-left text apart, which the window needs and a terminal never gets.
inline bool is_plain(std::string text) {
    for (const std::string_view mark : {ui::isolate_start, ui::isolate_end})
        for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;) text.erase(at, mark.size());
    return plain_text(text) == text;
}

inline void expect_words(std::string_view message) {
    expect(!trimmed(message).empty() && message.size() < 2000, "a refusal has a sentence or two");
    expect(is_plain(std::string(message)), "a refusal is plain text");
}

}  // namespace bastide::fuzz
