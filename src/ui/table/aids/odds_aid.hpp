#pragma once

#include "rules/odds.hpp"
#include "ui/board/board_view.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// The odds for an empty cell, the holes that nothing can fill, and the figures that they trap.
class OddsAid {
public:
    OddsAid() = default;
    explicit OddsAid(const Draft& draft);

    /// Shows the odds of an open cell after a delay; any other cell, or none, hides them.
    void look_at(App& app, std::optional<Cell> cell, Seconds delay = 0);
    /// The same for each open cell in turn. Gives that cell.
    std::optional<Cell> look_at_next(App& app, bool backwards);

    bool has_card(Seconds now) const { return cell_ && now >= shown_from_; }
    void draw_marks(Page& page, const Grid& grid, const Tableau& tableau) const;
    void draw_card(Page& page, const BoardView& board, std::vector<Obstacle> obstacles) const;

private:
    std::string text() const;

    std::shared_ptr<const State> state_;
    std::optional<DesignId> in_hand_;
    std::vector<Cell> open_;
    std::vector<Cell> legal_;  // for this turn's tile
    std::vector<Cell> holes_;
    std::vector<Figure> trapped_;
    std::optional<Cell> cell_;
    Odds odds_;
    Seconds shown_from_ = 0;
};

}  // namespace bastide::ui
