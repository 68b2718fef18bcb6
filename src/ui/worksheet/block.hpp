// One item, laid out across a page.
#pragma once

#include "ui/worksheet/sheet_item.hpp"

namespace bastide::ui {

struct BlockLook {
    float width = 0;
    float tile_size = 0;          ///< A large table gets less.
    bool is_answer = false;       ///< In smaller type.
    bool shares_picture = false;  ///< With an item above it, so it has none.
    bool shares_listing = false;
};

/// Given more height than it needs, it rules more lines. The item must outlive it. For `ruler`, see `shrunk`.
View block_view(const SheetItem& item, const BlockLook& look, const Page& ruler);

/// A line to write on, along the foot of its room.
View writing_line();

}  // namespace bastide::ui
