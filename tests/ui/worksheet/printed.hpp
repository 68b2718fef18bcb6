#pragma once

#include "ui/support/driver.hpp"
#include "ui/worksheet/worksheet.hpp"

namespace bastide::ui::test {

inline std::vector<Page> printed(const std::vector<Assignment>& assignments, SheetSide side = SheetSide::questions,
                                 const SheetOptions& options = {}) {
    return Worksheet(assignments, entries_of(assignments), side, options, real_fonts()).finish().pages();
}

}  // namespace bastide::ui::test
