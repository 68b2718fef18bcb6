#include "ui/kit/page.hpp"

namespace bastide::ui {

Page::Page(const TextMeasure& measure, Size size, float scale, Theme theme, Seconds now)
    : measure_(&measure), theme_(theme), now_(now), scene_{size, scale} {}

void Page::begin_screen(Attention attention, Theme theme) {
    attention_ = std::move(attention);
    theme_ = theme;
    is_heavy_ = false;
    first_focus_.clear();
    notice_top_ = 0;
    usher_ = nullptr;
    controls_.clear();
    blocks_.clear();
    scroll_areas_.clear();
    texts_.clear();
}

Look Page::control(Control control) {
    if (is_read_ && !control.pointer_only) note_control(control);
    if (!control.enabled) return {};
    const Look look{control.id == attention_.hovered, control.id == attention_.pressed,
                    control.id == attention_.focused && (attention_.by_keyboard || control.takes_text)};
    if (scrolling_) control.scroll_area = scroll_areas_.size() - 1;
    controls_.push_back(std::move(control));
    return look;
}

void Page::block(Rect rect) { blocks_.push_back({rect, controls_.size()}); }

Rect Page::begin_scroll(Rect view, float content_height, float& offset) {
    constexpr float ring_room = 4;  // a focus ring reaches just outside its control
    const ScrollArea& area = scroll_areas_.emplace_back(ScrollArea{view, content_height, &offset});
    scrolling_ = true;
    add(Clip{view.inset(-ring_room, content_height > view.height ? 0 : -ring_room)});
    return {view.x, view.y - area.clamped(offset), view.width, content_height};
}

void Page::end_scroll() {
    scrolling_ = false;
    add(Clip{});
    const ScrollArea& area = scroll_areas_.back();
    if (area.content_height <= area.view.height) return;
    const Rect track{area.view.right() + 6, area.view.y, 5, area.view.height};
    const float thumb = std::max(24.F, track.height * track.height / area.content_height);
    const float range = area.content_height - track.height;
    const float down = (track.height - thumb) * area.clamped(*area.offset) / range;
    add(Box{track, 2.5F, palette::rule.faded(0.2F)});
    add(Box{{track.x, track.y + down, track.width, thumb}, 2.5F, palette::rule});
    const auto slide = [=](App&, Point at) {
        *area.offset = area.clamped((at.y - track.y - thumb / 2) / (track.height - thumb) * range);
    };
    control({.id = "scroll " + std::to_string(scroll_areas_.size()),
             .rect = track.inset(-5, 0),
             .focusable = false,
             .slide = slide,
             .pointer_only = true});
}

const Control* Page::find(std::string_view id) const {
    const auto found = std::ranges::find(controls_, id, &Control::id);
    return found == controls_.end() ? nullptr : &*found;
}

const Control* Page::control_at(Point point) const {
    std::size_t covered = 0;
    for (const Block& block : blocks_)
        if (block.rect.contains(point)) covered = block.controls_under;
    for (std::size_t at = controls_.size(); at-- > covered;) {
        const Control& control = controls_[at];
        if (control.scroll_area && !scroll_areas_[*control.scroll_area].view.contains(point)) continue;
        if (control.rect.contains(point)) return &control;
    }
    return nullptr;
}

bool Page::is_blocked(Point point) const {
    return control_at(point) != nullptr ||
           std::ranges::any_of(blocks_, [&](const Block& block) { return block.rect.contains(point); });
}

}  // namespace bastide::ui
