// The game's things, for rows and columns.
#pragma once

#include "ui/board/card.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

View picture_view(const art::Picture& picture, float side);
/// A tile that can be pressed. It is as high as it is wide, and a screen reader is told what it shows.
View tile_button(Control control, art::TilePicture picture, float opacity = 1);
View emblem_view(Colour colour, float side = 18);
View meeple_view(Colour colour, float height = 26);
/// Their meeple, and their name with any note under it. It grows.
View player_view(const Player& player, Font font, float figure, std::string note = {});
/// Who holds each title that is held, beside its badge.
Views title_views(const State& state, std::span<const Player> players, Font font);
/// A bar that is filled from the left, by a part from 0 to 1.
View meter(float part, Rgba colour, float height = 8);
/// A whole board, small, on wood. The tableau must outlive the view; with none it shows a warning.
View thumbnail_view(const Tableau* tableau);
/// The same at a size to read, with no ground. It grows.
View fitted_view(const Tableau& tableau, float most_tile_size);

}  // namespace bastide::ui
