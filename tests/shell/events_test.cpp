#include "shell/desktop/events.hpp"

#include "scratch.hpp"
#include "sdl_events.hpp"
#include "shell/desktop/keys.hpp"
#include "shell/desktop/window.hpp"
#include "shell/pacer.hpp"

namespace bastide::shell {
namespace {

constexpr ui::Resized dense_window{{2000, 1000}, 2};

char character_for(SDL_Keycode code, SDL_Scancode place, Uint16 held = KMOD_NONE) {
    return key_of(key_event(code, place, held).key).value_or(ui::KeyPressed{}).character;
}

template <class Wanted>
Wanted only(const std::vector<ui::Input>& inputs) {
    REQUIRE(inputs.size() == 1);
    REQUIRE(std::holds_alternative<Wanted>(inputs[0]));
    return std::get<Wanted>(inputs[0]);
}

}  // namespace

TEST_CASE("A key is what its cap says, or in another script what a Latin keyboard has there", "[keys]") {
    CHECK(character_for(SDLK_z, SDL_SCANCODE_Y) == 'z');       // German
    CHECK(character_for(U'к', SDL_SCANCODE_R) == 'r');         // Russian
    CHECK(character_for(U'é', SDL_SCANCODE_2) == '2');         // French
    CHECK(character_for(SDLK_COMMA, SDL_SCANCODE_W) == '\0');  // Dvorak
    CHECK(character_for(SDLK_EQUALS, SDL_SCANCODE_EQUALS) == '+');
}

TEST_CASE("On the top row, which SDL calls digits, a key that types + or - zooms", "[keys]") {
    const auto [code, place, held, typed, meant] =
        GENERATE(table<SDL_Keycode, SDL_Scancode, Uint16, const char*, char>({
            {SDLK_6, SDL_SCANCODE_6, KMOD_NONE, "-", '-'},    // French
            {SDLK_6, SDL_SCANCODE_6, KMOD_LSHIFT, "6", '6'},  // French
            {SDLK_2, SDL_SCANCODE_2, KMOD_NONE, "é", '2'},    // French
            {SDLK_1, SDL_SCANCODE_1, KMOD_LSHIFT, "+", '+'},  // Swiss
        }));
    const Window window = open_unseen_window();
    SDL_Event text{.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(text.text.text, typed, sizeof text.text.text);
    REQUIRE(SDL_PushEvent(&text) == 1);
    CHECK(only<ui::KeyPressed>(EventReader().read(key_event(code, place, held), dense_window)).character == meant);
}

TEST_CASE("The keypad has digits or arrows, as Num Lock says", "[keys]") {
    CHECK(character_for(SDLK_KP_4, SDL_SCANCODE_KP_4, KMOD_NUM) == '4');
    CHECK(character_for(SDLK_KP_0, SDL_SCANCODE_KP_0, KMOD_NUM) == '0');
    CHECK(key_of(key_event(SDLK_KP_4).key).value().key == ui::Key::left);
    CHECK(key_of(key_event(SDLK_KP_ENTER).key).value().key == ui::Key::enter);
    CHECK(character_for(SDLK_KP_MINUS, SDL_SCANCODE_KP_MINUS) == '-');
}

TEST_CASE("Command counts as Ctrl, a held key says so, and Alt+Tab is not ours", "[keys]") {
    SDL_Event undo = key_event(SDLK_z, SDL_SCANCODE_Z, KMOD_LGUI | KMOD_RSHIFT);
    undo.key.repeat = 1;
    const ui::KeyPressed key = key_of(undo.key).value();
    CHECK((key.control && key.shift && key.repeat));
    CHECK_FALSE(key_of(key_event(SDLK_TAB, SDL_SCANCODE_TAB, KMOD_LALT).key));
}

TEST_CASE("The mouse is reported in pixels", "[events]") {
    EventReader reader;
    SDL_Event click{.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 30, .y = 40}};
    const auto pressed = only<ui::PointerPressed>(reader.read(click, dense_window));
    CHECK(pressed.at == ui::Point{60, 80});
    CHECK(pressed.button == ui::Button::secondary);

    const SDL_Event wheel{.wheel = {.type = SDL_MOUSEWHEEL, .direction = SDL_MOUSEWHEEL_FLIPPED, .preciseY = 0.25F}};
    const auto scrolled = only<ui::Scrolled>(reader.read(wheel, dense_window));
    CHECK(scrolled.at == ui::Point{60, 80});
    CHECK(scrolled.notches == 0.25F);

    click.button.which = SDL_TOUCH_MOUSEID;
    CHECK(reader.read(click, dense_window).empty());
    only<ui::PointerGone>(reader.read(window_event(SDL_WINDOWEVENT_LEAVE), dense_window));
}

TEST_CASE("One finger is a pointer, and two pinch", "[events]") {
    const Window window = open_unseen_window();
    EventReader reader;
    const auto finger = [&](SDL_EventType type, int id, float x) {
        return reader.read(finger_event(type, id, x, 0.5F), dense_window);
    };
    CHECK(std::get<ui::PointerPressed>(finger(SDL_FINGERDOWN, 1, 0.25F).back()).at == ui::Point{500, 500});

    SECTION("it drags and lifts") {
        CHECK(only<ui::PointerMoved>(finger(SDL_FINGERMOTION, 1, 0.5F)).at.x == 1000);
        const std::vector<ui::Input> lifted = finger(SDL_FINGERUP, 1, 0.5F);
        CHECK(std::holds_alternative<ui::PointerReleased>(lifted.front()));
        CHECK(std::holds_alternative<ui::PointerGone>(lifted.back()));
    }
    SECTION("a pinch ends in no click") {
        only<ui::PointerGone>(finger(SDL_FINGERDOWN, 2, 0.5F));
        const auto pinched = only<ui::Pinched>(finger(SDL_FINGERMOTION, 2, 0.75F));
        CHECK(pinched.factor == 2);
        CHECK(pinched.centre == ui::Point{1000, 500});
        CHECK(pinched.moved == ui::Point{250, 0});
        CHECK(finger(SDL_FINGERUP, 1, 0.25F).empty());
        CHECK(finger(SDL_FINGERMOTION, 2, 0.5F).empty());
        CHECK(finger(SDL_FINGERUP, 2, 0.5F).empty());
        CHECK(std::holds_alternative<ui::PointerPressed>(finger(SDL_FINGERDOWN, 3, 0.5F).back()));
    }
}

TEST_CASE("Frames come after a change or when wanted, and never too soon", "[pacer]") {
    Pacer pacer;
    CHECK(pacer.due(std::nullopt) == 0);
    pacer.note_frame(10);
    CHECK_FALSE(pacer.due(std::nullopt));
    CHECK(pacer.due(12) == 12);
    CHECK(pacer.due(10) == 10 + Pacer::frame_time);
    pacer.note_change();
    CHECK(pacer.due(12) == 10 + Pacer::frame_time);
}

TEST_CASE("The window opens at a size that suits the display", "[window]") {
    CHECK(first_size({800, 600}) == ui::Size{800, 600});
    CHECK(first_size({1280, 720}) == ui::Size{1280, 720});
    CHECK(first_size({1366, 768}) == ui::Size{1280, 720});
    CHECK(first_size({1920, 1080}) == ui::Size{1632, 918});
    CHECK(first_size({5120, 1440}) == ui::Size{2176, 1224});
}

}  // namespace bastide::shell
