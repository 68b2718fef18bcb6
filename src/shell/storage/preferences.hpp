#pragma once

#include "shell/storage/files.hpp"
#include "ui/effect.hpp"

namespace bastide::shell {

/// Settings and progress: settings.json in the user's data folder, which other copies of the program may be using too.
class Preferences {
public:
    explicit Preferences(const Path& data_folder);

    /// What is stored now; nothing, if the file can't be understood.
    ui::PreferenceValues read() const;
    /// Why the file can't be understood, with its name.
    Failure fault() const;

    /// Changes one value and keeps all else in the file. A damaged file is first set aside under another name.
    /// A value that can't be stored still holds until the program ends.
    Failure store(const ui::StorePreference& change);

private:
    Failure write(const ui::StorePreference& change) const;

    Path file_;
    ui::PreferenceValues unstored_;
};

}  // namespace bastide::shell
