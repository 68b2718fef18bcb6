#pragma once

#include "paint/compositor.hpp"
#include "shell/loop.hpp"

namespace bastide::shell {

/// The loop in a page, which calls it for each event and each frame.
class Browser : private Host {
public:
    Browser(paint::Fonts fonts, ui::Language language, std::uint64_t entropy);

    Loop& loop() { return loop_; }

private:
    bool draw(const ui::Scene& scene) override;
    void play(const ui::PlaySound& sound) override;
    /// The page raises the keyboard when the focus of the `Reading` is on a field.
    void want_text(std::optional<ui::Rect> /*field*/) override {}
    void toggle_full_screen() override;
    /// A field in the page copies for itself.
    void copy_text(const std::string& text) override;
    void announce(const std::string& text) override;
    std::optional<ui::Exported> hand_out(const Handout& file) override;
    std::vector<ui::FileText> ask_for_files(bool several) override;
    std::optional<ui::Pasted> paste() override;

    paint::Fonts fonts_;
    paint::Compositor compositor_;
    paint::Image frame_;
    Storage storage_{"bastide"};
    Loop loop_;
};

}  // namespace bastide::shell
