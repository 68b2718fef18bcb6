#include "cli/records.hpp"

#include "cli/terminal.hpp"
#include "shell/storage/files.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::cli {

ui::FileText load_file(const std::string& path) {
    ui::FileText file = shell::read_file(path);
    if (file.failure) throw CommandFailed(path, *file.failure);
    return file;
}

Game load_game(const std::string& path) {
    auto game = read_game(load_file(path).text);
    if (!game) throw CommandFailed(path, ui::describe(game.error()));
    return std::move(*game);
}

}  // namespace bastide::cli
