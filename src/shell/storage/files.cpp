#include "shell/storage/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "bastide/record.hpp"
#include "shell/system/system.hpp"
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

Failure read_into(std::string& text, const Path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) return failure_of(error);
    if (Failure refusal = refuse_special(status)) return refusal;

    const File file(open_to_read(path));
    if (!file) return failure_of(last_error());
    std::array<char, 16384> block{};
    const std::size_t limit = max_record_bytes + 1;
    while (const std::size_t got = std::fread(block.data(), 1, std::min(block.size(), limit - text.size()), file.get()))
        text.append(block.data(), got);
    return std::ferror(file.get()) != 0 ? failure_of(last_error()) : std::nullopt;
}

std::error_code write_new(const Path& path, std::string_view bytes, fs::file_status like) {
    const File file(create_new(path));
    if (!file) return last_error();
    std::error_code ignored;  // A memory stick may have no permissions to set.
    if (fs::exists(like)) fs::permissions(path, like.permissions(), ignored);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return last_error();
    return flush_to_disk(file.get());
}

}  // namespace

Path path_of(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string name_of(const Path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

Failure failure_of(std::error_code error) { return error ? Failure(ui::describe(error)) : std::nullopt; }

bool is_taken(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

ui::FileText read_file(const Path& path) {
    ui::FileText file{.name = name_of(path)};
    file.failure = read_into(file.text, path);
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

    // The lock lets every writer use one name, so that what a crash leaves is cleared by the next save.
    const Path draft = target.parent_path() / ".bastide-saving";
    std::error_code ignored;
    fs::remove(draft, ignored);
    error = write_new(draft, bytes, old);
    if (!error) error = rename_over(draft, target);
    if (error) fs::remove(draft, ignored);
    return failure_of(error);
}

Path free_name(const Path& folder, std::string_view stem, std::string_view extension) {
    Path path = folder / path_of(fmt::format("{}{}", stem, extension));
    for (int number = 2; is_taken(path); ++number)
        path = folder / path_of(fmt::format("{}-{}{}", stem, number, extension));
    return path;
}

}  // namespace bastide::shell
