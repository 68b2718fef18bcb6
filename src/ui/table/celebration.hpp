#pragma once

#include "ui/board/board_view.hpp"
#include "ui/table/roster.hpp"

namespace bastide::ui {

/// The fairy's point for the turn that is about to begin. A record has it come with the turn's first move; the table
/// shows it as soon as the tile is in hand, which is when the rules pay it.
std::optional<Award> fairy_point_due(const Game& game);

/// Shows what the latest moves caused: features light up with their sums, points fly, figures hop home.
/// The game itself has already moved on, so none of it makes input wait.
class Celebration {
public:
    Celebration() = default;
    /// Of the moves since moment `from`, apart from the final scoring. `tableau` is the table after them.
    /// With `figures_stay`, those that scored are shown where they stood, until they are dismissed.
    Celebration(App& app, const Game& game, std::size_t from, const Tableau& tableau, bool figures_stay = false);

    bool has_cards(Seconds now) const { return !lights_.empty() && !fading_.is_over(now); }
    void dismiss_cards() { lights_.clear(); }
    void dismiss_figures();
    /// Puts away the cards and the news, and says whether any showed.
    bool dismiss(App& app);
    /// Events that no card tells of: goods taken, figures eaten.
    std::string news(Seconds now) const { return now < news_ends_ ? news_ : std::string(); }
    /// Where those happened.
    std::span<const Cell> news_cells(Seconds now) const {
        return std::span(news_cells_).first(now < news_ends_ ? news_cells_.size() : 0);
    }

    /// In presentation mode the answers are held back. This shows the next, and says whether there was one.
    bool reveal(App& app);
    bool holds_back() const { return revealed_ != all_lines; }
    /// The lines of the cards that were held back, as far as they show.
    News revealed_so_far() const;

    /// Takes from the roster whatever has not yet arrived.
    void hold_back(Roster& roster, Seconds now) const;
    /// Where the dragon is while it moves, in cells.
    std::optional<Point> dragon(Seconds now) const;

    std::span<const Spotlight> lights(Seconds now) const {
        return std::span(lights_).first(has_cards(now) ? lights_.size() : 0);
    }
    std::size_t revealed() const { return revealed_; }
    void draw_cards(Page& page, const BoardView& board, std::vector<Obstacle> obstacles) const;
    /// The table to draw, while figures stay.
    const std::optional<Tableau>& with_staying_figures() const { return with_staying_; }
    void draw_flights(Page& page, const Grid& grid, const Tableau& tableau, const Homes& homes) const;

private:
    struct PointsFlight {
        Seat to{};
        int points = 0;
        Spot from;
        Span span;
    };
    struct FigureFlight {
        Homecoming homecoming;
        Span span;
    };

    void gather(const Game& game, std::size_t moment, const Tableau& tableau);
    void celebrate(const Award& award, const Game& game, const Tableau& tableau);
    void tell(const std::string& line);
    void launch(App& app);

    std::vector<Spotlight> lights_;
    std::vector<PointsFlight> points_;
    std::vector<FigureFlight> figures_;
    std::vector<Figure> staying_;
    std::optional<Tableau> with_staying_;
    std::string news_;
    std::vector<Cell> news_cells_;
    Seconds news_ends_ = 0;
    Span fading_;
    std::size_t revealed_ = all_lines;
    bool was_held_back_ = false;
    std::array<Cell, 2> dragon_way_;
    Span dragon_move_;
};

}  // namespace bastide::ui
