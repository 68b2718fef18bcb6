// Files as a browser or an editor saves them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bastide::foreign {

/// As UTF-8, if the mark says that it is UTF-16.
std::string without_byte_order_mark(std::string_view bytes);

/// The JSON that a page of Board Game Arena's gives to `g_gamelogs`, or all that is left of it.
std::optional<std::string_view> log_in_page(std::string_view page);

}  // namespace bastide::foreign
