#include "ui/kit/widgets.hpp"

namespace bastide::ui {
namespace {

constexpr float button_icon = 20;
constexpr float icon_gap = 8;

struct ButtonColours {
    Rgba top, bottom, border, text;
};

ButtonColours colours_of(Tone tone) {
    switch (tone) {
        case Tone::primary: return {art::rgb(0x3C9658), art::rgb(0x246B3C), art::rgb(0x17452A), palette::white};
        case Tone::selected: return {art::rgb(0x8E3222), art::rgb(0x6C1F15), art::rgb(0x4A140E), palette::cream};
        case Tone::danger: return {palette::cream, art::rgb(0xF6E0CC), palette::warning, art::rgb(0xA3221A)};
        case Tone::dark: return {art::rgb(0x35261C), palette::night, art::rgb(0xB08E3E), palette::paper};
        case Tone::plain: break;
    }
    return {palette::cream, art::rgb(0xF4E8CB), palette::rule, palette::ink};
}

}  // namespace

void backdrop(Page& page) {
    if (page.theme() == Theme::table)
        page.add(Sprite{art::SurfacePicture::wood, page.bounds()});
    else
        page.add(Box{page.bounds(), 0, page.presenting() ? palette::daylight : palette::white});
}

void sheet(Page& page, Rect rect, bool blocks) {
    if (page.theme() == Theme::table) {
        page.add(
            Box{.rect = rect.inset(1), .radius = 8, .shadow = palette::shadow, .shadow_blur = 9, .shadow_drop = 4});
        page.add(Sprite{art::SurfacePicture::parchment, rect});
    } else {
        page.add(Box{.rect = rect, .radius = 8, .fill = palette::white, .border = palette::rule, .border_width = 1.5F});
    }
    page.block(blocks ? rect : Rect{});
}

void flourish(Page& page, Point centre, float width) {
    page.add(Sprite{art::SurfacePicture::flourish, Rect::around(centre, width, 10)});
}

void hairline(Page& page, Point from, float width) {
    page.add(Box{{from.x, from.y, width, 1}, 0, palette::rule.faded(0.35F)});
}

void icon(Page& page, art::Icon which, Point centre, float size, Rgba colour) {
    const Rgba solid{colour.r, colour.g, colour.b, 255};
    page.add(Sprite{art::IconPicture{which, solid}, Rect::around(centre, size), colour.a / 255.F});
}

void disc(Page& page, Point centre, float diameter, Rgba fill, Rgba rim, float rim_width) {
    page.add(Box{Rect::around(centre, diameter), diameter / 2, fill, std::nullopt, rim, rim_width});
}

void focus_ring(Page& page, Rect rect, float radius) {
    // Light inside dark, so that it shows on parchment, on wood and on tiles.
    page.add(Box{.rect = rect.inset(-4), .radius = radius + 4, .border = palette::focus, .border_width = 4});
    page.add(Box{.rect = rect.inset(-1.5F), .radius = radius + 1.5F, .border = palette::white, .border_width = 1.5F});
}

Rect pill(Page& page, Point centre, std::string_view text, Font font, Rgba fill, Rgba colour) {
    const float height = std::round(page.legible(font).size * 1.3F + 5);
    const Rect rect = Rect::around(centre, std::max(height, std::ceil(page.width_of(text, font)) + 12), height);
    page.add(Box{.rect = rect, .radius = height / 2, .fill = fill, .border = colour, .border_width = 1.5F});
    page.stamp(centre, text, font, colour);
    return rect;
}

float key_cap(Page& page, Point left, std::string_view key, Rgba colour) {
    const float width = std::ceil(page.width_of(key, type::tag)) + 12;
    const float height = page.line_height(type::tag) + 3;
    const Rect rect{left.x, left.y - height / 2, width, height};
    page.add(Box{.rect = rect, .radius = 4, .border = colour.faded(0.65F)});
    page.label(rect, key, type::tag, colour, Align::centre);
    return width;
}

Rgba ink_on(Tone tone) { return colours_of(tone).text; }

Rgba button_face(Page& page, Rect rect, Look look, const ButtonStyle& style) {
    const bool is_light = style.tone == Tone::plain || style.tone == Tone::danger;
    ButtonColours colours =
        colours_of(style.tone == Tone::dark && page.theme() != Theme::table ? Tone::plain : style.tone);
    if (look.hovered) {
        colours.top = mixed(colours.top, is_light ? palette::gold : palette::cream, 0.16F);
        colours.bottom = mixed(colours.bottom, palette::gold, is_light ? 0.4F : 0.16F);
    }
    if (look.pressed) std::swap(colours.top, colours.bottom);
    const float opacity = style.enabled ? 1 : 0.42F;
    const float radius = style.radius.value_or(7);
    Box face{rect, radius, colours.top.faded(opacity), colours.bottom.faded(opacity), colours.border.faded(opacity)};
    if (style.enabled && !look.pressed && page.theme() == Theme::table) {
        face.shadow = palette::shadow.faded(is_light ? 0.3F : 0.7F);
        face.shadow_blur = 2.5F;
        face.shadow_drop = 1.5F;
    }
    page.add(face);
    if (look.focused) focus_ring(page, rect, radius);
    return colours.text.faded(opacity);
}

void button(Page& page, std::string id, Rect rect, std::string_view label, Action press, const ButtonStyle& style) {
    Control control{std::move(id), rect, std::move(press), style.tip, style.focusable};
    control.enabled = style.enabled;
    if (page.is_read())
        control.item = {.role = style.on ? Role::choice : Role::button,
                        .name = style.name.empty() ? std::string(label) : style.name,
                        .on = style.on.value_or(false)};
    const Look look = page.control(std::move(control));
    const Rgba colour = button_face(page, rect, look, style);
    if (label.empty()) {
        if (style.icon) icon(page, *style.icon, rect.centre(), std::min(24.F, std::round(rect.height * 0.56F)), colour);
        return;
    }
    Rect inside = rect.inset(6, 0);
    if (style.icon) {
        const float used = std::min(inside.width, button_icon + icon_gap + page.width_of(label, style.font) + 1);
        inside = Rect::around(rect.centre(), used, rect.height);
        icon(page, *style.icon, inside.cut_left(button_icon, icon_gap).centre(), button_icon, colour);
    }
    page.label(inside, label, style.font, colour, Align::centre);
}

float button_width(const Page& page, std::string_view label, const ButtonStyle& style) {
    return std::ceil(page.width_of(label, style.font)) + 32 + (style.icon ? button_icon + icon_gap : 0);
}

void toggle(Page& page, std::string id, Rect rect, std::string_view label, bool on, Action press, bool enabled) {
    const Look look = page.control({.id = std::move(id),
                                    .rect = rect,
                                    .press = std::move(press),
                                    .enabled = enabled,
                                    .item = {.role = Role::toggle, .on = on}});
    const float opacity = enabled ? 1 : 0.4F;
    if (look.hovered) page.add(Box{rect, 7, palette::gold.faded(0.22F)});
    if (look.focused) focus_ring(page, rect, 7);
    rect.cut_left(4);
    const Rect track = Rect::around(rect.cut_left(44, 12).centre(), 44, 24);
    page.add(Box{.rect = track,
                 .radius = 12,
                 .fill = (on ? palette::go : art::rgb(0xD6C59F)).faded(opacity),
                 .border = palette::quiet.faded(opacity * 0.8F)});
    const Point knob{on ? track.right() - 12 : track.x + 12, track.centre().y};
    disc(page, knob, 18, palette::cream, palette::quiet.faded(0.5F), 1);
    if (on) icon(page, art::Icon::tick, {track.x + 13, knob.y}, 14, palette::white);
    page.label(rect, label, type::body, palette::ink.faded(opacity));
}

void choice(Page& page, const std::string& id, Rect rect, std::span<const std::string> labels, std::size_t chosen,
            const std::function<void(App&, std::size_t)>& choose, Font font) {
    for (std::size_t number = 0; number < labels.size(); ++number)
        button(page, id + ' ' + std::to_string(number),
               rect.column(static_cast<int>(number), static_cast<int>(labels.size()), 6), labels[number],
               [=](App& app) { choose(app, number); },
               {.tone = number == chosen ? Tone::selected : Tone::plain, .font = font, .on = number == chosen});
}

}  // namespace bastide::ui
