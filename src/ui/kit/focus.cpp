#include "ui/kit/focus.hpp"

#include <limits>

namespace bastide::ui {
namespace {

const Control* next_in_order(const Page& page, const Control* from, bool backwards) {
    const std::vector<Control>& controls = page.controls();
    const std::size_t count = controls.size();
    std::size_t at = from != nullptr ? from - controls.data() : backwards ? 0 : count - 1;
    for (std::size_t tries = 0; tries < count; ++tries) {
        at = (at + (backwards ? count - 1 : 1)) % count;
        if (controls[at].focusable) return &controls[at];
    }
    return nullptr;
}

const Control* next_towards(const Page& page, const Control& from, Point way) {
    const Control* best = nullptr;
    float least = std::numeric_limits<float>::max();
    for (const Control& control : page.controls()) {
        const Point apart = control.rect.centre() - from.rect.centre();
        const Point gap{std::abs(apart.x) - (control.rect.width + from.rect.width) / 2,
                        std::abs(apart.y) - (control.rect.height + from.rect.height) / 2};
        const float ahead = way.x != 0 ? gap.x : gap.y;
        const float aside = way.x != 0 ? gap.y : gap.x;
        if (!control.focusable || apart.x * way.x + apart.y * way.y <= 0 || ahead < -2) continue;
        const float leaves_list = control.scroll_area == from.scroll_area ? 0 : 200;
        const float cost = ahead + 4 * std::max(0.F, aside) + 0.05F * apart.length() + leaves_list;
        if (cost < least) {
            least = cost;
            best = &control;
        }
    }
    return best;
}

bool scroll_by_key(const Page& page, const Control* focused, float lines, float pages) {
    if (page.scroll_areas().empty()) return false;
    const std::size_t last = page.scroll_areas().size() - 1;
    const ScrollArea& area = page.scroll_areas()[focused != nullptr ? focused->scroll_area.value_or(last) : last];
    const float before = area.clamped(*area.offset);
    *area.offset = area.clamped(before + lines * 48 + pages * area.view.height * 0.9F);
    return *area.offset != before;
}

// Up and down read through a text that has no controls of its own.
bool is_reading(const Page& page) {
    return std::ranges::none_of(page.controls(),
                                [](const Control& control) { return control.scroll_area.has_value(); });
}

const Control* by_arrow(const Page& page, const Control* focused, Point way) {
    if (way.y != 0 && is_reading(page) && scroll_by_key(page, focused, way.y, 0)) return nullptr;
    return focused != nullptr ? next_towards(page, *focused, way) : next_in_order(page, nullptr, false);
}

}  // namespace

void focus_on(App& app, Screen& screen, const Page& page, const Control& control) {
    if (control.scroll_area) {
        const ScrollArea& area = page.scroll_areas()[*control.scroll_area];
        const Rect wanted = control.rect.inset(0, -8);
        *area.offset = area.clamped(area.clamped(*area.offset) + wanted.y - wanted.kept_in(area.view).y);
    }
    if (std::exchange(screen.focus, control.id) != control.id && control.on_focus) control.on_focus(app);
}

void settle_focus(App& app, Screen& screen, const Page& page) {
    if (page.find(screen.focus) != nullptr) return;
    screen.focus.clear();
    if (const Control* first = page.find(page.first_focus())) focus_on(app, screen, page, *first);
}

bool work_controls(App& app, Screen& screen, const Page& page, const KeyPressed& key) {
    const Control* focused = page.find(screen.focus);
    const Control* next = nullptr;
    switch (key.key) {
        case Key::enter:
        case Key::space:
            if (focused != nullptr && focused->press && !key.repeat) focused->press(app);
            return true;
        case Key::page_up: return scroll_by_key(page, focused, 0, -1);
        case Key::page_down: return scroll_by_key(page, focused, 0, 1);
        case Key::tab: next = next_in_order(page, focused, key.shift); break;
        case Key::left: next = by_arrow(page, focused, {-1, 0}); break;
        case Key::right: next = by_arrow(page, focused, {1, 0}); break;
        case Key::up: next = by_arrow(page, focused, {0, -1}); break;
        case Key::down: next = by_arrow(page, focused, {0, 1}); break;
        default: return false;
    }
    if (next != nullptr) focus_on(app, screen, page, *next);
    return true;
}

}  // namespace bastide::ui
