// Every game, setting, lesson, hand-in and mark of progress as one file. docs/record.md describes the format.
#pragma once

#include "shell/storage/paper_folder.hpp"
#include "shell/storage/preferences.hpp"
#include "shell/storage/progress_folder.hpp"

namespace bastide::shell {

inline constexpr std::string_view backup_extension = ".bastide-backup";
inline constexpr std::size_t max_backup_bytes = std::size_t{64} << 20;

/// Whether a file means to be a backup, by its name or by how it begins.
bool is_backup(const ui::FileText& file);
/// The limit for a file that is named and begins so: a backup and a saved page may be larger than a record.
std::size_t most_bytes_for(const ui::FileText& start);
/// Like `read_file`, to that limit.
ui::FileText read_any_file(const Path& path);

struct Backup {
    std::vector<Library::Kept> games;
    ui::PreferenceValues values;
    std::vector<ProgressFolder::Shared> progress;
    std::array<std::vector<Library::Kept>, ui::all_shelves.size()> papers;
};
struct BackupFault {
    std::string why;
};
Result<std::string, BackupFault> write_backup(const Backup& backup);
Result<Backup, BackupFault> read_backup(std::string_view text);

/// Adds the games, values and progress that are not here, and raises what the backup has higher. Nothing is lost by it.
ui::Restored restore(const Backup& backup, Library& library, Preferences& preferences, ProgressFolder& progress);

}  // namespace bastide::shell
