// The rules of one game, as it is set up, in words and pictures.
#pragma once

#include "ui/expansions/guide.hpp"

namespace bastide::ui {

struct Chapter {
    std::string id;
    std::string title;
    std::vector<TableRow> table;  ///< Comes first; its first row holds the headings.
    Passages passages;
};

std::vector<Chapter> help_chapters(const Rules& rules);

}  // namespace bastide::ui
