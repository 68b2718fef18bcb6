#include "cli/files.hpp"

#include "cli/terminal.hpp"
#include "shell/storage/backup.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::cli {

ui::FileText load_file(const std::string& path) {
    ui::FileText file = shell::read_any_file(shell::path_of(path));
    if (file.failure) throw CommandFailed(path, *file.failure);
    return file;
}

Game load_game(const std::string& path) {
    auto game = read_game(load_file(path).text);
    if (!game) throw CommandFailed(path, ui::describe(game.error()));
    return std::move(*game);
}

void save_file(const shell::Path& path, std::string_view bytes) {
    if (const auto failure = shell::replace_file(path, bytes)) throw CommandFailed(shell::name_of(path), *failure);
}

void save_new_game(const shell::Path& folder, std::string_view stem, const Game& game) {
    if (const auto failure = shell::failure_of(shell::make_folder(folder)))
        throw CommandFailed(shell::name_of(folder), *failure);
    const auto [path, failure] = shell::write_new_file(folder, stem, shell::record_extension, write_game(game));
    if (failure) throw CommandFailed(path, *failure);
}

}  // namespace bastide::cli
