#include "shell/storage/preferences.hpp"

#include <fmt/core.h>

#include "record/json_document.hpp"
#include "shell/storage/settings_file.hpp"

namespace bastide::shell {
namespace {

SettingsFile load_settings(const Path& path) {
    return is_taken(follow_links(path)) ? SettingsFile(read_file(path)) : SettingsFile();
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
    Failure failure = write({change});
    if (failure)
        unstored_[change.name] = change.value;
    else
        unstored_.erase(change.name);
    return failure;
}

Failure Preferences::merge(const ui::PreferenceValues& values) {
    const ui::PreferenceValues ours = read();
    std::vector<ui::StorePreference> changes;
    for (const auto& [name, value] : values)
        if (!ours.contains(name) || std::holds_alternative<int>(value)) changes.push_back({name, value, true});
    return write(changes);
}

void Preferences::store_again() {
    for (const auto& [name, value] : std::exchange(unstored_, {}))
        if (write({{name, value}})) unstored_[name] = value;
}

Failure Preferences::write(const std::vector<ui::StorePreference>& changes) const {
    const std::error_code error = make_folder(file_.parent_path());
    const FolderLock lock(follow_links(file_).parent_path());
    if (error || lock.error()) return failure_of(error ? error : lock.error());

    SettingsFile file = load_settings(file_);
    if (file.fault() && !file.fault()->is_damage) return file.fault()->why;
    // What writing would lose is first set aside.
    Failure failure;
    if (file.fault())
        failure = failure_of(move_file(file_, free_name(file_.parent_path(), "settings-damaged", ".json")));
    else if (const std::string text = read_file(file_).text; has_comments(text))
        failure = write_new_file(file_.parent_path(), "settings-commented", ".json", text).failure;
    if (failure) return failure;

    const ui::PreferenceValues stored = file.values();  // Another copy may have got there while we waited.
    for (const ui::StorePreference& change : changes)
        if (!is_outdone(change, stored)) file.set(change.name, change.value);
    const std::string text = file.text();
    if (text.size() > max_record_bytes) return failure_of(std::make_error_code(std::errc::file_too_large));
    return replace_file(file_, text);
}

}  // namespace bastide::shell
