// Records named on the command line. Each function throws `CommandFailed` with the file's name and the cause.
#pragma once

#include <string>

#include "bastide/game.hpp"
#include "ui/input.hpp"

namespace bastide::cli {

ui::FileText load_file(const std::string& path);
Game load_game(const std::string& path);

}  // namespace bastide::cli
