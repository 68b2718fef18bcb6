// Whole files, read in bounded memory and written so that no failure or crash leaves half of one.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>
#include <random>

#include "shell/desktop/system.hpp"
#include "shell/storage/files.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::shell {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Opening a pipe would wait for ever, a device may have no end, and renaming over either would destroy it.
Failure refuse_special(fs::file_status status) {
    if (fs::is_directory(status)) return describe(ui::StorageTrouble::folder);
    if (fs::is_other(status)) return describe(ui::StorageTrouble::device);
    return std::nullopt;
}

Failure read_into(std::string& text, const Path& path, std::size_t limit) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) return failure_of(error);
    if (Failure refusal = refuse_special(status)) return refusal;

    const File file(open_to_read(path));
    if (!file) return failure_of(last_error());
    std::array<char, 16384> block{};
    while (const std::size_t got =
               std::fread(block.data(), 1, std::min(block.size(), limit + 1 - text.size()), file.get()))
        text.append(block.data(), got);
    return std::ferror(file.get()) != 0 ? failure_of(last_error()) : std::nullopt;
}

std::error_code write_new(const Path& path, std::string_view bytes, const Path& like) {
    const File file(create_new(path));
    if (!file) return last_error();
    copy_access(like, file.get());
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return last_error();
    return flush_to_disk(file.get());
}

}  // namespace

bool is_taken(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

ui::FileText read_file(const Path& path, std::size_t limit) {
    ui::FileText file{.name = name_of(path)};
    file.failure = read_into(file.text, path, limit);
    return file;
}

Path follow_links(const Path& path) {
    constexpr int most_links = 40;  // A loop of links is left for the write to report.
    std::error_code ignored;
    Path target = fs::absolute(path, ignored);
    for (int link = 0; link < most_links && fs::is_symlink(target, ignored); ++link)
        target = target.parent_path() / fs::read_symlink(target, ignored);
    return target;
}

Failure replace_file(const Path& path, std::string_view bytes) {
    survive_file_size_limit();
    const Path target = follow_links(path);
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (!fs::status_known(old)) return failure_of(error);
    if (Failure refusal = refuse_special(old)) return refusal;
    // A rename asks only the folder's leave, and would replace a file that its owner has made read-only.
    if (Failure refusal = fs::exists(old) ? failure_of(check_writable(target)) : std::nullopt) return refusal;

    // No lock reaches between the machines that share a network folder, so each draft has a name of its own.
    std::random_device dice;
    const Path draft = target.parent_path() / fmt::format("{}-{:08x}{:08x}", draft_prefix, dice(), dice());
    error = write_new(draft, bytes, target);
    if (!error) error = rename_over(draft, target);
    if (error) remove_file(draft);
    return failure_of(error);
}

std::optional<FileDate> date_of(const Path& path) {
    std::error_code error;
    const fs::file_time_type date = fs::last_write_time(path, error);
    if (error) return std::nullopt;
    return std::chrono::time_point_cast<FileDate::duration>(fs::file_time_type::clock::to_sys(date));
}

void set_date(const Path& path, FileDate date) {
    std::error_code ignored;
    fs::last_write_time(path, fs::file_time_type::clock::from_sys(date), ignored);
}

std::optional<std::uintmax_t> size_of(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? std::nullopt : std::optional(size);
}

std::vector<std::string> entries_of(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        names.push_back(name_of(entry->path().filename()));
    return names;
}

std::vector<FolderEntry> files_in(const Path& folder) {
    std::vector<FolderEntry> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code gone;
        if (!entry->is_regular_file(gone)) continue;
        if (const auto changed = date_of(entry->path())) files.push_back({entry->path().filename(), *changed});
    }
    return files;
}

std::error_code make_folder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error;
}

std::error_code claim_name(const Path& path) { return File(create_new(path)) ? std::error_code() : last_error(); }

std::error_code move_file(const Path& from, const Path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error;
}

void remove_file(const Path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

}  // namespace bastide::shell
