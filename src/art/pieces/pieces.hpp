// Every picture that is not a tile. Those that take no size fill the square from -1,-1 to 1,1.
#pragma once

#include "art/canvas/pen.hpp"
#include "art/picture.hpp"

namespace bastide::art {

inline constexpr Tone piece_outline = 0x1E130E;

/// A figure is drawn about its middle, in units of which a meeple is 106 high.
inline constexpr double figure_scale = 2 * figure_body / 106;
std::string_view silhouette_of(FigureKind kind);

void paint_figure(Pen& pen, FigurePicture figure);
void paint_neutral(Pen& pen, NeutralPicture figure);
void paint_emblem_disc(Pen& pen, Colour colour);
void paint_icon(Pen& pen, IconPicture icon);
void paint_tile_back(Pen& pen);

/// These stay modest, so that the badges which still count for points stand out.
constexpr bool is_spent_once_laid(BadgePicture badge) {
    return badge == BadgePicture::princess || badge == BadgePicture::dragon || badge == BadgePicture::portal;
}

/// Its shadow reaches a fifth beyond the radius.
void paint_badge(Pen& pen, BadgePicture badge, Point centre, double radius);
void paint_badge(Pen& pen, Title title, Point centre, double radius);
void paint_badge(Pen& pen, Quarter quarter, Point centre, double radius);
/// Only adds its shape, whose holes run the other way round.
Pen& add_emblem(Pen& pen, Colour colour, Point centre, double radius);
/// The sign that tells a colour without colour, in a tone that shows on that colour.
void paint_emblem(Pen& pen, Colour colour, Point centre, double radius);

/// A rectangle in pixels.
struct Sheet {
    int width, height;
    double scale;  ///< Pixels to a logical unit.
};

void paint_surface(Pen& pen, SurfacePicture surface, Sheet sheet);
void paint_banner(Pen& pen, Colour colour, Sheet sheet);

}  // namespace bastide::art
