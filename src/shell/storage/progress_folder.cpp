#include "shell/storage/progress_folder.hpp"

#include <fmt/core.h>

#include <utility>

#include "record/digest.hpp"
#include "ui/words/progress_words.hpp"

namespace bastide::shell {
namespace {

// Not the name itself, which a file system may refuse, or take for another that differs only in case.
std::string progress_stem(const std::string& name) {
    return name.empty() ? "guest" : fmt::format("{:016x}", lasting_hash(name));
}

// Only imports that Bastide did not write can add up to more than the reader takes.
bool can_be_read_again(const Progress& progress, std::string_view text) {
    constexpr std::size_t plenty = 4000;
    const std::size_t items = progress.lessons.size() + progress.solved.size() + progress.answers.size() * answers_kept;
    return text.size() <= max_record_bytes && (items + progress.first_tries.size() < plenty || read_progress(text));
}

void join_by_name(std::vector<ProgressFolder::Shared>& all, const ProgressFolder::Shared& more) {
    const auto same = std::ranges::find(all, more->name, &Progress::name);
    if (same == all.end()) return all.push_back(more);
    auto whole = std::make_shared<Progress>(**same);
    merge(*whole, *more);
    *same = std::move(whole);
}

}  // namespace

void ProgressFolder::look() {
    std::map<std::string, File> before = std::exchange(files_, {});
    for (const std::string& name : entries_of(folder_)) {
        if (!name.ends_with(progress_extension)) continue;
        ui::FileText read = read_file(folder_ / path_of(name));
        File& file = files_[name];
        if (read.failure) {
            file.fault = *read.failure;
        } else if (before[name].progress && before[name].text == read.text) {
            file = std::move(before[name]);
        } else if (auto progress = read_progress(read.text)) {
            file = {std::move(read.text), std::make_shared<const Progress>(std::move(*progress))};
        } else {
            file.fault = ui::describe_progress_fault(progress.error());
        }
    }
}

std::vector<ProgressFolder::Shared> ProgressFolder::read() {
    look();
    std::vector<Shared> all;
    for (const auto& [name, file] : files_)
        if (file.progress) join_by_name(all, file.progress);
    for (const auto& [name, progress] : unstored_) join_by_name(all, std::make_shared<const Progress>(progress));
    return all;
}

Failure ProgressFolder::fault() {
    look();
    for (const auto& [name, file] : files_) {
        const std::string successor = name.substr(0, name.find_first_of("-.")) + '-';
        const auto has_taken_over = [&](const auto& other) {
            return other.second.progress && other.first.starts_with(successor);
        };
        if (!file.progress && std::ranges::none_of(files_, has_taken_over))
            return fmt::format("{}: {}", name_of(folder_ / path_of(name)), file.fault);
    }
    return std::nullopt;
}

Failure ProgressFolder::add(const Progress& gain) {
    Progress& waiting = unstored_.try_emplace(gain.name, Progress{gain.name}).first->second;
    merge(waiting, gain);
    Failure failure = write(waiting);
    if (!failure) unstored_.erase(gain.name);
    return failure;
}

void ProgressFolder::store_again() {
    std::erase_if(unstored_, [this](const auto& entry) { return !write(entry.second); });
}

Failure ProgressFolder::write(const Progress& gain) {
    const std::error_code error = make_folder(folder_);
    const FolderLock lock(follow_links(folder_));
    if (error || lock.error()) return failure_of(error ? error : lock.error());

    look();
    const auto own = std::ranges::find_if(
        files_, [&](const auto& each) { return each.second.progress && each.second.progress->name == gain.name; });
    const bool is_new = own == files_.end();
    Progress whole = is_new ? Progress{gain.name} : *own->second.progress;
    merge(whole, gain);
    if (!is_new && whole == *own->second.progress) return std::nullopt;

    std::string text = write_progress(whole);
    if (!can_be_read_again(whole, text)) return failure_of(std::make_error_code(std::errc::file_too_large));
    const Path path =
        is_new ? free_name(folder_, progress_stem(gain.name), progress_extension) : folder_ / path_of(own->first);
    if (Failure failure = replace_file(path, text)) return failure;
    files_[name_of(path.filename())] = {std::move(text), std::make_shared<const Progress>(std::move(whole))};
    return std::nullopt;
}

Failure ProgressFolder::erase(const std::string& name) {
    unstored_.erase(name);
    // It may be on its way to another name, and must get there first.
    for (const auto& [other, waiting] : unstored_)
        if (Failure failure = write(waiting)) return failure;
    if (!is_taken(folder_)) return std::nullopt;
    const FolderLock lock(follow_links(folder_));
    if (lock.error()) return failure_of(lock.error());
    look();
    for (const auto& [file_name, file] : files_) {
        if (!file.progress || file.progress->name != name) continue;
        const Path path = folder_ / path_of(file_name);
        remove_file(path);
        if (is_taken(path)) return failure_of(std::make_error_code(std::errc::permission_denied));
    }
    return std::nullopt;
}

}  // namespace bastide::shell
