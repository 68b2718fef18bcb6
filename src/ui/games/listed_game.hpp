#pragma once

#include "bastide/game.hpp"
#include "record/outcome.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// One saved game, or a file that should have been one.
struct ListedGame {
    /// Its people are shown by the names that they have now.
    ListedGame(const App& app, const SavedGame& kept);

    SavedGame saved;
    std::string title;
    std::optional<Game> game;
    std::vector<Player> credited;
    std::optional<Tableau> board;
    std::string damage;
    bool has_sound_part = false;  ///< It can be opened up to its bad move.
    Outcome outcome;
};

/// Its row in the list, with these buttons beside its title. `listed` must outlive the view.
View listed_row(const ListedGame& listed, View buttons);

}  // namespace bastide::ui
