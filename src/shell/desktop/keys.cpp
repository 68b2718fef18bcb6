#include "shell/desktop/keys.hpp"

#include <array>
#include <string_view>

#include "shell/desktop/system.hpp"

namespace bastide::shell {
namespace {

/// The keypad's digits, 1 to 9 and then 0, while Num Lock is off.
constexpr std::array<SDL_Keycode, 10> keypad_unlocked{SDLK_END,   SDLK_DOWN, SDLK_PAGEDOWN, SDLK_LEFT,   SDLK_UNKNOWN,
                                                      SDLK_RIGHT, SDLK_HOME, SDLK_UP,       SDLK_PAGEUP, SDLK_INSERT};
constexpr std::string_view digit_row = "1234567890";

constexpr bool within(int code, int first, int last) { return code >= first && code <= last; }

/// What the key says, or where that is no Latin letter or digit, what a Latin keyboard has in its place.
SDL_Keycode latin_keycode(const SDL_Keysym& key) {
    const SDL_Scancode place = key.scancode;
    if (within(key.sym, SDLK_KP_1, SDLK_KP_0)) {
        const auto number = static_cast<std::size_t>(key.sym - SDLK_KP_1);
        return !has_num_lock || (key.mod & KMOD_NUM) != 0 ? digit_row[number] : keypad_unlocked[number];
    }
    if (key.sym == SDLK_MINUS || key.sym == SDLK_PLUS) return key.sym;
    // French and Czech keyboards have signs and accents on the unshifted digits.
    if (within(place, SDL_SCANCODE_1, SDL_SCANCODE_0) && !within(key.sym, SDLK_0, SDLK_9))
        return digit_row[place - SDL_SCANCODE_1];
    const bool other_script = key.sym == SDLK_UNKNOWN || within(key.sym, 0x100, 0x10FFFF);
    if (other_script && within(place, SDL_SCANCODE_A, SDL_SCANCODE_Z)) return SDLK_a + (place - SDL_SCANCODE_A);
    return key.sym;
}

std::optional<ui::Key> named_key(SDL_Keycode code) {
    switch (code) {
        case SDLK_TAB: return ui::Key::tab;
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return ui::Key::enter;
        case SDLK_SPACE: return ui::Key::space;
        case SDLK_ESCAPE: return ui::Key::escape;
        case SDLK_BACKSPACE: return ui::Key::backspace;
        case SDLK_DELETE: return ui::Key::erase;
        case SDLK_LEFT: return ui::Key::left;
        case SDLK_RIGHT: return ui::Key::right;
        case SDLK_UP: return ui::Key::up;
        case SDLK_DOWN: return ui::Key::down;
        case SDLK_HOME: return ui::Key::home;
        case SDLK_END: return ui::Key::end;
        case SDLK_PAGEUP: return ui::Key::page_up;
        case SDLK_PAGEDOWN: return ui::Key::page_down;
        case SDLK_F1: return ui::Key::f1;
        case SDLK_F5: return ui::Key::f5;
        case SDLK_F11: return ui::Key::f11;
        default: return std::nullopt;
    }
}

std::optional<char> character_of(SDL_Keycode code) {
    if (within(code, SDLK_a, SDLK_z) || within(code, SDLK_0, SDLK_9)) return static_cast<char>(code);
    if (code == SDLK_PERIOD) return '.';
    if (code == SDLK_PLUS || code == SDLK_EQUALS || code == SDLK_KP_PLUS) return '+';
    if (code == SDLK_MINUS || code == SDLK_KP_MINUS) return '-';
    return std::nullopt;
}

}  // namespace

std::optional<ui::KeyPressed> key_of(const SDL_KeyboardEvent& event, std::string_view typed) {
    const Uint16 held = event.keysym.mod;
    // Alt+Tab is the desktop's. AltGr types a character, and on Windows comes with a Ctrl that nobody pressed.
    if ((held & KMOD_ALT) != 0) return std::nullopt;

    // SDL calls the top row digits on every keyboard, so only its text tells a French - or a Swiss + from 6 and 1.
    const SDL_Keycode code = typed == "+" || typed == "-" ? typed.front() : latin_keycode(event.keysym);
    const std::optional<ui::Key> named = named_key(code);
    const std::optional<char> character = character_of(code);
    if (!named && !character) return std::nullopt;
    return ui::KeyPressed{.key = named.value_or(ui::Key::character),
                          .character = character.value_or('\0'),
                          .shift = (held & KMOD_SHIFT) != 0,
                          .control = (held & (KMOD_CTRL | KMOD_GUI)) != 0,
                          .repeat = event.repeat != 0};
}

bool asks_to_paste(const SDL_KeyboardEvent& event) {
    const std::optional<ui::KeyPressed> key = key_of(event);
    return (key && key->control && key->character == 'v') ||
           (event.keysym.sym == SDLK_INSERT && (event.keysym.mod & KMOD_SHIFT) != 0);
}

}  // namespace bastide::shell
