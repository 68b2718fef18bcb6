// The whole shell round the real interface, in a window of SDL's that needs no display.
#pragma once

#include "scratch.hpp"
#include "sdl_events.hpp"
#include "shell/desktop/desktop.hpp"

namespace bastide::shell {

using Frame = std::vector<std::uint32_t>;

/// Every line of text in the window.
inline std::string text_in(const Desktop& loop) {
    std::string all;
    for (const ui::Shape& shape : view(loop.app()).shapes)
        if (const auto* line = std::get_if<ui::Text>(&shape)) all += line->text + ' ';
    return all;
}

struct TableInWindow {
    TableInWindow() { settle(); }

    /// Runs until nothing moves, and says how many frames that took.
    int settle() {
        int frames = 0;
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
        do {
            frames += static_cast<int>(loop.advance());
            if (std::chrono::steady_clock::now() > deadline) FAIL("The window never came to rest");
        } while (!loop.is_at_rest() && !loop.has_quit());
        return frames;
    }

    int send(std::initializer_list<SDL_Event> events) {
        for (SDL_Event event : events) REQUIRE(SDL_PushEvent(&event) == 1);
        return settle();
    }

    void play_a_turn() { send({key_event(SDLK_TAB), key_event(SDLK_RETURN), key_event(SDLK_RETURN)}); }

    Frame frame() const {
        const auto [width, height] = window.size().pixels;
        Frame pixels(static_cast<std::size_t>(width * height));
        REQUIRE(SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_RGB888, pixels.data(),
                                     static_cast<int>(width) * 4) == 0);
        return pixels;
    }
    bool shows(const Frame& expected) const { return frame() == expected; }

    void wipe() const {
        SDL_SetRenderDrawColor(window.renderer(), 255, 0, 255, 255);
        SDL_RenderClear(window.renderer());
    }

    Game newest_save() {
        const ui::GamesListed listed = Library(data.path).list({0, 1});
        REQUIRE(listed.total > 0);
        return *read_game(listed.games[0].file.text);
    }

    Scratch data;
    Variable programs{"PATH", data.path};  // so that no real dialog opens
    Window window = open_unseen_window();
    paint::Fonts fonts = std::move(*paint::Fonts::load());
    Storage storage{data.path};
    Desktop loop{window, fonts, storage, data.path, {.game = new_game_for_two()}};
};

}  // namespace bastide::shell
