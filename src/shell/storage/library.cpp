#include "shell/storage/library.hpp"

#include <functional>

#include "shell/storage/exports.hpp"
#include "shell/system/system.hpp"

namespace bastide::shell {
namespace {

namespace fs = std::filesystem;

std::size_t fingerprint(std::string_view text) { return std::hash<std::string_view>()(text); }

/// Renames a file into a folder, under its own name or the next that is free.
std::error_code move_into(const Path& folder, std::string_view stem, Path& file) {
    std::error_code error;
    fs::create_directories(folder, error);
    const Path target = free_name(folder, stem, record_extension);
    if (!error) fs::rename(file, target, error);
    if (!error) file = target;
    return error;
}

}  // namespace

Library::Library(const Path& data_folder) : games_(data_folder / "games"), trash_(data_folder / "trash") {}

ui::GameKey Library::adopt(const Path& file, std::string_view text) {
    std::error_code ignored;
    const Path whole = fs::absolute(file, ignored);
    ui::GameKey key{name_of(whole)};  // With its slashes, it can't be the stem of a file's name.
    adopted_[key.name] = whole;
    seen_[key.name] = fingerprint(text);
    return key;
}

Path Library::file_of(const ui::GameKey& key) const {
    if (const auto adopted = adopted_.find(key.name); adopted != adopted_.end()) return adopted->second;
    return games_ / path_of(key.name + std::string(record_extension)).filename();
}

bool Library::may_overwrite(const ui::GameKey& key) const {
    std::error_code ignored;
    if (!fs::exists(file_of(key), ignored)) return true;
    const auto seen = seen_.find(key.name);
    const ui::FileText file = read_file(file_of(key));
    return seen != seen_.end() && !file.failure && fingerprint(file.text) == seen->second;
}

Failure Library::write(const ui::GameKey& key, std::string_view text) {
    index_.forget();
    Failure failure = replace_file(file_of(key), text);
    if (!failure) seen_[key.name] = fingerprint(text);
    return failure;
}

ui::GameSaved Library::save(const ui::SaveGame& game) {
    std::error_code error;
    if (!adopted_.contains(game.key.name)) fs::create_directories(games_, error);
    if (error) return {game.key, game.key, failure_of(error)};
    {
        const FolderLock lock(follow_links(file_of(game.key)).parent_path());
        if (lock.error()) return {game.key, game.key, failure_of(lock.error())};
        if (may_overwrite(game.key)) {
            const fs::file_time_type date = fs::last_write_time(file_of(game.key), error);
            Failure failure = write(game.key, game.text);
            if (game.keeps_date && !error) fs::last_write_time(file_of(game.key), date, error);
            return {game.key, game.key, std::move(failure)};
        }
    }
    return save_apart(game);
}

ui::GameSaved Library::save_apart(const ui::SaveGame& game) {
    std::error_code error;
    fs::create_directories(games_, error);
    const FolderLock lock(games_);
    if (Failure failure = failure_of(error ? error : lock.error())) return {game.key, game.key, failure};

    const std::string stem = safe_file_name(name_of(file_of(game.key).stem()));
    const ui::GameKey key{name_of(free_name(games_, stem, record_extension).stem())};
    const Failure failure = write(key, game.text);
    return {game.key, failure ? game.key : key, failure};
}

ui::GamesListed Library::list(ui::ListGames page) {
    const std::vector<GameIndex::Entry>& all = index_.newest_first();
    ui::GamesListed listed{.first = page.first, .total = all.size()};
    for (std::size_t at = page.first; at < all.size() && at - page.first < page.count; ++at) {
        const ui::GameKey key{all[at].stem};
        ui::FileText file = read_file(file_of(key));
        file.name = name_of(file_of(key).filename());
        // The first sight stands, since a game that is open at the table may stem from it and not from this one.
        if (!file.failure) seen_.try_emplace(key.name, fingerprint(file.text));
        listed.games.push_back({key, local_time(all[at].changed), std::move(file)});
    }
    return listed;
}

Failure Library::remove(const ui::GameKey& key) {
    index_.forget();
    const FolderLock lock(games_);
    Path file = file_of(key);
    const std::error_code error = lock.error() ? lock.error() : move_into(trash_, name_of(file.stem()), file);
    if (!error) trashed_[key.name] = file;
    return failure_of(error);
}

Failure Library::restore(const ui::GameKey& key) {
    const auto trashed = trashed_.find(key.name);
    if (trashed == trashed_.end()) return failure_of(std::make_error_code(std::errc::no_such_file_or_directory));
    index_.forget();
    const FolderLock lock(games_);
    const std::error_code error =
        lock.error() ? lock.error() : move_into(games_, name_of(file_of(key).stem()), trashed->second);
    if (!error) trashed_.erase(trashed);
    return failure_of(error);
}

}  // namespace bastide::shell
