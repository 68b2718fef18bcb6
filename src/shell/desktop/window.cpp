#include "shell/desktop/window.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "art/app_icon.hpp"
#include "paint/export.hpp"
#include "shell/desktop/system.hpp"
#include "ui/app/app.hpp"
#include "ui/words/say.hpp"

namespace bastide::shell {
namespace {

using ui::least_size;

/// The environment overrides each of these.
void set_hints() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Bastide");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // Closing may ask first, which a signal can't.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
}

/// A key's text says what is on its cap, but text input would let an input method swallow the game's keys. So text
/// is let through only once a key has come, which SDL sends just before its text.
int let_text_follow_key(void* /*unused*/, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN) SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return 0;
}

SDL_Rect usable_bounds() {
    SDL_Rect room{};
    const bool is_known = SDL_GetDisplayUsableBounds(0, &room) == 0 && SDL_RectEmpty(&room) == SDL_FALSE;
    return is_known ? room : SDL_Rect{0, 0, static_cast<int>(least_size.width), static_cast<int>(least_size.height)};
}

ui::Size room_on_display() {
    const SDL_Rect room = usable_bounds();
    return {static_cast<float>(room.w), static_cast<float>(room.h)};
}

int whole(float length) { return static_cast<int>(std::lround(length)); }

}  // namespace

ui::Size first_size(ui::Size room) {
    // Most of the display, so that it is plainly a window; but a small display has nothing to spare.
    const float height = std::min(std::max(room.height * 0.85F, 720.F), room.height);
    const float width = std::min(std::max(room.width * 0.85F, 1280.F), room.width);
    return {std::round(std::min(width, std::max(height * 16 / 9, least_size.width))), std::round(height)};
}

void Window::Close::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void Window::Close::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }

Result<Window, std::string> Window::open(std::optional<ui::Size> size) {
    const auto give_up = [](std::string why) {
        SDL_Quit();
        return why;
    };
    set_hints();
    choose_video();
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return give_up(ui::say("There is no display to open a window on. Start Bastide from a desktop ({reason})",
                               {{"reason", SDL_GetError()}}));
    SDL_AddEventWatch(let_text_follow_key, nullptr);

    const ui::Size room = room_on_display();
    const ui::Size first = size.value_or(first_size(room));
    Window window;
    window.window_.reset(SDL_CreateWindow("Bastide", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, whole(first.width),
                                          whole(first.height),
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
    if (!window.window_)
        return give_up(ui::say("The window could not be opened ({reason})", {{"reason", SDL_GetError()}}));
    window.renderer_.reset(SDL_CreateRenderer(window.window_.get(), -1, 0));
    if (!window.renderer_) return ui::say("The window cannot be drawn in ({reason})", {{"reason", SDL_GetError()}});

    SDL_SetWindowMinimumSize(window.window_.get(), whole(std::min(least_size.width, room.width)),
                             whole(std::min(least_size.height, room.height)));
    window.want_text(std::nullopt);
    SDL_ShowWindow(window.window_.get());
    return window;
}

Result<Window, std::string> Window::open_as(const Placing& placing) {
    auto window = open(placing.size);
    if (!window) return window;
    window->fit_to_display();
    if (placing.maximised) SDL_MaximizeWindow(window->native());
    if (placing.full_screen) window->toggle_full_screen();
    // The colour of the table, until a frame has all its tiles.
    SDL_SetRenderDrawColor(window->renderer(), 0x36, 0x22, 0x16, 0xFF);
    SDL_RenderClear(window->renderer());
    SDL_RenderPresent(window->renderer());
    return window;
}

// Only a window that is on show is told how large its title bar is, and that comes as an event.
void Window::fit_to_display() {
    SDL_PumpEvents();
    if (placing().maximised || placing().full_screen) return;
    int top = 0, left = 0, bottom = 0, right = 0, width = 0, height = 0;
    SDL_GetWindowBordersSize(native(), &top, &left, &bottom, &right);
    SDL_GetWindowSize(native(), &width, &height);
    const SDL_Rect display = usable_bounds();
    const SDL_Rect room{display.x + left, display.y + top, display.w - left - right, display.h - top - bottom};
    if (width <= room.w && height <= room.h) return;
    width = std::min(width, room.w);
    height = std::min(height, room.h);
    SDL_SetWindowMinimumSize(native(), std::min(whole(least_size.width), room.w),
                             std::min(whole(least_size.height), room.h));
    SDL_SetWindowSize(native(), width, height);
    SDL_SetWindowPosition(native(), room.x + (room.w - width) / 2, room.y + (room.h - height) / 2);
}

Placing Window::placing() const {
    const Uint32 flags = SDL_GetWindowFlags(native());
    Placing now{.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0, .full_screen = (flags & SDL_WINDOW_FULLSCREEN) != 0};
    int width = 0, height = 0;
    SDL_GetWindowSize(native(), &width, &height);
    if (!now.maximised) now.size = {static_cast<float>(width), static_cast<float>(height)};
    if (now.full_screen) now.size = size_before_full_screen_;
    return now;
}

ui::Resized Window::size() const {
    int points = 0;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_.get(), &points, nullptr);
    SDL_GetWindowSizeInPixels(window_.get(), &width, &height);
    const ui::Size pixels{static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
    return {pixels, pixels.width / static_cast<float>(std::max(points, 1))};
}

void Window::set_icon(paint::Fonts& fonts) {
    ui::Scene scene{.size = {art::app_icon_side, art::app_icon_side}};
    for (const art::IconLayer& layer : art::app_icon())
        scene.shapes.emplace_back(ui::Sprite{layer.picture, {layer.left, layer.top, layer.side, layer.side}});
    auto icon = paint::to_pixels(scene, fonts);
    if (!icon) return;
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(icon->colours.data(), icon->width, icon->height, 32,
                                                              icon->width * 4, SDL_PIXELFORMAT_RGBA32);
    if (surface == nullptr) return;
    SDL_SetWindowIcon(window_.get(), surface);
    SDL_FreeSurface(surface);
}

void Window::toggle_full_screen() {
    const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    size_before_full_screen_ = placing().size;
    if (SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0)
        SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "Full screen could not be switched: %s", SDL_GetError());
}

void Window::want_text(std::optional<ui::Rect> field) {
    is_typing_ = field.has_value();
    if (!field) {
        SDL_StopTextInput();
        return;
    }
    const float density = input_method_counts_pixels ? 1 : size().density;
    const SDL_Rect place{whole(field->x / density), whole(field->y / density), whole(field->width / density),
                         whole(field->height / density)};
    SDL_StartTextInput();
    SDL_SetTextInputRect(&place);  // Windows takes it only once the input method is on.
}

void Window::note_events_taken() const {
    // Turning text off drops what has come of it, and polling may stop short of the newest key.
    if (!is_typing_ && SDL_HasEvent(SDL_KEYDOWN) == SDL_FALSE) SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
}

std::uint32_t wake_event_type() {
    static const Uint32 type = SDL_RegisterEvents(1);
    return type;
}

void wake_window() {
    SDL_Event event{};
    event.type = wake_event_type();
    SDL_PushEvent(&event);
}

}  // namespace bastide::shell
