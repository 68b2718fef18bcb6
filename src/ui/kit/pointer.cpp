#include "ui/kit/pointer.hpp"

#include "ui/kit/focus.hpp"

namespace bastide::ui {
namespace {

constexpr float wobble = 9;  // a press that strays no further is still a click
constexpr Seconds double_click = 0.35;

const ScrollArea* scroll_area_at(const Page& page, Point point) {
    const auto area = std::ranges::find_if(page.scroll_areas(), [&](const ScrollArea& candidate) {
        return candidate.view.contains(point) && candidate.content_height > candidate.view.height;
    });
    return area == page.scroll_areas().end() ? nullptr : &*area;
}

void scroll(const ScrollArea& area, float by) { *area.offset = area.clamped(area.clamped(*area.offset) + by); }

}  // namespace

void Pointer::look_again(const Page& page) {
    const Control* control = at_ ? page.control_at(*at_) : nullptr;
    hovered_ = control != nullptr ? control->id : "";
}

void Pointer::move(Target target, Point to) {
    const Point from = std::exchange(at_, to).value_or(to);
    const std::string before = hovered_;
    look_again(target.page);
    if (press_) return drag(target, from, to);
    target.screen.on_gesture(target.app,
                             {target.page.is_blocked(to) ? Gesture::Kind::leave : Gesture::Kind::hover, to});
    const Control* control = target.page.find(hovered_);
    if (control != nullptr && hovered_ != before && control->on_hover) control->on_hover(target.app);
}

void Pointer::drag(Target target, Point from, Point to) {
    if (const Control* control = target.page.find(press_->control)) {
        if (control->slide) return control->slide(target.app, to);
        if (control->point) return from == to ? void() : control->point(target.app, to, true);
    }
    if (!press_->dragging) {
        if ((to - press_->start).length() <= wobble) return;
        press_->dragging = true;
        from = press_->start;
    }
    if (const Control* control = target.page.find(press_->control); control != nullptr && control->carry) {
        control->carry(target.app, to, false);
    } else if (const ScrollArea* area = scroll_area_at(target.page, press_->start)) {
        scroll(*area, from.y - to.y);
        press_->scrolled = true;
    } else if (!press_->blocked) {
        target.screen.on_gesture(target.app, {Gesture::Kind::drag, to, to - from});
    }
}

void Pointer::press(Target target, Point at, Button button, bool shift) {
    at_ = at;
    look_again(target.page);
    press_ = {at, button, button == Button::primary ? hovered_ : "", target.page.is_blocked(at)};
    const Control* control = target.page.find(press_->control);
    if (control == nullptr) return;
    if (control->slide) control->slide(target.app, at);
    if (!control->point) return;
    const bool had_focus = target.screen.focus == control->id;
    focus_on(target.app, target.screen, target.page, *control);
    control->point(target.app, at, shift && had_focus);
}

void Pointer::release(Target target, Point at, Button button) {
    if (!press_ || press_->button != button) return;
    move(target, at);
    const Press ended = *std::exchange(press_, std::nullopt);
    const Control* control = target.page.find(ended.control);
    if (ended.dragging && control != nullptr && control->carry) control->carry(target.app, at, true);
    if (ended.scrolled || (ended.dragging && (control == nullptr || ended.control != hovered_))) return;
    if (button == Button::secondary) {
        if (!ended.blocked) target.screen.on_gesture(target.app, {Gesture::Kind::secondary_click, ended.start});
        return;
    }

    // The second click of a double click must not press whatever the first one brought up under the pointer.
    const Click before = std::exchange(last_click_, {ended.start, target.page.now(), ended.control});
    const bool doubled = last_click_.when - before.when < double_click && (before.at - ended.start).length() <= wobble;
    if (doubled && (control == nullptr || before.control != ended.control)) return;

    if (control == nullptr) {
        if (!ended.blocked) target.screen.on_gesture(target.app, {Gesture::Kind::click, ended.start});
        return;
    }
    if (control->focusable) focus_on(target.app, target.screen, target.page, *control);
    if (doubled && control->takes_text) control->on_input(target.app, KeyPressed{.character = 'a', .control = true});
    if (control->press && !control->slide && !control->takes_text) control->press(target.app);
}

void Pointer::wheel(Target target, Point at, float notches, std::optional<Point> slid) {
    at_ = at;
    if (const ScrollArea* area = scroll_area_at(target.page, at))
        scroll(*area, -56 * notches);
    else if (!target.page.is_blocked(at))
        target.screen.on_gesture(target.app, slid ? Gesture{Gesture::Kind::drag, at, *slid}
                                                  : Gesture{Gesture::Kind::wheel, at, {}, notches});
}

void Pointer::vanish(Target target) {
    at_.reset();
    press_.reset();
    hovered_.clear();
    target.screen.on_gesture(target.app, {Gesture::Kind::leave});
}

}  // namespace bastide::ui
