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

/// How a window stands. Its size is in points, and is the one that it has when neither maximised nor full screen.
struct Placing {
    std::optional<ui::Size> size;  ///< With none, it takes what suits the display.
    bool maximised = false;
    bool full_screen = false;
    friend bool operator==(const Placing&, const Placing&) = default;
};

/// The program's one window, with its renderer. SDL's video runs for as long as it lives.
class Window {
public:
    /// The error is a sentence for the terminal.
    static Result<Window, std::string> open(std::optional<ui::Size> size = std::nullopt);
    /// As it was left, as far as today's display has room for that and the window's frame.
    static Result<Window, std::string> open_as(const Placing& placing);

    SDL_Renderer* renderer() const { return renderer_.get(); }
    SDL_Window* native() const { return window_.get(); }
    ui::Resized size() const;
    /// Has no size while it is maximised.
    Placing placing() const;

    /// Shrinks an ordinary window until its frame is on the display too.
    void fit_to_display();
    void set_icon(paint::Fonts& fonts);
    void toggle_full_screen();
    /// Turns the input method on beside a field, given in pixels, or with none turns it off.
    void want_text(std::optional<ui::Rect> field);
    bool is_typing() const { return is_typing_; }
    /// Call when SDL's queue has been emptied.
    void note_events_taken() const;

private:
    struct Close {
        void operator()(SDL_Window* window) const;
        void operator()(SDL_Renderer* renderer) const;
    };
    Window() = default;

    std::unique_ptr<SDL_Window, Close> window_;
    std::unique_ptr<SDL_Renderer, Close> renderer_;
    std::optional<ui::Size> size_before_full_screen_;
    bool is_typing_ = false;
};

/// Makes the window's loop draw another frame. Any thread may call it.
void wake_window();
/// Of the SDL event by which it does so.
std::uint32_t wake_event_type();

}  // namespace bastide::shell
