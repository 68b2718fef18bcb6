#include "shell/storage/library.hpp"

#include <functional>

#include "record/json_document.hpp"
#include "shell/storage/safe_name.hpp"
#include "ui/app/summary.hpp"

namespace bastide::shell {
namespace {

std::size_t fingerprint(std::string_view text) { return std::hash<std::string_view>()(text); }

}  // namespace

Library::Library(const Path& data_folder)
    : games_(data_folder / "games"),
      trash_(data_folder / "trash"),
      shortlist_(data_folder / "continue.cache", games_) {}

ui::GameKey Library::adopt(const Path& file, std::string_view text) {
    const Path whole = follow_links(file);
    ui::GameKey key{name_of(whole), fingerprint(text)};  // With its slashes, it can't be the stem of a file's name.
    adopted_[key.name] = whole;
    return key;
}

Path Library::file_of(const ui::GameKey& key) const {
    if (const auto adopted = adopted_.find(key.name); adopted != adopted_.end()) return adopted->second;
    return games_ / path_of(key.name + std::string(record_extension)).filename();
}

ui::GameSaved Library::save(const ui::SaveGame& game) {
    const Path path = file_of(game.key);
    if (const std::error_code error = adopted_.contains(game.key.name) ? std::error_code() : make_folder(games_))
        return {game.key, game.key, *failure_of(error) + " (" + name_of(games_) + ')'};
    bool had_comments = false;
    {
        const FolderLock lock(follow_links(path).parent_path());
        if (lock.error()) return {game.key, game.key, failure_of(lock.error())};
        if (!date_of(path)) return {game.key, game.key, write(game)};
        const ui::FileText file = read_file(path);
        const std::size_t held = fingerprint(file.text);
        const auto written = written_.find(game.key.name);
        const bool is_known =
            !file.failure && (held == game.key.seen || (written != written_.end() && held == written->second));
        had_comments = is_known && has_comments(file.text);
        if (is_known && !had_comments) return {game.key, game.key, write(game)};
    }
    ui::GameSaved saved = save_apart(game);
    saved.had_comments = had_comments;
    return saved;
}

Failure Library::write(const ui::SaveGame& game) {
    const Path path = file_of(game.key);
    const std::optional<FileDate> file_date = date_of(path);
    const std::optional<FileDate> folder_date = date_of(games_);
    index_.forget();
    if (Failure failure = replace_file(path, game.text)) return failure;
    written_[game.key.name] = fingerprint(game.text);
    if (game.keeps_date && file_date)
        set_date(path, *file_date);
    else if (!adopted_.contains(game.key.name))
        shortlist_.note_saved(game.key.name, folder_date);
    return std::nullopt;
}

ui::GameSaved Library::save_apart(const ui::SaveGame& game) {
    if (const std::error_code error = make_folder(games_)) return {game.key, game.key, failure_of(error)};
    index_.forget();
    const std::string stem = safe_file_name(name_of(file_of(game.key).stem()));
    const auto [path, failure] = write_new_file(games_, stem, record_extension, game.text);
    if (failure) return {game.key, game.key, failure};
    return {game.key, {name_of(path_of(path).stem()), fingerprint(game.text)}};
}

ui::SavedGame Library::read(const std::string& stem, FileDate changed) const {
    const Path path = file_of({stem});
    ui::FileText file = read_file(path);
    file.name = name_of(path.filename());
    return {{stem, fingerprint(file.text)}, local_time(changed), std::move(file)};
}

ui::GamesListed Library::list(ui::ListGames page) {
    const std::vector<GameIndex::Entry>& all = index_.newest_first();
    ui::GamesListed listed{.first = page.first, .total = all.size()};
    for (std::size_t at = page.first; at < all.size() && at - page.first < page.count; ++at)
        listed.games.push_back(read(all[at].stem, all[at].changed));
    return listed;
}

ui::UnfinishedFound Library::find_unfinished() {
    for (const std::string& stem : shortlist_.stems(index_)) {
        ui::SavedGame saved = read(stem, date_of(file_of({stem})).value_or(FileDate{}));
        const auto game = read_game(saved.file.text);
        if (!game) continue;  // It may be mended in place, which leaves the folder's date as it is.
        if (game->step() != Step::over && !ui::is_bare_position(game->record())) return {std::move(saved), true};
        shortlist_.strike(stem);
    }
    return {std::nullopt, shortlist_.has_games()};
}

Result<std::vector<Library::Kept>, std::string> Library::all() {
    std::vector<Kept> games;
    for (const auto& [changed, stem] : index_.newest_first()) {
        ui::FileText file = read_file(file_of({stem}));
        if (file.failure) return file.name + ": " + *file.failure;
        games.push_back({stem, changed, std::move(file.text)});
    }
    return games;
}

Failure Library::add(const Kept& game) {
    if (const std::error_code error = make_folder(games_)) return failure_of(error);
    index_.forget();
    const auto [path, failure] = write_new_file(games_, safe_file_name(game.stem), record_extension, game.text);
    if (!failure) set_date(path_of(path), game.changed);
    return failure;
}

Failure Library::remove(const ui::GameKey& key) {
    index_.forget();
    const FolderLock lock(games_);
    Path file = file_of(key);
    const std::error_code error =
        lock.error() ? lock.error() : move_into(trash_, name_of(file.stem()), record_extension, file);
    if (!error) trashed_[key.name] = file;
    return failure_of(error);
}

Failure Library::restore(const ui::GameKey& key) {
    const auto trashed = trashed_.find(key.name);
    if (trashed == trashed_.end()) return failure_of(std::make_error_code(std::errc::no_such_file_or_directory));
    index_.forget();
    const FolderLock lock(games_);
    const std::error_code error =
        lock.error() ? lock.error()
                     : move_into(games_, name_of(file_of(key).stem()), record_extension, trashed->second);
    if (!error) trashed_.erase(trashed);
    return failure_of(error);
}

}  // namespace bastide::shell
