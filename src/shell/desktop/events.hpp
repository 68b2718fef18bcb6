#pragma once

#include <SDL_events.h>

#include <vector>

#include "shell/storage/disk.hpp"
#include "shell/touch.hpp"
#include "ui/input.hpp"

namespace bastide::shell {

ui::Pasted read_clipboard();
/// One that the player dropped or picked, under its name without the folder.
ui::FileText read_chosen_file(const Path& path);

/// Turns what the player does into the interface's `Input`.
class EventReader {
public:
    /// `window` is the present size, by which points of the window system become pixels.
    /// Frees the text that an event owns, as SDL expects of whoever takes the event.
    std::vector<ui::Input> read(const SDL_Event& event, const ui::Resized& window, bool is_typing = false);

private:
    std::vector<ui::Input> read_button(const SDL_MouseButtonEvent& event, float density);
    std::vector<ui::Input> read_finger(const SDL_TouchFingerEvent& event, ui::Size pixels);
    std::vector<ui::Input> read_window(const SDL_WindowEvent& event);

    ui::Point pointer_;
    Touch touch_;
};

}  // namespace bastide::shell
