// The furniture of every screen. Each draws itself, and adds its control to the page.
#pragma once

#include <span>

#include "ui/kit/page.hpp"

namespace bastide::ui {

inline constexpr float button_height = 40;

/// The walnut table, or the theme's light ground.
void backdrop(Page& page);
/// A sheet of parchment with its shadow. The pointer does not reach through it unless `blocks` is false.
void sheet(Page& page, Rect rect, bool blocks = true);
void flourish(Page& page, Point centre, float width);
void hairline(Page& page, Point from, float width);
void icon(Page& page, art::Icon which, Point centre, float size, Rgba colour);
void disc(Page& page, Point centre, float diameter, Rgba fill, Rgba rim = {}, float rim_width = 1.5F);
void focus_ring(Page& page, Rect rect, float radius);
/// A dark pill with a short text, centred on a point of the board. Gives its rectangle.
Rect pill(Page& page, Point centre, std::string_view text, Font font = type::tag, Rgba fill = palette::night,
          Rgba colour = palette::white);
/// A key's name in a small frame, its left end at `left`. Gives its width.
float key_cap(Page& page, Point left, std::string_view key, Rgba colour);

enum class Tone : std::uint8_t {
    plain,     ///< On parchment.
    primary,   ///< The one thing to press next.
    selected,  ///< The present choice among several.
    danger,
    dark,  ///< On the wood.
};

struct ButtonStyle {
    Tone tone = Tone::plain;
    std::optional<art::Icon> icon;
    bool enabled = true;
    std::string tip;
    bool focusable = true;
    Font font = type::body;
    std::optional<float> radius;
    std::string name;        ///< For a screen reader, where neither the label nor the tip will do.
    std::optional<bool> on;  ///< Makes it one choice among several, or a button that stays pressed.
};

/// The colour to write on a button in.
Rgba ink_on(Tone tone);
/// Only the face of a button, for a control with contents of its own. Gives the colour to write on it in.
Rgba button_face(Page& page, Rect rect, Look look, const ButtonStyle& style);
/// With an icon and no label, give it a tip.
void button(Page& page, std::string id, Rect rect, std::string_view label, Action press, const ButtonStyle& style = {});
/// The width that suits a label.
float button_width(const Page& page, std::string_view label, const ButtonStyle& style = {});

/// A switch at the left of `rect`, and its label; all of `rect` can be pressed.
void toggle(Page& page, std::string id, Rect rect, std::string_view label, bool on, Action press, bool enabled = true);

/// A row of buttons of which one is chosen. Their ids are `id`, a space and their number from 0.
void choice(Page& page, const std::string& id, Rect rect, std::span<const std::string> labels, std::size_t chosen,
            const std::function<void(App&, std::size_t)>& choose, Font font = type::note);

}  // namespace bastide::ui
