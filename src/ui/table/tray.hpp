// The figure step: the spots on the provisional tile, and the tray of buttons beside it.
#pragma once

#include "ui/board/board_view.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

struct TrayActions {
    std::function<void(App&, Move)> choose;    ///< Or un-choose, if it is the chosen one.
    std::function<void(App&, Spot)> try_spot;  ///< Chooses its move, or says why there is none.
    std::function<void(App&, Tool)> use;
    Action rotate;
    Action take_back;
    Action end_turn;
};

/// The buttons for figure moves that the tray shows, in the order of the keys 1 to 9. They depend on the rules and
/// the tile, not on how it lies, so that nothing shifts under the pointer.
std::vector<Tool> tray_tools(const Draft& draft);

/// The draft must have a tile laid. Gives the tray's place.
Rect lay_out_tray(Page& page, const BoardView& board, const Draft& draft, const TrayActions& actions);

}  // namespace bastide::ui
