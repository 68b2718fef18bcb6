// The one line that says what to do now, and to whom.
#pragma once

#include "ui/kit/page.hpp"

namespace bastide::ui {

struct Prompt {
    struct KeyHint {
        std::string key;
        std::string does;
    };

    std::string text;
    std::optional<Colour> to;
    bool in_their_colour = false;  ///< For when the laptop changes hands in mid-turn.
    std::vector<KeyHint> keys;     ///< As many are shown as fit.
    bool is_warning = false;
};

inline constexpr float prompt_height = 40;

void draw_prompt(Page& page, Rect strip, const Prompt& prompt);

}  // namespace bastide::ui
