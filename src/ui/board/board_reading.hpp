// A board and its cards, for a screen reader.
#pragma once

#include "ui/board/board_view.hpp"

namespace bastide::ui {

/// A heading, the figures, and every tile from north to south. With `pick`, a tile can be pressed.
void read_board(Page& page, const Grid& grid, const Tableau& tableau, const std::function<void(App&, Cell)>& pick = {});

/// A card that shows all at once is one piece of news; one that is revealed has a piece for each line so far.
void add_news(News& news, const std::string& lead, const Explanation& explanation, std::size_t revealed);
/// The feature that a board has lit up, as far as its card shows.
void add_news(News& news, const App& app, const BoardView& board);

}  // namespace bastide::ui
