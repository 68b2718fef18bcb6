#include "cli/files.hpp"

#include "cli/terminal.hpp"
#include "shell/storage/game_index.hpp"
#include "shell/system/system.hpp"
#include "ui/words/record_words.hpp"

namespace bastide::cli {
namespace {

void write_under(const shell::FolderLock& lock, const shell::Path& path, std::string_view bytes) {
    const shell::Failure failure = lock.error() ? shell::failure_of(lock.error()) : shell::replace_file(path, bytes);
    if (failure) throw CommandFailed(path.string(), *failure);
}

}  // namespace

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

void save_file(const shell::Path& path, std::string_view bytes) {
    write_under(shell::FolderLock(shell::follow_links(path).parent_path()), path, bytes);
}

void save_new_game(const shell::Path& folder, std::string_view stem, const Game& game) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (const auto failure = shell::failure_of(error)) throw CommandFailed(folder.string(), *failure);
    const shell::FolderLock lock(folder);
    write_under(lock, shell::free_name(folder, stem, shell::record_extension), write_game(game));
}

}  // namespace bastide::cli
