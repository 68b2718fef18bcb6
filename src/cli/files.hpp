// Files named on the command line. Each function throws `CommandFailed` with the file's name and the cause.
#pragma once

#include <string>
#include <string_view>

#include "import/any_game.hpp"
#include "shell/storage/files.hpp"

namespace bastide::cli {

ui::FileText load_file(const std::string& path);
/// Ours, or another program's.
foreign::Opened game_in(const ui::FileText& file);
Game load_game(const std::string& path);

/// By whatever path or link. It never throws.
bool is_same_file(const std::string& one, const std::string& other);
/// Why a file that a game came from is not written to.
std::string original_is_kept();

/// Replaces any file of that name.
void save_file(const shell::Path& path, std::string_view bytes);

/// Makes the folder if need be. A file of that name is left alone, and the game gets another.
void save_new_game(const shell::Path& folder, std::string_view stem, const Game& game);

}  // namespace bastide::cli
