#include "ui/kit/layout.hpp"

#include <memory>
#include <numeric>

namespace bastide::ui {
namespace {

// Shared, so that a view's three functions need no copy each of all that lies within it.
std::shared_ptr<const Views> shown_of(Views views) {
    std::erase_if(views, [](const View& view) { return !view.draw; });
    return std::make_shared<const Views>(std::move(views));
}

float total_of(const std::vector<float>& lengths, float gap) {
    return lengths.empty() ? 0 : std::reduce(lengths.begin(), lengths.end()) + gap * (std::ssize(lengths) - 1);
}

std::vector<float> shared_out(const Views& views, std::vector<float> lengths, float room, float gap) {
    const float spare = room - total_of(lengths, gap);
    const auto weight = [&](std::size_t at) { return views[at].share * (spare < 0 ? lengths[at] : 1); };
    float weights = 0;
    for (std::size_t at = 0; at < views.size(); ++at) weights += weight(at);
    for (std::size_t at = 0; weights > 0 && at < views.size(); ++at)
        lengths[at] = std::max(0.F, lengths[at] + spare * weight(at) / weights);
    return lengths;
}

std::vector<float> heights_of(const Views& views, const Page& page, float width) {
    std::vector<float> heights;
    for (const View& view : views) heights.push_back(view.height(page, width));
    return heights;
}

std::vector<float> widths_of(const Views& views, const Page& page) {
    std::vector<float> widths;
    for (const View& view : views) widths.push_back(view.width(page));
    return widths;
}

View redrawn(View view, const std::function<void(Page&, Rect, const Drawing&)>& draw) {
    if (view.draw) view.draw = [draw, inner = std::move(view.draw)](Page& page, Rect rect) { draw(page, rect, inner); };
    return view;
}

}  // namespace

View View::wide(float fixed) && {
    width = [fixed](const Page&) { return fixed; };
    return std::move(*this);
}

View View::high(float fixed) && {
    height = [fixed](const Page&, float) { return fixed; };
    return std::move(*this);
}

View View::grows(float part) && {
    share = part;
    return std::move(*this);
}

View View::when(bool shown) && { return shown ? std::move(*this) : View(); }

View View::padded(float across, float down) && {
    height = [=, inner = std::move(height)](const Page& page, float room) {
        return inner(page, room - 2 * across) + 2 * down;
    };
    width = [=, inner = std::move(width)](const Page& page) { return inner(page) + 2 * across; };
    return redrawn(std::move(*this),
                   [=](Page& page, Rect rect, const Drawing& inner) { inner(page, rect.inset(across, down)); });
}

View View::centred(float fixed_width) && {
    if (!draw) return {};
    const auto inner = std::make_shared<const View>(fixed_width > 0 ? std::move(*this).wide(fixed_width) : *this);
    const auto size_in = [inner](const Page& page, float room) {
        const float used = std::min(room, inner->width(page) > 0 ? inner->width(page) : room);
        return Size{used, inner->height(page, used)};
    };
    return {[=](Page& page, Rect rect) {
                const Size size = size_in(page, rect.width);
                inner->draw(page, Rect::around(rect.centre(), size.width, std::min(size.height, rect.height)));
            },
            [=](const Page& page, float room) { return size_in(page, room).height; }, inner->width, inner->share};
}

View View::middle() && {
    const auto own = height;
    return redrawn(std::move(*this), [own](Page& page, Rect rect, const Drawing& inner) {
        inner(page, Rect::around(rect.centre(), rect.width, std::min(rect.height, own(page, rect.width))));
    });
}

View View::indented(float left) && { return draw ? row({blank(0), std::move(*this).grows()}, left) : View(); }

View View::on(Box box) && {
    return std::move(*this).over([box](Page& page, Rect rect) {
        Box placed = box;
        placed.rect = rect;
        page.add(placed);
    });
}

View View::on_sheet(float across, float down) && {
    return std::move(*this).padded(across, down).over([](Page& page, Rect rect) { sheet(page, rect); });
}

View View::over(Drawing background) && {
    return redrawn(std::move(*this), [background = std::move(background)](Page& page, Rect rect, const Drawing& inner) {
        background(page, rect);
        inner(page, rect);
    });
}

View View::under(Drawing foreground) && {
    return redrawn(std::move(*this), [foreground = std::move(foreground)](Page& page, Rect rect, const Drawing& inner) {
        inner(page, rect);
        foreground(page, rect);
    });
}

View View::about(std::string subject) && {
    return redrawn(std::move(*this), [subject = std::move(subject)](Page& page, Rect rect, const Drawing& inner) {
        page.about(subject);
        inner(page, rect);
        page.about();
    });
}

View View::read_as(std::string text, Role role) && {
    return std::move(*this).over(
        [text = std::move(text), role](Page& page, Rect rect) { page.read_as(rect, text, role); });
}

Rect room_for(const Page& page, Size most) {
    const Rect room = page.bounds().inset(12);
    return Rect::around(room.centre(), std::min(most.width, room.width), std::min(most.height, room.height));
}

View column(Views views, float gap) {
    const auto all = shown_of(std::move(views));
    if (all->empty()) return {};
    return {[=](Page& page, Rect rect) {
                const std::vector<float> heights =
                    shared_out(*all, heights_of(*all, page, rect.width), rect.height, gap);
                for (std::size_t at = 0; at < all->size(); ++at) (*all)[at].draw(page, rect.cut_top(heights[at], gap));
            },
            [=](const Page& page, float width) { return total_of(heights_of(*all, page, width), gap); },
            [=](const Page& page) { return std::ranges::max(widths_of(*all, page)); }};
}

View row(Views views, float gap) {
    const auto all = shown_of(std::move(views));
    if (all->empty()) return {};
    const auto widths_in = [=](const Page& page, float room) {
        return shared_out(*all, widths_of(*all, page), room, gap);
    };
    return {[=](Page& page, Rect rect) {
                const std::vector<float> widths = widths_in(page, rect.width);
                for (std::size_t at = 0; at < all->size(); ++at) (*all)[at].draw(page, rect.cut_left(widths[at], gap));
            },
            [=](const Page& page, float width) {
                const std::vector<float> widths = widths_in(page, width);
                float highest = 0;
                for (std::size_t at = 0; at < all->size(); ++at)
                    highest = std::max(highest, (*all)[at].height(page, widths[at]));
                return highest;
            },
            [=](const Page& page) { return total_of(widths_of(*all, page), gap); }};
}

View columns(Views views, float gap) {
    for (View& view : views) view = std::move(view).wide(0).grows();
    return row(std::move(views), gap);
}

View grid(Views views, std::size_t across, float gap) {
    std::erase_if(views, [](const View& view) { return !view.draw; });
    Views rows;
    for (std::size_t first = 0; first < views.size(); first += across) {
        Views cells;
        for (std::size_t at = first; at < first + across; ++at)
            cells.push_back(at < views.size() ? std::move(views[at]) : blank(0));
        rows.push_back(columns(std::move(cells), gap));
    }
    return column(std::move(rows), gap);
}

View scrolling(View content, float& offset) {
    const auto height = content.height;
    return redrawn(std::move(content).grows(), [height, &offset](Page& page, Rect rect, const Drawing& inner) {
        inner(page, page.begin_scroll(rect, std::max(rect.height, height(page, rect.width)), offset));
        page.end_scroll();
    });
}

View drawn(Size size, Drawing draw) { return View{std::move(draw)}.wide(size.width).high(size.height); }

View blank(float side) {
    return drawn({side, side}, [](Page&, Rect) {});
}

View spring() { return blank(0).grows(); }

View hairline() {
    return drawn({1, 1}, [](Page& page, Rect rect) { page.add(Box{rect, 0, palette::rule.faded(0.35F)}); });
}

View flourish(float width) {
    return drawn({width, 10}, [width](Page& page, Rect rect) { flourish(page, rect.centre(), width); });
}

View icon(art::Icon which, float side, Rgba colour) {
    return drawn({side, side}, [=](Page& page, Rect rect) { icon(page, which, rect.centre(), side, colour); });
}

View label(std::string text, Font font, Rgba colour, Align align) {
    return {[=](Page& page, Rect rect) { page.label(rect, text, font, colour, align); },
            [=](const Page& page, float) { return page.line_height(font); },
            [=, text = std::move(text)](const Page& page) { return std::ceil(page.width_of(text, font)); }};
}

View paragraph(std::string text, Font font, Rgba colour, Align align) {
    if (text.empty()) return {};
    return {[=](Page& page, Rect rect) { page.paragraph(rect, text, font, colour, align); },
            [=, text = std::move(text)](const Page& page, float width) { return page.height_of(text, font, width); }};
}

View button(std::string id, std::string text, Action press, ButtonStyle style) {
    return {[=, id = std::move(id), press = std::move(press)](Page& page, Rect rect) {
                button(page, id, rect, text, press, style);
            },
            [](const Page&, float) { return button_height; },
            [=, text = std::move(text), style = std::move(style)](const Page& page) {
                return text.empty() ? button_height : button_width(page, text, style);
            }};
}

View icon_button(std::string id, art::Icon picture, std::string tip, Action press, bool enabled) {
    return button(std::move(id), "", std::move(press), {.icon = picture, .enabled = enabled, .tip = std::move(tip)});
}

View button(Control control, View content, ButtonStyle style) {
    return std::move(content).over([control = std::move(control), style = std::move(style)](Page& page, Rect rect) {
        Control placed = control;
        placed.rect = rect;
        placed.enabled = style.enabled;
        button_face(page, rect, page.control(std::move(placed)), style);
    });
}

View toggle(std::string id, std::string text, bool on, Action press, bool enabled) {
    return drawn({0, button_height}, [=, id = std::move(id), text = std::move(text), press = std::move(press)](
                                         Page& page, Rect rect) { toggle(page, id, rect, text, on, press, enabled); });
}

View choice(std::string id, std::vector<std::string> labels, std::size_t chosen,
            std::function<void(App&, std::size_t)> choose, Font font) {
    return drawn({0, button_height},
                 [=, id = std::move(id), labels = std::move(labels), choose = std::move(choose)](
                     Page& page, Rect rect) { choice(page, id, rect, labels, chosen, choose, font); });
}

}  // namespace bastide::ui
