// The one line that says what to do now, and to whom; and the notes that float near it.
#pragma once

#include "ui/board/card.hpp"
#include "ui/table/draft.hpp"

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
};

inline constexpr float prompt_height = 40;

Prompt prompt_for(const Game& game, const Draft& draft);
void draw_prompt(Page& page, Rect strip, const Prompt& prompt);

/// A few sentences in a dark bubble that the pointer reaches through.
Size note_size(const Page& page, std::string_view text, float most_width = 320);
void draw_note(Page& page, Rect rect, std::string_view text, bool is_warning);

}  // namespace bastide::ui
