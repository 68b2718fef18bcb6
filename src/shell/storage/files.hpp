// Naming files, and making new ones.
#pragma once

#include "shell/storage/disk.hpp"

namespace bastide::shell {

inline constexpr std::string_view record_extension = ".bastide";

// All our text is UTF-8, but on Windows a `Path` may take a plain string to be in the local code page.
Path path_of(std::string_view name);
std::string name_of(const Path& path);

Failure failure_of(std::error_code error);

/// The first of "stem.extension", "stem-2.extension" and so on that is not taken.
Path free_name(const Path& folder, std::string_view stem, std::string_view extension);
/// Renames a file into a folder, under such a name, and says in `file` where it now is.
std::error_code move_into(const Path& folder, std::string_view stem, std::string_view extension, Path& file);
/// Writes under such a name, and never over a file, even one that another machine makes at the same instant.
ui::Exported write_new_file(const Path& folder, std::string_view stem, std::string_view extension,
                            std::string_view bytes);

}  // namespace bastide::shell
