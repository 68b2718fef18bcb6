// Opening and saving, with a script in the place of the desktop's dialog.
#include "table_in_window.hpp"

namespace bastide::shell {
namespace {

struct TableWithDialog : TableInWindow {
    /// With no path, the user cancels.
    void answer_with(const fs::path& path) {
        put(data / "zenity", "#!/bin/sh\nprintf '%s\\n' \"$@\" >'" + (data / "asked").string() + "'\n" +
                                 (path.empty() ? "exit 1\n" : "echo '" + path.string() + "'\n"));
        fs::permissions(data / "zenity", fs::perms::owner_all);
    }
    void press_with_control(SDL_Keycode code) { send({key_event(code, SDL_SCANCODE_UNKNOWN, KMOD_LCTRL)}); }
};

}  // namespace

TEST_CASE_METHOD(TableWithDialog, "Ctrl+S saves a copy where the dialog says", "[dialogs]") {
    play_a_turn();
    const std::string record = write_game(newest_save());
    answer_with("");
    press_with_control(SDLK_s);
    CHECK_THAT(contents(data / "asked"), Catch::Contains("--save") && Catch::Contains("Ada and Ben.bastide"));
    CHECK_FALSE(fs::exists(data / "Ada and Ben.bastide"));

    put(data / "stick/Zoë 李.bastide", "old");
    answer_with(data / "stick/Zoë 李");
    press_with_control(SDLK_s);
    CHECK(contents(data / "stick/Zoë 李.bastide") == "old");
    CHECK(contents(data / "stick/Zoë 李-2.bastide") == record);
}

TEST_CASE_METHOD(TableWithDialog, "Ctrl+O opens what the dialog says", "[dialogs]") {
    put(data / "friend.bastide", write_game(*Game::open({.players = {{"Clémence", Colour::green}}})));
    answer_with(data / "friend.bastide");
    press_with_control(SDLK_o);
    CHECK_THAT(text_in(loop), Catch::Contains("Clémence"));
}

TEST_CASE_METHOD(TableWithDialog, "A dialog may give several files", "[dialogs]") {
    answer_with("/a|b.txt\n/Zoë.txt");
    const auto paths = ask_for_paths({.several = true}, nullptr, [] { return true; });
    CHECK(*paths == Paths{"/a|b.txt", "/Zoë.txt"});
    CHECK_THAT(contents(data / "asked"), Catch::Contains("--multiple"));
}

TEST_CASE_METHOD(TableWithDialog, "With no dialog, a copy goes to the documents, and opening says how", "[dialogs]") {
    press_with_control(SDLK_s);
    CHECK(read_game(contents(data / "Ada and Ben.bastide")));
    press_with_control(SDLK_o);
    CHECK_THAT(text_in(loop), Catch::Contains("no file dialog"));
}

}  // namespace bastide::shell
