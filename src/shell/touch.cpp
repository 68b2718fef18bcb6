#include "shell/touch.hpp"

#include <algorithm>

namespace bastide::shell {

std::vector<ui::Input> Touch::press(FingerId finger, ui::Point at) {
    std::erase_if(fingers_, [&](const Finger& down) { return down.id == finger; });
    fingers_.push_back({finger, at});
    pinching_ = fingers_.size() > 1;
    if (pinching_) return {ui::PointerGone{}};
    return {ui::PointerMoved{at}, ui::PointerPressed{.at = at, .is_finger = true}};
}

std::vector<ui::Input> Touch::move(FingerId finger, ui::Point to) {
    const auto moved = std::ranges::find(fingers_, finger, &Finger::id);
    if (moved == fingers_.end()) return {};
    const ui::Point from = moved->at;
    moved->at = to;
    if (!pinching_) return {ui::PointerMoved{to}};

    const auto place = moved - fingers_.begin();
    if (fingers_.size() < 2 || place > 1) return {};
    const ui::Point other = fingers_[1 - place].at;
    // Fingers this close together are one blob to the screen, and the ratio of their distances is noise.
    constexpr float least_span = 16;
    const float factor = std::max((to - other).length(), least_span) / std::max((from - other).length(), least_span);
    return {ui::Pinched{lerp(to, other, 0.5F), factor, (to - from) * 0.5F}};
}

std::vector<ui::Input> Touch::lift(FingerId finger, ui::Point at) {
    const bool was_down = std::erase_if(fingers_, [&](const Finger& down) { return down.id == finger; }) > 0;
    if (!was_down || pinching_) return {};
    return {ui::PointerReleased{at}, ui::PointerGone{}};
}

}  // namespace bastide::shell
