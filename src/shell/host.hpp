#pragma once

#include "ui/effect.hpp"

namespace bastide::shell {

/// A file on its way out to the user.
struct Handout {
    std::string stem;  ///< Safe as a file's name.
    std::string_view extension;
    std::string bytes;
};

/// What the loop needs of the system that it runs on: a desktop's window, or a browser's page.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Says whether the frame went on show. One that lacks a tile does not, and the host asks for another.
    virtual bool draw(const ui::Scene& scene) = 0;
    virtual void play(const ui::PlaySound& sound) = 0;
    /// Turns the keyboard for text on beside a field, given in pixels, or with none turns it off.
    virtual void want_text(std::optional<ui::Rect> field) = 0;
    virtual void toggle_full_screen() = 0;
    virtual void copy_text(const std::string& text) = 0;
    /// Only a browser has a way to a screen reader.
    virtual void announce(const std::string& /*text*/) {}

    /// None if the user thinks better of it.
    virtual std::optional<ui::Exported> hand_out(const Handout& file) = 0;
    /// None if the user chooses none, or if they will come later, as a drop does.
    virtual std::vector<ui::FileText> ask_for_files(bool several) = 0;
    /// None if it will come later.
    virtual std::optional<ui::Pasted> paste() = 0;
};

}  // namespace bastide::shell
