// The middle of the panel: the tile in hand and the tiles left, or the dragon while it walks.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// `rotate`, if given, is what a click on the tile does.
void lay_out_hand(Page& page, Rect rect, const Draft& draft, Action rotate);

/// Tells of a tile that fits nowhere. `go_on`, if given, is its button.
View unplaceable_card(const Page& page, const Draft& draft, Action go_on);
/// The tile in hand, as it looks on the table in a rotation.
art::TilePicture picture_in_hand(const Draft& draft, Rotation rotation);

}  // namespace bastide::ui
