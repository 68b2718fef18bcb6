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

    /// Changes one value and keeps all else in the file. One that is damaged or has comments is first set aside.
    /// A value that can't be stored still holds until the program ends.
    Failure store(const ui::StorePreference& change);
    /// Takes over the values that are not here, and the numbers that are higher than ours.
    Failure merge(const ui::PreferenceValues& values);
    /// Tries once more with those that could not be stored.
    void store_again();

private:
    Failure write(const std::vector<ui::StorePreference>& changes) const;

    Path file_;
    ui::PreferenceValues unstored_;
};

}  // namespace bastide::shell
