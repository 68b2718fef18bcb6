// All that is said of one of the City's quarters.
#pragma once

#include "bastide/vocabulary.hpp"

namespace bastide::ui {

struct QuarterWords {
    const char* name;
    const char* send;  ///< A choice, with `{figure}`.
    const char* count;
    // What `{name}` did.
    const char* meeple_sent;
    const char* big_meeple_sent;
    const char* count_moved;
    const char* deployed;
};

const QuarterWords& words_for(Quarter quarter);

}  // namespace bastide::ui
