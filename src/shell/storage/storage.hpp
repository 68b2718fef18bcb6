#pragma once

#include <vector>

#include "shell/storage/archive.hpp"
#include "shell/storage/backup.hpp"

namespace bastide::shell {

/// Carries out the effects on the user's data folder, and answers each as the interface expects.
class Storage {
public:
    explicit Storage(const Path& data_folder)
        : library_(data_folder),
          preferences_(data_folder),
          archive_(data_folder / "results.cache", data_folder / "games") {}

    Library& library() { return library_; }
    Preferences& preferences() { return preferences_; }
    Archive& archive() { return archive_; }

    std::vector<ui::Input> answer(const ui::SaveGame& effect);
    std::vector<ui::Input> answer(const ui::ListGames& effect);
    std::vector<ui::Input> answer(const ui::FindUnfinished& effect);
    std::vector<ui::Input> answer(const ui::ReadResults& effect);
    std::vector<ui::Input> answer(const ui::DeleteGame& effect);
    std::vector<ui::Input> answer(const ui::RestoreGame& effect);
    std::vector<ui::Input> answer(const ui::StorePreference& effect);

    Result<std::string, BackupFault> back_up();
    std::vector<ui::Input> restore_from(const ui::FileText& file);

private:
    Library library_;
    Preferences preferences_;
    Archive archive_;
};

}  // namespace bastide::shell
