#include "shell/storage/settings_file.hpp"

#include <utility>

#include "record/json_document.hpp"
#include "record/text.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/storage_words.hpp"

namespace bastide::shell {
namespace {

using Json = nlohmann::json;

constexpr std::string_view settings_format = "bastide-settings";
constexpr int settings_version = 1;

std::optional<ui::PreferenceValue> preference_of(const Json& value) {
    if (const auto flag = flag_of(value)) return *flag;
    if (const auto number = whole_number_of(value); number && std::in_range<int>(*number))
        return static_cast<int>(*number);
    if (value.is_string()) return value.get<std::string>();
    return std::nullopt;
}

std::string name_in(std::string_view key) { return folded(trimmed(key)); }

/// Gives an object's member a value, under this very spelling of its key and no other.
void put_member(Json& object, const std::string& name, Json value) {
    std::erase_if(object.get_ref<Json::object_t&>(), [&](const auto& member) { return name_in(member.first) == name; });
    object[name] = std::move(value);
}

}  // namespace

SettingsFile::SettingsFile()
    : document_{{"format", settings_format}, {"version", settings_version}, {"values", Json::object()}} {}

SettingsFile::SettingsFile(const ui::FileText& file) : SettingsFile() { fault_ = take(file); }

std::optional<SettingsFile::Fault> SettingsFile::take(const ui::FileText& file) {
    if (file.failure) return Fault{*file.failure};
    auto read = read_json(file.text);
    if (!read) return Fault{ui::describe(read.error()), true};

    const Json* format = member_of(*read, "format");
    if (format == nullptr || !format->is_string() || !spells(format->get<std::string>(), settings_format))
        return Fault{ui::settings_lack(R"("format": "bastide-settings")"), true};
    const Json* written_version = member_of(*read, "version");
    const auto version = written_version != nullptr ? whole_number_of(*written_version) : std::nullopt;
    if (!version) return Fault{ui::settings_lack(R"("version": 1)"), true};
    if (*version > settings_version) return Fault{ui::describe(ui::StorageTrouble::newer_version)};
    const Json* values = member_of(*read, "values");
    if (values == nullptr || !values->is_object()) return Fault{ui::settings_lack(R"("values": {…})"), true};

    put_member(*read, "values", *values);
    document_ = std::move(*read);
    return std::nullopt;
}

ui::PreferenceValues SettingsFile::values() const { return preferences_in(document_.at("values")); }

ui::PreferenceValues preferences_in(const Json& object) {
    ui::PreferenceValues values;
    for (const auto& [name, written] : object.get_ref<const Json::object_t&>())
        if (auto value = preference_of(written)) values[name_in(name)] = std::move(*value);
    return values;
}

void SettingsFile::set(const std::string& name, const ui::PreferenceValue& value) {
    std::visit([&](const auto& held) { put_member(document_.at("values"), name, held); }, value);
}

std::string SettingsFile::text() const { return document_.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

}  // namespace bastide::shell
