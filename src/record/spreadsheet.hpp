// A table as CSV that a spreadsheet opens as it was meant.
#pragma once

#include <string>
#include <variant>
#include <vector>

namespace bastide {

/// An empty text is an empty cell.
using SheetCell = std::variant<std::string, int>;
using SheetRow = std::vector<SheetCell>;

/// In UTF-8 with a byte order mark, without which Excel takes it for the system's code page. A text that a spreadsheet
/// would take for a formula, a number, a date or a truth value gets an apostrophe before it.
std::string write_csv(const std::vector<SheetRow>& rows, char separator);

}  // namespace bastide
