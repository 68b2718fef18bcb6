#pragma once

#include "ui/table/aids/odds_aid.hpp"
#include "ui/table/celebration.hpp"
#include "ui/table/guest.hpp"
#include "ui/table/question_card.hpp"

namespace bastide::ui {

/// The whole of the feature that a figure would claim, since that is what the choice is really about.
void draw_chosen_feature(Page& page, const Grid& grid, const TurnInput& input, Colour owner);
/// The tile in hand, on the space that is highlighted.
void draw_tile_to_lay(Page& page, const Grid& grid, const Draft& draft);

/// What a table shows of its game and its draft. It is told when either changes.
class TableView {
public:
    explicit TableView(const Game& game);

    BoardView board;
    Celebration celebration;
    OddsAid odds;
    std::optional<QuestionCard> question;
    std::optional<Rect> frame;  ///< See `Aside`.
    bool is_staged = false;
    bool figures_stay = false;  ///< See `Staging`.

    void follow_draft(App& app, const Game& game, const Draft& draft, Draft::Change change, Disclosure disclosure);
    /// After `follow_draft`. `from` is the moment that the game was played on from, if it was, and `was_laid` the
    /// tile that showed as provisional until now.
    void follow_game(App& app, const Game& game, const Draft& draft, std::optional<std::size_t> from,
                     std::optional<Tile> was_laid);

    /// With the fairy's point for this turn.
    const Scores& scores() const { return scores_; }
    const std::string& preview() const { return preview_; }
    Roster roster(const Game& game, const Draft& draft, Seconds now) const;
    void draw_board(Page& page, const TurnInput& input, const Allowed& allowed, std::span<const Spotlight> lit) const;

private:
    struct LastTile {
        Cell cell;
        Seat by{};
    };

    void land_tile(App& app);
    void keep_play_in_view(App& app, const Game& game, const Draft& draft, bool was_played);
    void draw_last_tiles(Page& page, const Grid& grid, const Draft& draft, bool all) const;
    void draw_tile_in_play(Page& page, const Grid& grid, const Draft& draft, bool takes_moves) const;

    std::vector<LastTile> last_tiles_;  // newest first, one for each player
    Scores scores_{};
    std::optional<Scores> forecast_;
    std::string preview_;
    Span landing_;
    Seat to_move_{};
    Seat moved_before_{};
    Span turn_passing_;
};

}  // namespace bastide::ui
