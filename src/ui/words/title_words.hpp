// All that is said of a title.
#pragma once

#include "bastide/vocabulary.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

struct TitleWords {
    const char* name;
    const char* to_beat;     ///< A label for the size.
    const char* held;        ///< By `{name}`.
    const char* would_take;  ///< Of a feature that beats the size.
    const char* counts;      ///< What it pays for.
    Plural taken;            ///< By `{name}`, with a size.
    Plural kept;
    Plural scored;  ///< By `{names}`.
};

const TitleWords& words_for(Title title);

}  // namespace bastide::ui
