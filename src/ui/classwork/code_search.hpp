// Finding codes in any text: a chat, a mail, a column of a spreadsheet.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace bastide::ui {

struct FoundCode {
    std::string symbols;  ///< Empty if it is mistyped.
    std::string typed;    ///< On one line.
    std::string nearby;   ///< The words round it, which may tell whose it is.
};

/// In the order of the text, and no more than `most`. `tags` are those of the assignments that are known here. One of
/// them makes a code of what follows it, however that is written; a code with another tag must be in its groups.
std::vector<FoundCode> find_codes(std::string_view bytes, std::span<const std::string> tags, std::size_t most);

}  // namespace bastide::ui
