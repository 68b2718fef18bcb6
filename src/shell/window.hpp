#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "bastide/result.hpp"
#include "paint/fonts.hpp"
#include "ui/input.hpp"

struct SDL_Renderer;
struct SDL_Window;

namespace bastide::shell {

/// The size to open at on a display with this much room, both in points of the window system.
ui::Size first_size(ui::Size room);

/// The program's one window, with its renderer. SDL's video runs for as long as it lives.
class Window {
public:
    /// The error is a sentence for the terminal. Without a `size`, the window takes what suits the display.
    static Result<Window, std::string> open(std::optional<ui::Size> size = std::nullopt);

    SDL_Renderer* renderer() const { return renderer_.get(); }
    ui::Resized size() const;

    void set_icon(paint::Fonts& fonts);
    void toggle_full_screen();
    /// Turns the input method on beside a field, given in pixels, or with none turns it off.
    void want_text(std::optional<ui::Rect> field) const;

private:
    struct Close {
        void operator()(SDL_Window* window) const;
        void operator()(SDL_Renderer* renderer) const;
    };
    Window() = default;

    std::unique_ptr<SDL_Window, Close> window_;
    std::unique_ptr<SDL_Renderer, Close> renderer_;
};

/// Makes the window's loop draw another frame. Any thread may call it.
void wake_window();
/// Of the SDL event by which it does so.
std::uint32_t wake_event_type();

}  // namespace bastide::shell
