// Text as code points, for the few readers that must take whatever a mail program or a spreadsheet saved.
#pragma once

#include <string>
#include <string_view>

namespace bastide {

/// From UTF-16 with its byte order mark, or else from UTF-8. A byte that is neither is taken as Windows-1252 has its
/// letters and dashes.
std::u32string characters_of(std::string_view bytes);
/// What is no character becomes U+FFFD.
std::string utf8_of(std::u32string_view characters);

/// For sorting names: in lower case, and without accents.
std::string alphabetical_key(std::string_view name);

}  // namespace bastide
