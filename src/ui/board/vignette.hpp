// Small scenes of real tiles, for the title screen and the help.
#pragma once

#include <string_view>

#include "ui/board/tableau.hpp"

namespace bastide::ui {

/// `text` lists tiles and then figures as a record's position does, with ";" between them:
/// "D 0,0 0; E 0,-1 180; red meeple city S 0,-1".
/// Only if it begins with "City" does it have the City of Carcassonne. It is ours, and must be sound under the rules.
Tableau vignette(Rules rules, std::string_view text);

/// Unrotated. The id must be one of ours.
art::TilePicture tile_picture(std::string_view id);

}  // namespace bastide::ui
