#pragma once

#include <chrono>
#include <deque>

#include "paint/screen_painter.hpp"
#include "shell/events.hpp"
#include "shell/pacer.hpp"
#include "shell/sound/speaker.hpp"
#include "shell/storage/storage.hpp"
#include "shell/thinker.hpp"
#include "shell/window.hpp"
#include "ui/app.hpp"

namespace bastide::shell {

/// The interface at work in a window: events go in, effects are carried out, and frames are drawn.
/// A move is on disk before the frame that shows it, so what was seen is never lost.
class Loop {
public:
    Loop(Window& window, paint::Fonts& fonts, Storage& storage, ui::Launch launch);

    /// Sleeps until there is something to do, for a second at most, and does it. Says whether it drew a frame.
    bool advance();
    const ui::App& app() const { return app_; }
    bool has_quit() const { return quit_; }
    /// Whether nothing more will be drawn until the player does something.
    bool is_at_rest() const;

private:
    ui::Seconds now() const;
    std::optional<ui::Seconds> frame_due() const;
    void wait() const;
    void take_events();
    void note(const SDL_Event& event);
    void follow_size();
    bool draw();

    /// Also carries out all that follows from it.
    void send(ui::Input input);
    void carry_out(const ui::Effect& effect);

    Window& window_;
    paint::Fonts& fonts_;
    Storage& storage_;
    ui::App app_;
    paint::ScreenPainter painter_;
    Speaker speaker_;
    Thinker thinker_{wake_window};
    EventReader reader_;
    Pacer pacer_;
    std::deque<ui::Input> inbox_;
    ui::Resized size_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    bool visible_ = true;
    bool painter_failed_ = false;
    bool quit_ = false;
};

}  // namespace bastide::shell
