// Whole files, read in bounded memory and written so that no failure or crash leaves half of one.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "ui/input.hpp"

namespace bastide::shell {

using Path = std::filesystem::path;
/// What went wrong, in words for the player, or none if all went well.
using Failure = std::optional<std::string>;

// All our text is UTF-8, but on Windows a `Path` may take a plain string to be in the local code page.
Path path_of(std::string_view name);
std::string name_of(const Path& path);

Failure failure_of(std::error_code error);

/// Whether anything has this name, be it a broken link.
bool is_taken(const Path& path);

/// Refuses at once whatever is not an ordinary file. Reads at most one byte more than a record may have.
ui::FileText read_file(const Path& path);

/// The absolute path that a link leads to, whether or not a file is there yet.
Path follow_links(const Path& path);

/// Gives a file new contents, all at once and durably; it keeps its permissions, and links to it stay links.
/// Hold the `FolderLock` of the folder that the file is really in.
Failure replace_file(const Path& path, std::string_view bytes);

/// The first of "stem.extension", "stem-2.extension" and so on that is not taken.
Path free_name(const Path& folder, std::string_view stem, std::string_view extension);

}  // namespace bastide::shell
