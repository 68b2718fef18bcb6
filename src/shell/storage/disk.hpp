// What keeping games asks of a system: a desktop's files, or the like of them in a browser's storage.
#pragma once

#include <chrono>
#include <filesystem>
#include <system_error>

#include "bastide/record.hpp"
#include "ui/input.hpp"

namespace bastide::shell {

using Path = std::filesystem::path;
using FileDate = std::chrono::system_clock::time_point;
/// What went wrong, in words for the player, or none if all went well.
using Failure = std::optional<std::string>;

/// Keeps other copies of the program on this machine from changing a folder, until it or the program dies.
class FolderLock {
public:
    /// Waits a moment for its turn. A folder that can have no lock counts as locked.
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    std::error_code error() const { return error_; }

private:
    /// A copy that was suspended while it held the lock must not freeze this one for good.
    static constexpr std::chrono::milliseconds patience{5000};

    [[maybe_unused]] std::intptr_t handle_ = 0;
    std::error_code error_;
};

/// Whether anything has this name, be it a broken link.
bool is_taken(const Path& path);
/// The absolute path that a link leads to, whether or not a file is there yet.
Path follow_links(const Path& path);
/// When a file last changed, or a folder last gained or lost one.
std::optional<FileDate> date_of(const Path& path);
/// None unless it is an ordinary file.
std::optional<std::uintmax_t> size_of(const Path& path);

/// The names of all that is in it, in no order. It is much quicker than `files_in`.
std::vector<std::string> entries_of(const Path& folder);
struct FolderEntry {
    Path name;
    FileDate changed;
};
/// Its ordinary files, in no order.
std::vector<FolderEntry> files_in(const Path& folder);

/// Refuses at once whatever is not an ordinary file. Reads at most one byte more than `limit`.
ui::FileText read_file(const Path& path, std::size_t limit = max_record_bytes);

std::error_code make_folder(const Path& folder);
/// Makes an empty file, or fails with `file_exists`. Of two machines that try at once, only one succeeds.
std::error_code claim_name(const Path& path);
/// Gives a file new contents, all at once and durably. It keeps its permissions and its group, and links to it stay
/// links. To decide by what the file holds, hold the `FolderLock` of the folder that it is really in.
Failure replace_file(const Path& path, std::string_view bytes);
std::error_code move_file(const Path& from, const Path& to);
void remove_file(const Path& path);
void set_date(const Path& path, FileDate date);

/// How the name of a file begins while `replace_file` is writing it. Only a crash leaves one behind.
inline constexpr std::string_view draft_prefix = ".bastide-saving";

}  // namespace bastide::shell
