// The keys of everything that `art` can draw. A key is a small value: scenes hold them, and caches look them up.
#pragma once

#include <compare>
#include <variant>

#include "bastide/vocabulary.hpp"

namespace bastide::art {

struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    constexpr Rgba faded(float opacity) const { return {r, g, b, static_cast<std::uint8_t>(a * opacity)}; }
    friend constexpr auto operator<=>(Rgba, Rgba) = default;
};

constexpr Rgba rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex),
            255};
}

constexpr Rgba rgba_of(Colour colour) {
    constexpr std::array<std::uint32_t, 6> seats{0xD5322B, 0x1F6FD8, 0xFAD430, 0x00A07A, 0x2B2A31, 0xF7A6D2};
    return rgb(seats[index(colour)]);
}

/// Whether writing on this colour must be dark.
constexpr bool is_pale(Colour colour) { return colour == Colour::yellow || colour == Colour::pink; }

/// Every picture can be drawn in either.
enum class Style : std::uint8_t {
    painted,
    line_art,  ///< Pure black on white, for a photocopier.
};

/// How one field is marked with its leaders: each colour has a pattern of its own, and a tie shows them all.
/// A field without leaders is left clear. Every washed field gets an inner rim, so that neighbours stay apart.
struct FieldWash {
    std::uint8_t leaders = 0;  ///< A bit for each `Colour`.
    friend constexpr auto operator<=>(FieldWash, FieldWash) = default;
};

/// Square and opaque, with a faint bevel.
struct TilePicture {
    DesignId design{};
    Rotation rotation = Rotation::r0;
    std::uint8_t copy = 0;              ///< Copies differ in houses, trees and crops, never in outlines or anchors.
    std::array<FieldWash, 8> washes{};  ///< By `SegmentIndex`.
    friend constexpr auto operator<=>(const TilePicture&, const TilePicture&) = default;
};

enum class Pose : std::uint8_t {
    standing,
    lying,   ///< A farmer.
    supply,  ///< A flat silhouette, for the rows of pieces in hand.
    spent,   ///< The faint gap that a piece leaves in such a row.
    supply_on_banner,
    spent_on_banner,
};

/// Square. A meeple's body is `figure_body` of the side high; the rest is for its halo and shadow.
/// The flat poses fill their square. A big meeple's body is the same: whoever shows one draws it larger.
struct FigurePicture {
    Colour owner = Colour::red;
    FigureKind kind = FigureKind::meeple;
    Pose pose = Pose::standing;
    friend constexpr auto operator<=>(FigurePicture, FigurePicture) = default;
};
inline constexpr float figure_body = 0.68F;

/// The figures that belong to no one, framed like the others.
enum class NeutralPicture : std::uint8_t { dragon, fairy, count };

/// The badges of the tiles, and the back of a tile.
enum class BadgePicture : std::uint8_t {
    wine,
    grain,
    cloth,
    coat_of_arms,
    inn,
    princess,
    dragon,
    portal,
    shrine,
    cathedral,
    tile_back
};

/// The badge of a title's holder.
struct TitlePicture {
    Title title{};
    friend constexpr auto operator<=>(TitlePicture, TitlePicture) = default;
};

/// The banner of one of the City's quarters.
struct QuarterPicture {
    Quarter quarter{};
    friend constexpr auto operator<=>(QuarterPicture, QuarterPicture) = default;
};

/// A colour's emblem on a disc of that colour, with a pale rim: the mark of an owner where no figure fits.
struct EmblemPicture {
    Colour colour = Colour::red;
    friend constexpr auto operator<=>(EmblemPicture, EmblemPicture) = default;
};

enum class Icon : std::uint8_t {
    rotate,
    tick,
    cross,
    plus,
    minus,
    undo,
    redo,
    help,
    fit,
    left,
    right,
    up,
    down,
    first,
    last,
    play,
    pencil,
    bin,
    save,
    picture,
    bulb,
    eye,
    bag,
    scroll,
    gear,
    person,
    computer,
    crown,
    lock,
    warning,
    home,
    book,
    star,
    paw,
    pause,
    clock,
    link,
    qr,
    printer,
    copy,
    arrow,
    spotlight,
    eraser,
    people,
    folder,
    projector,
    letters,
};

/// A line drawing in one colour, legible from 16 px.
struct IconPicture {
    Icon icon = Icon::tick;
    Rgba colour;
    friend constexpr auto operator<=>(IconPicture, IconPicture) = default;
};

/// These fill a rectangle of any shape.
enum class SurfacePicture : std::uint8_t {
    wood,       ///< The walnut table, opaque.
    parchment,  ///< A rounded sheet with a ruled border.
    flourish,   ///< A rule with a diamond in its middle.
};

/// The flag of the player to move: their colour, edged in gold, with a point at its left end.
struct BannerPicture {
    Colour colour = Colour::red;
    friend constexpr auto operator<=>(BannerPicture, BannerPicture) = default;
};

using Picture = std::variant<TilePicture, FigurePicture, NeutralPicture, BadgePicture, EmblemPicture, IconPicture,
                             SurfacePicture, BannerPicture, TitlePicture, QuarterPicture>;

}  // namespace bastide::art
