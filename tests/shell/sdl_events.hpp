// Events as SDL makes them, and a window for them that needs no display.
#pragma once

#include <SDL.h>

#include <catch2/catch.hpp>

#include "shell/desktop/window.hpp"

namespace bastide::shell {

inline Window open_unseen_window() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    auto window = Window::open(ui::Size{1024, 640});
    if (!window) FAIL(window.error());
    return std::move(*window);
}

inline SDL_Event key_event(SDL_Keycode code, SDL_Scancode place = SDL_SCANCODE_UNKNOWN, Uint16 held = KMOD_NONE) {
    return {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = code, .mod = held}}};
}

/// `x` and `y` are parts of the window, from 0 to 1.
inline SDL_Event finger_event(SDL_EventType type, SDL_FingerID finger, float x, float y) {
    return {.tfinger = {.type = type, .touchId = 1, .fingerId = finger, .x = x, .y = y}};
}

inline SDL_Event window_event(SDL_WindowEventID what) {
    return {.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}};
}

inline SDL_Event drop_event(const char* path) { return {.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}}; }

}  // namespace bastide::shell
