#pragma once

#include <vector>

#include "shell/storage/files.hpp"

namespace bastide::shell {

/// Which games a folder holds. It opens none of them, and goes through the folder again only if that has changed.
class GameIndex {
public:
    struct Entry {
        FileDate changed;
        std::string stem;
    };

    explicit GameIndex(Path folder) : folder_(std::move(folder)) {}

    const std::vector<Entry>& newest_first();
    /// For our own changes, since not every file system dates its folders.
    void forget() { folder_date_.reset(); }

private:
    Path folder_;
    std::vector<Entry> entries_;
    std::optional<FileDate> folder_date_;  ///< `entries_` hold while the folder has this date.
};

ui::LocalTime local_time(FileDate time);

}  // namespace bastide::shell
