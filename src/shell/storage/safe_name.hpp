#pragma once

#include <string>
#include <string_view>

namespace bastide::shell {

/// The words of any text, as a name that is harmless in every common file system and is never empty.
std::string safe_file_name(std::string_view title);

}  // namespace bastide::shell
