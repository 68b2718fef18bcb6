#pragma once

#include <vector>

#include "shell/storage/archive.hpp"
#include "shell/storage/backup.hpp"
#include "shell/storage/progress_folder.hpp"

namespace bastide::shell {

/// Carries out the effects on the user's data folder, and answers each as the interface expects.
class Storage {
public:
    explicit Storage(const Path& data_folder)
        : library_(data_folder),
          preferences_(data_folder),
          progress_(data_folder),
          shelves_{PaperFolder(data_folder, ui::Shelf::lessons), PaperFolder(data_folder, ui::Shelf::classes),
                   PaperFolder(data_folder, ui::Shelf::work)},
          archive_(data_folder / "results.cache", data_folder / "games") {}

    Library& library() { return library_; }
    Preferences& preferences() { return preferences_; }
    ProgressFolder& progress() { return progress_; }
    PaperFolder& shelf(ui::Shelf which) { return shelves_[index(which)]; }
    Archive& archive() { return archive_; }

    std::vector<ui::Input> answer(const ui::SaveGame& effect);
    std::vector<ui::Input> answer(const ui::ListGames& effect);
    std::vector<ui::Input> answer(const ui::FindUnfinished& effect);
    std::vector<ui::Input> answer(const ui::ReadResults& effect);
    std::vector<ui::Input> answer(const ui::DeleteGame& effect);
    std::vector<ui::Input> answer(const ui::RestoreGame& effect);
    std::vector<ui::Input> answer(const ui::StorePreference& effect);
    std::vector<ui::Input> answer(const ui::StoreProgress& effect);
    std::vector<ui::Input> answer(const ui::EraseProgress& effect);
    std::vector<ui::Input> answer(const ui::ReadProgress& effect);
    std::vector<ui::Input> answer(const ui::StorePaper& effect);
    std::vector<ui::Input> answer(const ui::ErasePaper& effect);
    std::vector<ui::Input> answer(const ui::ReadShelf& effect);

    /// Gives the lessons that 1.0 to 1.3 ticked among the settings to whoever has given no name, once.
    void carry_over_lessons();

    Result<std::string, BackupFault> back_up();
    std::vector<ui::Input> restore_from(const ui::FileText& file);

private:
    std::vector<ui::Input> with_progress(const Failure& failure);

    Library library_;
    Preferences preferences_;
    ProgressFolder progress_;
    std::array<PaperFolder, ui::all_shelves.size()> shelves_;
    Archive archive_;
};

}  // namespace bastide::shell
