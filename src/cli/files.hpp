// Files named on the command line. Each function throws `CommandFailed` with the file's name and the cause.
#pragma once

#include <string>
#include <string_view>

#include "bastide/game.hpp"
#include "shell/storage/files.hpp"

namespace bastide::cli {

ui::FileText load_file(const std::string& path);
Game load_game(const std::string& path);

/// Replaces any file of that name.
void save_file(const shell::Path& path, std::string_view bytes);

/// Makes the folder if need be. A file of that name is left alone, and the game gets another.
void save_new_game(const shell::Path& folder, std::string_view stem, const Game& game);

}  // namespace bastide::cli
