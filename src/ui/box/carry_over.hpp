#pragma once

#include "bastide/game.hpp"
#include "ui/board/tableau.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// What the latest turn leaves to be done with the cardboard: points to move on by, meeples to take back, and a
/// computer's tile to lay.
class CarryOver {
public:
    CarryOver() = default;
    explicit CarryOver(const Game& game);

    /// It has nothing to draw if there is nothing to do.
    View view() const;
    /// Rings where meeples are to be lifted from, and frames round the tiles to lay.
    void mark(Page& page, const Grid& grid, const Tableau& tableau) const;

private:
    struct Share {
        Colour colour = Colour::red;
        int points = 0;
        std::string text;
    };

    std::vector<std::string> errands_;
    std::vector<Share> shares_;
    std::vector<Figure> lifted_;
    std::vector<Cell> to_lay_;
};

}  // namespace bastide::ui
