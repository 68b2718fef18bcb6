#pragma once

#include "shell/storage/files.hpp"

namespace bastide::shell {

/// The words of any text, as a name that is harmless in every common file system and is never empty.
std::string safe_file_name(std::string_view title);

/// Writes a new file, numbering its name if that is taken.
ui::Exported export_file(const Path& folder, std::string_view title, std::string_view extension,
                         std::string_view bytes);

}  // namespace bastide::shell
