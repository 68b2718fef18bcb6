#include "shell/storage/preferences.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "record/json_document.hpp"
#include "shell/storage/system.hpp"

namespace bastide::shell {
namespace {

using Json = nlohmann::json;

constexpr std::string_view settings_format = "bastide-settings";
constexpr int settings_version = 1;

struct SettingsFile {
    Json json{{"format", settings_format}, {"version", settings_version}, {"values", Json::object()}};
    Failure fault;
    bool damaged = false;  ///< Any other fault, such as a newer version, leaves the file where it is.
};

SettingsFile damaged_settings(std::string why) { return {.fault = std::move(why), .damaged = true}; }

SettingsFile parse_settings(std::string_view text) {
    auto json = read_json(text);
    if (!json && json.error().fault == Fault::not_json)
        return damaged_settings(fmt::format("Line {} is not valid JSON in UTF-8", json.error().line));
    if (!json) return damaged_settings("It is larger than 1 MB, or nested too deeply");
    SettingsFile file;
    file.json = std::move(*json);
    if (!file.json.is_object() || file.json["format"] != settings_format || !file.json["version"].is_number())
        return damaged_settings(fmt::format(R"(It lacks "format": "{}" or a "version" number)", settings_format));
    if (file.json["version"] > settings_version) return {.fault = "It was written by a newer Bastide"};
    if (!file.json["values"].is_object()) return damaged_settings(R"(It lacks the object "values")");
    return file;
}

SettingsFile load_settings(const Path& path) {
    if (std::error_code error; !std::filesystem::exists(path, error) && !error) return {};
    const ui::FileText file = read_file(path);
    return file.failure ? SettingsFile{.fault = file.failure} : parse_settings(file.text);
}

std::optional<ui::PreferenceValue> preference_of(const Json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_number()) return std::nullopt;
    const auto number = value.get<double>();
    if (number != std::trunc(number) || std::abs(number) > std::numeric_limits<int>::max()) return std::nullopt;
    return static_cast<int>(number);
}

ui::PreferenceValues values_of(const SettingsFile& file) {
    ui::PreferenceValues values;
    for (const auto& item : file.json.at("values").items())
        if (auto value = preference_of(item.value())) values.emplace(item.key(), std::move(*value));
    return values;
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
    values.merge(values_of(load_settings(file_)));
    return values;
}

Failure Preferences::fault() const {
    const Failure why = load_settings(file_).fault;
    return why ? fmt::format("{}: {}", file_.string(), *why) : why;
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
    if (file.fault && !file.damaged) return file.fault;
    if (file.damaged)
        std::filesystem::rename(file_, free_name(file_.parent_path(), "settings-damaged", ".json"), error);
    if (error) return error.message();
    if (is_outdone(change, values_of(file))) return std::nullopt;  // Another copy got there while we waited.

    std::visit([&](const auto& value) { file.json["values"][change.name] = value; }, change.value);
    return replace_file(file_, file.json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace bastide::shell
