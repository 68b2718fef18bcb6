// The text of settings.json.
#include "fuzz.hpp"
#include "shell/storage/settings_file.hpp"

namespace bastide::fuzz {

void try_input(std::string_view input) {
    shell::SettingsFile file({.text = std::string(input)});
    ui::PreferenceValues values = file.values();
    if (file.fault()) {
        expect_words(file.fault()->why);
        expect(values.empty(), "damaged settings give the defaults");
    }
    values["scale"] = 125;
    file.set("scale", 125);
    const shell::SettingsFile again({.text = file.text()});
    expect(!again.fault() && again.values() == values, "a change is stored, and keeps all other values");
}

}  // namespace bastide::fuzz
