#include "cli/files.hpp"

#include "cli/terminal.hpp"
#include "shell/storage/backup.hpp"
#include "ui/words/import_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::cli {

ui::FileText load_file(const std::string& path) {
    ui::FileText file = shell::read_any_file(shell::path_of(path));
    if (file.failure) throw CommandFailed(path, *file.failure);
    return file;
}

foreign::Opened game_in(const ui::FileText& file) {
    auto opened = foreign::read_any_game(file.text);
    if (opened) return std::move(*opened);
    const foreign::Trouble& trouble = opened.error();
    std::string why = ui::describe(trouble);
    if (trouble.origin != foreign::Origin::bastide && trouble.error.before)
        why = ui::say("{reason} (bastide convert --partial writes the game up to there)", {{"reason", why}});
    throw CommandFailed(file.name, why);
}

Game load_game(const std::string& path) { return game_in(load_file(path)).game; }

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    return std::filesystem::equivalent(shell::path_of(one), shell::path_of(other), ignored);
}

std::string original_is_kept() {
    return ui::say("This file is an original, which Bastide never writes to. Choose another name.");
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
