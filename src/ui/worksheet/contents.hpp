// The list of what is on a worksheet.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/worksheet/entries.hpp"

namespace bastide::ui {

using EntryAction = std::function<void(App&, std::size_t)>;

/// A box to tick for each entry, and among several assignments a heading for each, with a button that removes it.
View contents_view(std::span<const Assignment> assignments, std::span<const SheetEntry> entries,
                   const EntryAction& flip, const EntryAction& remove);

/// As many words as there is room for, at their full size.
View one_line(std::string text, Font font, Align align = Align::left, Rgba colour = palette::ink);

}  // namespace bastide::ui
