#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "record/text.hpp"

namespace bastide::fuzz {

/// Each target defines it: tries one input, and expects what must hold of any.
void try_input(std::string_view input);

inline void expect(bool holds, const char* property) {
    if (holds) return;
    std::fprintf(stderr, "This does not hold: %s\n", property);
    std::abort();
}

inline void expect_words(std::string_view message) {
    expect(!trimmed(message).empty() && message.size() < 2000, "a refusal has a sentence or two");
    expect(plain_text(message) == message, "a refusal is plain text");
}

}  // namespace bastide::fuzz
