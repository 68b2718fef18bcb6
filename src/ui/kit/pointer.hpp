#pragma once

#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// Turns presses and movements into clicks and drags, and sends each to a control, a scroll area or the screen.
class Pointer {
public:
    /// What one input is routed by.
    struct Target {
        App& app;
        Screen& screen;
        const Page& page;
    };

    void move(Target target, Point to);
    void press(Target target, Point at, Button button, bool shift);
    void release(Target target, Point at, Button button);
    void wheel(Target target, Point at, float notches, std::optional<Point> slid);
    void vanish(Target target);
    /// The page changed under a pointer that did not move.
    void look_again(const Page& page);

    const std::string& hovered() const { return hovered_; }
    std::string pressed() const { return press_ && press_->control == hovered_ ? hovered_ : ""; }

private:
    struct Press {
        Point start;
        Button button = Button::primary;
        std::string control;
        bool blocked = false;
        bool dragging = false;
        bool scrolled = false;
    };
    struct Click {
        Point at;
        Seconds when = -1e9;
        std::string control;
    };

    void drag(Target target, Point from, Point to);

    std::optional<Point> at_;
    std::string hovered_;
    std::optional<Press> press_;
    Click last_click_;
};

}  // namespace bastide::ui
