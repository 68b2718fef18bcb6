// Tiles, figures and marks on the table.
#pragma once

#include "ui/board/quarters.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// How high a meeple stands on tiles of this size: in proportion, but never too small to tell whose it is.
float figure_height(const Grid& grid);

/// `height` is that of a meeple's body; a big meeple is drawn larger.
Sprite figure_sprite(Colour owner, FigureKind kind, Point centre, float height, art::Pose pose = art::Pose::standing);
Sprite neutral_sprite(art::NeutralPicture which, Point centre, float height);
art::Icon arrow_towards(Side side);
/// A follower in a field lies down.
art::Pose pose_on(SegmentKind ground, FigureKind kind);

/// Where a figure of the tableau is drawn: its segment's anchor, or beside it if others stand there too.
Point place_of(const Grid& grid, const Tableau& tableau, std::size_t figure);

/// With the fairy, the dragon, the City's quarters, the challenges and the fields' tags. Screens call `draw_board`.
void draw_figures(Page& page, const Grid& grid, const Tableau& tableau, std::optional<Point> dragon);

/// A tile by itself, with its cardboard edge and shadow.
void draw_loose_tile(Page& page, Rect rect, const art::TilePicture& picture, float opacity = 1, bool passing = false);
/// The gold outline that invites a tile, with its name or else a plus.
void draw_open_cell(Page& page, Rect cell, bool lit = false, std::string_view name = {});
/// A white icon on a red disc: what is refused, does not count, or is in danger.
void draw_alert(Page& page, Point centre, art::Icon which, float diameter);
/// Any picture in a square: a tile gets its cardboard edge, and an icon some room.
void draw_picture(Page& page, Rect square, const art::Picture& picture);
/// A bright frame round a cell.
void draw_frame(Page& page, Rect cell, Rgba colour);

}  // namespace bastide::ui
