#pragma once

#include <map>

#include "record/progress.hpp"
#include "shell/storage/files.hpp"

namespace bastide::shell {

/// A file for each name in the data folder's `progress`, which other copies of the program may be using too.
/// A file that can't be read, be it damaged or newer, is never touched: what is learnt goes into one beside it.
class ProgressFolder {
public:
    using Shared = std::shared_ptr<const Progress>;

    explicit ProgressFolder(const Path& data_folder) : folder_(data_folder / "progress") {}

    /// One for each name, with what could not be stored.
    std::vector<Shared> read();
    /// Why a file can't be read, with its name, until another has taken its place.
    Failure fault();

    /// Joins it to what is stored under its name. If that fails, it still holds until the program ends.
    Failure add(const Progress& gain);
    Failure erase(const std::string& name);
    /// Tries once more with what could not be stored.
    void store_again();

private:
    struct File {
        std::string text;
        Shared progress;
        std::string fault;  ///< If it has no progress.
    };

    void look();
    Failure write(const Progress& gain);

    Path folder_;
    std::map<std::string, File> files_;  ///< By name. One that has not changed is not parsed again.
    std::map<std::string, Progress> unstored_;
};

}  // namespace bastide::shell
