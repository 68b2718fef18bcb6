#pragma once

#include <nlohmann/json.hpp>

#include "shell/storage/files.hpp"

namespace bastide::shell {

/// The values of an object. Names are put in lower case, and text that spells true, false or a whole number is that.
ui::PreferenceValues preferences_in(const nlohmann::json& object);

/// The text of settings.json: named values, and whatever else a person or a later version has put there.
class SettingsFile {
public:
    struct Fault {
        std::string why;
        bool is_damage = false;  ///< Any other fault, such as a newer version, is no reason to replace the file.
    };

    SettingsFile();
    /// With a fault, it has no values.
    explicit SettingsFile(const ui::FileText& file);

    const std::optional<Fault>& fault() const { return fault_; }
    ui::PreferenceValues values() const;
    void set(const std::string& name, const ui::PreferenceValue& value);
    std::string text() const;

private:
    std::optional<Fault> take(const ui::FileText& file);

    nlohmann::json document_;
    std::optional<Fault> fault_;
};

}  // namespace bastide::shell
