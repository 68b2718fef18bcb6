#include "shell/storage/preferences.hpp"

#include <fmt/core.h>

#include "shell/storage/settings_file.hpp"
#include "shell/system/system.hpp"

namespace bastide::shell {
namespace {

SettingsFile load_settings(const Path& path) {
    if (std::error_code error; !std::filesystem::exists(path, error) && !error) return {};
    return SettingsFile(read_file(path));
}

bool is_outdone(const ui::StorePreference& change, const ui::PreferenceValues& values) {
    const auto stored = values.find(change.name);
    return change.only_if_higher && stored != values.end() && stored->second.index() == change.value.index() &&
           stored->second >= change.value;
}

}  // namespace

Preferences::Preferences(const Path& data_folder) : file_(data_folder / "settings.json") {}

ui::PreferenceValues Preferences::read() const {
    ui::PreferenceValues values = unstored_;
    values.merge(load_settings(file_).values());
    return values;
}

Failure Preferences::fault() const {
    const auto fault = load_settings(file_).fault();
    return fault ? Failure(fmt::format("{}: {}", name_of(file_), fault->why)) : std::nullopt;
}

Failure Preferences::store(const ui::StorePreference& change) {
    if (is_outdone(change, read())) return std::nullopt;
    Failure failure = write(change);
    if (failure)
        unstored_[change.name] = change.value;
    else
        unstored_.erase(change.name);
    return failure;
}

Failure Preferences::write(const ui::StorePreference& change) const {
    std::error_code error;
    std::filesystem::create_directories(file_.parent_path(), error);
    const FolderLock lock(follow_links(file_).parent_path());
    if (error || lock.error()) return failure_of(error ? error : lock.error());

    SettingsFile file = load_settings(file_);
    if (file.fault() && !file.fault()->is_damage) return file.fault()->why;
    if (file.fault())
        std::filesystem::rename(file_, free_name(file_.parent_path(), "settings-damaged", ".json"), error);
    if (error) return failure_of(error);
    if (is_outdone(change, file.values())) return std::nullopt;  // Another copy got there while we waited.

    file.set(change.name, change.value);
    return replace_file(file_, file.text());
}

}  // namespace bastide::shell
