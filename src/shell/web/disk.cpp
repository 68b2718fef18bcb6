// Files in the browser's localStorage, which answers at once, changes a value whole or not at all, and is shared by
// the site's tabs. page/storage.ts has the other half.
#include "shell/storage/files.hpp"
#include "shell/web/page.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::shell {
namespace {

val storage() { return page()["storage"]; }

FileDate date_in(const val& milliseconds) {
    return FileDate(std::chrono::milliseconds(static_cast<std::int64_t>(milliseconds.as<double>())));
}

std::error_code error_in(const val& outcome) {
    const auto word = outcome.as<std::string>();
    if (word == "done") return {};
    if (word == "missing") return std::make_error_code(std::errc::no_such_file_or_directory);
    return std::make_error_code(word == "full" ? std::errc::no_space_on_device : std::errc::permission_denied);
}

std::error_code write_file(const Path& path, std::string_view bytes) {
    return error_in(storage().call<val>("write", name_of(path), bytes_of(bytes)));
}

}  // namespace

// A save is over before anything else in its tab runs, and a person works one tab at a time.
FolderLock::FolderLock(const Path& /*folder*/) {}
FolderLock::~FolderLock() {}  // NOLINT(modernize-use-equals-default)

bool is_taken(const Path& path) { return date_of(path).has_value(); }

Path follow_links(const Path& path) { return path; }

std::optional<FileDate> date_of(const Path& path) {
    const val date = storage().call<val>("dateOf", name_of(path));
    return date.isUndefined() ? std::nullopt : std::optional(date_in(date));
}

std::optional<std::uintmax_t> size_of(const Path& path) {
    const val text = storage().call<val>("read", name_of(path));
    if (text.isUndefined()) return std::nullopt;
    return text["length"].as<unsigned>();
}

std::vector<std::string> entries_of(const Path& folder) {
    return emscripten::vecFromJSArray<std::string>(storage().call<val>("namesIn", name_of(folder)));
}

std::vector<FolderEntry> files_in(const Path& folder) {
    std::vector<FolderEntry> files;
    for (const auto& name : entries_of(folder))
        if (const auto changed = date_of(folder / path_of(name))) files.push_back({path_of(name), *changed});
    return files;
}

ui::FileText read_file(const Path& path, std::size_t limit) {
    const val text = storage().call<val>("read", name_of(path));
    if (text.isUndefined())
        return {name_of(path), "", failure_of(std::make_error_code(std::errc::no_such_file_or_directory))};
    return {name_of(path), text.as<std::string>().substr(0, limit + 1)};
}

std::error_code make_folder(const Path& /*folder*/) { return {}; }

// Nothing comes between this and the writing, which will say if there is no room.
std::error_code claim_name(const Path& path) {
    return is_taken(path) ? std::make_error_code(std::errc::file_exists) : std::error_code();
}

Failure replace_file(const Path& path, std::string_view bytes) {
    const std::error_code error = write_file(path, bytes);
    if (!error) return std::nullopt;
    return describe(error == std::errc::no_space_on_device ? ui::StorageTrouble::browser_full
                                                           : ui::StorageTrouble::browser_refuses);
}

std::error_code move_file(const Path& from, const Path& to) {
    return error_in(storage().call<val>("move", name_of(from), name_of(to)));
}

void remove_file(const Path& path) { storage().call<void>("remove", name_of(path)); }

void set_date(const Path& path, FileDate date) {
    const std::chrono::duration<double, std::milli> time = date.time_since_epoch();
    storage().call<void>("setDate", name_of(path), time.count());
}

}  // namespace bastide::shell
