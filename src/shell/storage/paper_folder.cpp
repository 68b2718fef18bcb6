#include "shell/storage/paper_folder.hpp"

#include "shell/storage/safe_name.hpp"

namespace bastide::shell {

const char* name_of(ui::Shelf shelf) {
    // Installed in ~/.local, Bastide has its copies of our lessons in the data folder's "lessons".
    constexpr std::array<const char*, ui::all_shelves.size()> names{"own-lessons", "hand-ins", "work"};
    return names[index(shelf)];
}

PaperFolder::PaperFolder(const Path& data_folder, ui::Shelf shelf)
    : shelf_(shelf),
      folder_(data_folder / name_of(shelf)),
      extension_(shelf == ui::Shelf::lessons ? lesson_extension : ".txt") {}

std::vector<Library::Kept> PaperFolder::all() {
    std::vector<Library::Kept> papers;
    papers.reserve(unstored_.size());
    for (const auto& [name, text] : unstored_) papers.push_back({name, FileDate::clock::now(), text});
    for (const FolderEntry& entry : files_in(folder_)) {
        const std::string name = name_of(entry.name.stem());
        if (name_of(entry.name.extension()) != extension_ || unstored_.contains(name)) continue;
        ui::FileText file = read_file(path_for(name));
        if (file.failure) continue;
        seen_[name] = file.text;
        papers.push_back({name, entry.changed, std::move(file.text)});
    }
    std::ranges::sort(papers, std::greater(),
                      [](const Library::Kept& paper) { return std::tie(paper.changed, paper.stem); });
    return papers;
}

ui::ShelfRead PaperFolder::read() {
    ui::ShelfRead read{shelf_};
    for (auto& [name, changed, text] : all())
        read.papers.push_back({std::move(name), std::move(text), local_time(changed)});
    return read;
}

Failure PaperFolder::write(const std::string& name, const std::string& text) {
    if (text.size() > max_record_bytes) return failure_of(std::make_error_code(std::errc::file_too_large));
    const std::error_code error = make_folder(folder_);
    const FolderLock lock(follow_links(folder_));
    if (error || lock.error()) return failure_of(error ? error : lock.error());
    if (const Path path = path_for(name); is_taken(path)) {
        const ui::FileText there = read_file(path);
        if (there.failure || (there.text != seen_[name] && there.text != text))
            if (const std::error_code stuck = move_file(path, free_name(folder_, name, extension_)))
                return failure_of(stuck);
    }
    Failure failure = replace_file(path_for(name), text);
    if (!failure) seen_[name] = text;
    return failure;
}

Failure PaperFolder::store(const std::string& name, const std::string& text) {
    unstored_.erase(name);
    Failure failure = write(name, text);
    if (failure)
        unstored_[name] = text;
    else
        store_again();
    return failure;
}

Failure PaperFolder::add(const Library::Kept& paper) {
    if (std::ranges::count(all(), paper.text, &Library::Kept::text) > 0) return std::nullopt;
    const std::string name = name_of(free_name(folder_, safe_file_name(paper.stem), extension_).stem());
    Failure failure = write(name, paper.text);
    if (!failure) set_date(path_for(name), paper.changed);
    return failure;
}

Failure PaperFolder::erase(const std::string& name) {
    unstored_.erase(name);
    Path file = path_for(name);
    if (shelf_ == ui::Shelf::lessons && is_taken(file))
        return failure_of(move_into(folder_.parent_path() / "trash", name, extension_, file));
    remove_file(file);
    return is_taken(file) ? failure_of(std::make_error_code(std::errc::permission_denied)) : Failure();
}

const std::map<std::string, std::string>& PaperFolder::store_again() {
    std::erase_if(unstored_, [this](const auto& paper) { return !write(paper.first, paper.second); });
    return unstored_;
}

}  // namespace bastide::shell
