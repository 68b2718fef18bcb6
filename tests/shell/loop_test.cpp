#include "table_in_window.hpp"

namespace bastide::shell {

TEST_CASE_METHOD(TableInWindow, "An idle table draws nothing, and a lost picture is drawn again", "[loop]") {
    const Frame table = frame();
    CHECK(send({window_event(SDL_WINDOWEVENT_MOVED), key_event(SDLK_LSHIFT)}) == 0);
    for (const SDL_Event& loss : {window_event(SDL_WINDOWEVENT_EXPOSED), SDL_Event{.type = SDL_RENDER_TARGETS_RESET},
                                  SDL_Event{.type = SDL_RENDER_DEVICE_RESET}}) {
        wipe();
        REQUIRE_FALSE(shows(table));
        send({loss});
        CHECK(shows(table));
    }
}

TEST_CASE_METHOD(TableInWindow, "A minimised game draws nothing, yet plays and saves", "[loop]") {
    const Frame before = frame();
    CHECK(send({window_event(SDL_WINDOWEVENT_MINIMIZED), key_event(SDLK_TAB), key_event(SDLK_RETURN),
                key_event(SDLK_RETURN)}) == 0);
    CHECK(newest_save().now() == 2);
    CHECK(shows(before));
    CHECK(send({window_event(SDL_WINDOWEVENT_RESTORED)}) > 0);
    CHECK_FALSE(shows(before));
}

TEST_CASE_METHOD(TableInWindow, "The game goes on in a window of any size", "[loop]") {
    SDL_Window* native = SDL_RenderGetWindow(window.renderer());
    SDL_SetWindowMinimumSize(native, 1, 1);
    for (const auto& [width, height] : {std::pair{1, 1}, {16384, 20}, {30, 1500}, {1100, 700}}) {
        SDL_SetWindowSize(native, width, height);
        CHECK(settle() > 0);
        CHECK(window.size().pixels == ui::Size{static_cast<float>(width), static_cast<float>(height)});
    }
    play_a_turn();
    CHECK(newest_save().now() == 2);
}

TEST_CASE_METHOD(TableInWindow, "A tap lays the tile", "[loop]") {
    // The last meadow left of the panel is the start tile's south-east corner.
    const Frame pixels = frame();
    const auto [width, height] = window.size().pixels;
    ui::Point corner;
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        const std::size_t x = at % static_cast<std::size_t>(width);
        const std::size_t y = at / static_cast<std::size_t>(width);
        const bool green = (pixels[at] >> 8 & 0xFF) > (pixels[at] >> 16 & 0xFF) + 15;
        if (green && x < width * 0.7F) corner = {static_cast<float>(x), static_cast<float>(y)};
    }
    const ui::Point south = corner + ui::Point{-30, 50};
    send({finger_event(SDL_FINGERDOWN, 1, south.x / width, south.y / height),
          finger_event(SDL_FINGERUP, 1, south.x / width, south.y / height), key_event(SDLK_RETURN)});
    CHECK(newest_save().record().moves.at(0).cell == Cell{0, 1});
}

TEST_CASE_METHOD(TableInWindow, "Fingers pan and zoom the board without laying a tile", "[loop]") {
    const Frame before = frame();
    send({finger_event(SDL_FINGERDOWN, 1, 0.1F, 0.3F), finger_event(SDL_FINGERMOTION, 1, 0.15F, 0.3F),
          finger_event(SDL_FINGERUP, 1, 0.15F, 0.3F)});
    const Frame panned = frame();
    CHECK_FALSE(shows(before));
    send({finger_event(SDL_FINGERDOWN, 1, 0.3F, 0.5F), finger_event(SDL_FINGERDOWN, 2, 0.5F, 0.5F),
          finger_event(SDL_FINGERMOTION, 2, 0.45F, 0.5F), finger_event(SDL_FINGERUP, 1, 0.3F, 0.5F),
          finger_event(SDL_FINGERUP, 2, 0.45F, 0.5F)});
    CHECK_FALSE(shows(panned));
    play_a_turn();
    CHECK(newest_save().now() == 2);
}

TEST_CASE_METHOD(TableInWindow, "A dropped record opens, and is never written to", "[loop]") {
    const std::string record = write_game(*Game::open({.players = {{"Clémence", Colour::green}}, .seed = 3}));
    put(data / "dropped.json", record);
    send({drop_event((data / "no such file").c_str()), drop_event((data / "dropped.json").c_str())});
    play_a_turn();
    CHECK(newest_save().players().at(0).name == "Clémence");
    CHECK(contents(data / "dropped.json") == record);
}

TEST_CASE_METHOD(TableInWindow, "Damaged settings are reported in the window", "[loop]") {
    put(data / "settings.json", "{\n\"values\": {},\n}");
    const Desktop again(window, fonts, storage, data.path, {});
    CHECK_THAT(text_in(again), Catch::Contains("default settings") && Catch::Contains("line 2: there is a comma"));
}

TEST_CASE_METHOD(TableInWindow, "The shell's own messages follow the language setting", "[loop]") {
    put(data / "settings.json", "{");
    Desktop german(window, fonts, storage, data.path, {.preferences = {{"language", std::string("de")}}});
    CHECK_THAT(text_in(german), Catch::Contains("Standardeinstellungen"));

    SDL_Event folder = drop_event(data.path.c_str());
    REQUIRE(SDL_PushEvent(&folder) == 1);
    while (!german.advance()) continue;
    CHECK_THAT(text_in(german), Catch::Contains("Das ist ein Ordner"));
}

TEST_CASE("A paste is one line of plain text in a text field, and whole elsewhere", "[events]") {
    Window window = open_unseen_window();
    SDL_SetClipboardText("Anne\r\nMarie\x1b\r\n");
    const auto paste = [&] {
        return EventReader().read(key_event(SDLK_v, SDL_SCANCODE_V, KMOD_LCTRL), window.size(), window.is_typing());
    };
    CHECK(std::get<ui::Pasted>(paste().at(0)).text == "Anne\r\nMarie\x1b\r\n");
    window.want_text(ui::Rect{10, 10, 100, 20});
    CHECK(std::get<ui::TextTyped>(paste().at(0)).text == "Anne Marie\uFFFD");
}

}  // namespace bastide::shell
