#pragma once

#include "paint/screen_painter.hpp"
#include "shell/desktop/dialogs.hpp"
#include "shell/desktop/events.hpp"
#include "shell/desktop/speaker.hpp"
#include "shell/desktop/window.hpp"
#include "shell/loop.hpp"

namespace bastide::shell {

/// The loop in a window of SDL's.
class Desktop : private Host {
public:
    /// File dialogs start in `documents`, and on a desktop that has none, files go straight there.
    Desktop(Window& window, paint::Fonts& fonts, Storage& storage, Path documents, ui::Launch launch);

    /// Sleeps until there is something to do, for a second at most, and does it. Says whether it drew a frame.
    bool advance();

    Loop& loop() { return loop_; }
    const ui::App& app() const { return loop_.app(); }
    bool has_quit() const { return is_terminated_ || loop_.has_quit(); }
    /// Whether nothing more will be drawn until the player does something.
    bool is_at_rest() const;

private:
    bool draw(const ui::Scene& scene) override;
    void play(const ui::PlaySound& sound) override { speaker_.play(sound); }
    void want_text(std::optional<ui::Rect> field) override { window_.want_text(field); }
    void toggle_full_screen() override { window_.toggle_full_screen(); }
    void copy_text(const std::string& text) override;
    std::optional<ui::Exported> hand_out(const Handout& file) override;
    std::vector<ui::FileText> ask_for_files(bool several) override;
    std::optional<ui::Pasted> paste() override;

    void wait() const;
    void note(const SDL_Event& event);
    void follow_size();
    Result<Paths, NoFile> ask_for(const FileQuestion& question);
    bool stay_alive_behind_dialog();

    Window& window_;
    Path folder_;  ///< Where the last dialog ended.
    paint::ScreenPainter painter_;
    Speaker speaker_;
    EventReader reader_;
    Loop loop_;
    ui::Resized size_;
    bool visible_ = true;
    bool painter_failed_ = false;
    bool is_terminated_ = false;
};

}  // namespace bastide::shell
