// The running tally of one sitting.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/people/standings.hpp"

namespace bastide::ui {

struct Evening {
    std::vector<Player> players;
    std::vector<int> wins;             ///< For each of them.
    std::vector<std::uint64_t> games;  ///< Their identities.
};

/// The same for the same player in any game. A seat with no name goes by its colour, whatever the language was.
std::string sitter_key(const App& app, const Player& player);

/// The games that two or more of these players have finished together, back from now to the first long break.
Evening evening_of(const App& app, const Standings& standings, std::vector<Player> players);

/// One line; nothing if there has been no game.
View evening_view(const App& app, const Evening& evening);

}  // namespace bastide::ui
