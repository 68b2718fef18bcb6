#include "shell/storage/preferences.hpp"

#include "scratch.hpp"

namespace bastide::shell {
namespace {

std::string sample_settings() { return contents(fs::path(BASTIDE_TESTS_FOLDER) / "shell/settings-1.json"); }

ui::PreferenceValues sample_values() { return {{"best", 87}, {"name", std::string("Zoë")}, {"sound", false}}; }

}  // namespace

TEST_CASE("Settings are written as version 1 was", "[preferences]") {
    const Scratch data;
    Preferences preferences(data / "not made yet");
    CHECK(preferences.read().empty());
    CHECK_FALSE(preferences.fault());
    for (const auto& [name, value] : sample_values()) CHECK_FALSE(preferences.store({name, value}));
    CHECK(contents(data / "not made yet/settings.json") == sample_settings());
}

TEST_CASE("Settings read the same however an editor saves them", "[preferences]") {
    const Scratch data;
    std::string windows = "\xEF\xBB\xBF";
    for (const char byte : sample_settings()) windows += byte == '\n' ? std::string("\r\n") : std::string(1, byte);
    put(data / "settings.json", GENERATE(false, true) ? windows : sample_settings());
    CHECK(Preferences(data.path).read() == sample_values());
}

TEST_CASE("Settings read the same however a person types them, and a change replaces what was typed", "[preferences]") {
    const Scratch data;
    put(data / "settings.json", R"({"Format": "Bastide-Settings ", "VERSION": "1",  // mine
        "Values": {"Best": 87.0, " name": "Zoë", "Sound": "False", "Scale": "150"}})");
    Preferences preferences(data.path);
    ui::PreferenceValues expected = sample_values();
    expected["scale"] = 150;
    CHECK(preferences.read() == expected);
    preferences.store({"scale", 125});
    expected["scale"] = 125;
    CHECK(Preferences(data.path).read() == expected);
    CHECK_THAT(contents(data / "settings.json"), !Catch::Contains("150"));
    CHECK_THAT(contents(data / "settings-commented.json"), Catch::Contains("// mine"));
}

TEST_CASE("Storing one value keeps all the others", "[preferences]") {
    const Scratch data;
    put(data / "settings.json",
        R"({"format": "bastide-settings", "version": 1, "later": 5, "values": {"list": [1.5], "vast": 1e30}})");
    Preferences ours(data.path);
    Preferences theirs(data.path);
    CHECK(ours.read().empty());
    theirs.store({"sound", false});
    ours.store({"scale", 125});
    CHECK(theirs.read() == ui::PreferenceValues{{"scale", 125}, {"sound", false}});
    CHECK_THAT(contents(data / "settings.json"), Catch::Contains(R"("later": 5)") && Catch::Contains("1.5"));
}

TEST_CASE("A personal best only rises", "[preferences]") {
    const Scratch data;
    Preferences preferences(data.path);
    for (const int points : {60, 90, 70}) preferences.store({"best", points, true});
    CHECK(preferences.read() == ui::PreferenceValues{{"best", 90}});
}

TEST_CASE("Damaged settings give the defaults, and are set aside", "[preferences]") {
    const std::string damaged =
        GENERATE(sample_settings().substr(0, 60), std::string(), std::string("[]"), std::string(100000, '['),
                 std::string(R"({"format": "bastide-settings", "version": 1, "values": 3})"),
                 std::string(R"({"format": "bastide-game", "version": 1, "values": {"best": 1}})"),
                 sample_settings() + std::string(max_record_bytes, ' '));
    const Scratch data;
    put(data / "settings.json", damaged);
    Preferences preferences(data.path);
    CHECK(preferences.read().empty());
    CHECK_THAT(preferences.fault().value(), Catch::Contains("settings.json"));

    CHECK_FALSE(preferences.store({"sound", true}));
    CHECK(Preferences(data.path).read() == ui::PreferenceValues{{"sound", true}});
    CHECK(contents(data / "settings-damaged.json") == damaged);
}

TEST_CASE("A newer version's settings are left alone, and a change holds until the program ends", "[preferences]") {
    const Scratch data;
    const std::string newer = R"({"format": "bastide-settings", "version": 2, "values": []})";
    put(data / "settings.json", newer);
    Preferences preferences(data.path);
    CHECK_THAT(preferences.store({"sound", false}).value(), Catch::Contains("newer"));
    CHECK(preferences.read() == ui::PreferenceValues{{"sound", false}});
    CHECK(contents(data / "settings.json") == newer);
}

}  // namespace bastide::shell
