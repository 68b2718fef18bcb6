#pragma once

#include <algorithm>
#include <optional>

#include "ui/input.hpp"

namespace bastide::shell {

/// Says when to draw: at once after a change, but at most about 60 times a second, and never for nothing.
class Pacer {
public:
    static constexpr ui::Seconds frame_time = 0.016;

    void note_change() { changed_ = true; }
    void note_frame(ui::Seconds now) {
        earliest_ = now + frame_time;
        changed_ = false;
    }

    /// `wanted` is when the interface would like its next frame.
    std::optional<ui::Seconds> due(std::optional<ui::Seconds> wanted) const {
        if (changed_) return earliest_;
        return wanted ? std::optional(std::max(*wanted, earliest_)) : std::nullopt;
    }

private:
    bool changed_ = true;
    ui::Seconds earliest_ = 0;
};

}  // namespace bastide::shell
