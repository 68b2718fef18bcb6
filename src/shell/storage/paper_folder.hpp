#pragma once

#include <map>

#include "shell/storage/library.hpp"

namespace bastide::shell {

inline constexpr std::string_view lesson_extension = ".lesson";

/// Of its folder, and of its list in a backup.
const char* name_of(ui::Shelf shelf);

/// One shelf: a folder of the data folder, with a file for each paper. Other programs may be changing it too.
class PaperFolder {
public:
    PaperFolder(const Path& data_folder, ui::Shelf shelf);

    /// Newest first, with what could not be stored.
    std::vector<Library::Kept> all();
    ui::ShelfRead read();
    /// If this fails, the paper still holds until the program ends.
    Failure store(const std::string& name, const std::string& text);
    /// From a backup: beside any other of that name, and not at all if its text is here.
    Failure add(const Library::Kept& paper);
    /// A lesson goes to the trash. What names pupils is gone for good.
    Failure erase(const std::string& name);
    /// Tries once more, and gives what could still not be stored, by name.
    const std::map<std::string, std::string>& store_again();

private:
    Path path_for(const std::string& name) const { return folder_ / path_of(name + std::string(extension_)); }
    Failure write(const std::string& name, const std::string& text);

    ui::Shelf shelf_;
    Path folder_;
    std::string_view extension_;
    std::map<std::string, std::string> seen_;  ///< Each file as it was last read or written.
    std::map<std::string, std::string> unstored_;
};

}  // namespace bastide::shell
