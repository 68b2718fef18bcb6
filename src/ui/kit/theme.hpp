// The colours and type of every screen.
#pragma once

#include "ui/scene.hpp"

namespace bastide::ui {

namespace palette {
inline constexpr Rgba ink = art::rgb(0x3B2416);
inline constexpr Rgba quiet = art::rgb(0x6A5334);
inline constexpr Rgba title = art::rgb(0x7A2418);
inline constexpr Rgba rule = art::rgb(0x9A7638);
inline constexpr Rgba paper = art::rgb(0xF3E7CB);
inline constexpr Rgba cream = art::rgb(0xFFF9E8);
inline constexpr Rgba gold = art::rgb(0xF0C24B);
inline constexpr Rgba night = art::rgb(0x1B120D);
inline constexpr Rgba dusk = art::rgb(0xCDBB98);  ///< Quiet text on `night`.
inline constexpr Rgba go = art::rgb(0x2B7A45);
inline constexpr Rgba warning = art::rgb(0xC62E22);
inline constexpr Rgba focus = art::rgb(0x14499A);
inline constexpr Rgba white = art::rgb(0xFFFFFF);
inline constexpr Rgba shadow = art::rgb(0x000000).faded(0.55F);
inline constexpr Rgba daylight = art::rgb(0xFBF7EC);  ///< The table in presentation mode.
}  // namespace palette

constexpr Rgba mixed(Rgba from, Rgba to, float part) {
    const auto channel = [&](int one, int other) { return static_cast<std::uint8_t>(one + (other - one) * part); };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// Writing on a player's colour.
constexpr Rgba ink_on(Colour colour) { return art::is_pale(colour) ? palette::ink : palette::white; }

namespace type {
inline constexpr Font title{Face::serif, 42};
inline constexpr Font heading{Face::serif, 30};
inline constexpr Font section{Face::serif, 26};
inline constexpr Font name{Face::serif, 23};
inline constexpr Font body{Face::serif, 20};
inline constexpr Font note{Face::serif, 18};
inline constexpr Font small{Face::serif, 17};
inline constexpr Font aside{Face::italic, 18};
inline constexpr Font score{Face::bold, 22};
inline constexpr Font sum{Face::sans, 14};
inline constexpr Font caption{Face::sans, 12};
inline constexpr Font tag{Face::bold, 12};
}  // namespace type

inline constexpr Size a4_page{794, 1123};  ///< At 96 units an inch.

enum class Theme : std::uint8_t {
    table,
    presentation,  ///< A light ground, and no text smaller than a thirtieth of the height.
    print,         ///< White paper.
    photocopy,     ///< White paper and black ink alone: the page turns whatever it is given into line art.
};

/// What a presentation's text is sized by. No projector is taller than 5:4, and an upright window has no room for more.
constexpr float projected_height(Size window) { return std::min(window.height, window.width * 0.8F); }

/// What grows with a theme's text.
struct Sizes {
    float panel;   ///< The players, at the right of a board.
    float column;  ///< A sheet at its left.
    float card;    ///< Over it.
    float note;
    float question;  ///< The quiz's sheet.
};
constexpr Sizes sizes_of(Theme theme) {
    return theme == Theme::presentation ? Sizes{316, 340, 400, 400, 420} : Sizes{272, 310, 304, 320, 370};
}

}  // namespace bastide::ui
