#pragma once

#include "bastide/game.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// One saved game, or a file that should have been one.
struct Shelved {
    explicit Shelved(const SavedGame& listed);

    SavedGame saved;
    std::string title;
    std::optional<Game> game;
    std::vector<Player> credited;
    std::optional<Tableau> board;
    std::string damage;
    bool has_sound_part = false;  ///< It can be opened up to its bad move.
};

/// Its row in the list. Gives the place left for its buttons, which is this wide.
Rect draw_shelved(Page& page, Rect rect, const Shelved& shelved, float buttons_width);
/// "17 May 2026, 20:30".
std::string date_words(LocalTime time);

}  // namespace bastide::ui
