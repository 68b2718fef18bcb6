#pragma once

#include <vector>

#include "paint/fonts.hpp"
#include "shell/storage/library.hpp"
#include "shell/storage/preferences.hpp"

namespace bastide::shell {

/// Carries out the effects that touch files, and answers each as the interface expects.
class Storage {
public:
    Storage(const Path& data_folder, Path documents_folder);

    Library& library() { return library_; }
    const Preferences& preferences() const { return preferences_; }

    std::vector<ui::Input> answer(const ui::SaveGame& effect);
    std::vector<ui::Input> answer(const ui::ListGames& effect);
    std::vector<ui::Input> answer(const ui::DeleteGame& effect);
    std::vector<ui::Input> answer(const ui::RestoreGame& effect);
    std::vector<ui::Input> answer(const ui::StorePreference& effect);
    std::vector<ui::Input> answer(const ui::Export& effect, paint::Fonts& fonts) const;

private:
    Library library_;
    Preferences preferences_;
    Path documents_;
};

}  // namespace bastide::shell
