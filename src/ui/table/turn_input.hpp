#pragma once

#include "ui/board/board_view.hpp"
#include "ui/table/complaint.hpp"
#include "ui/table/draft.hpp"

namespace bastide::ui {

/// How the pointer and the keyboard make a draft, and what they are told when they can't.
class TurnInput {
public:
    /// `play` is given the draft when it is confirmed.
    TurnInput(const Game& game, BoardView& board, Action play) : draft(game), board_(&board), play_(std::move(play)) {}

    Draft draft;
    std::optional<Complaint> complaint;
    std::optional<Spot> pointed;   ///< Where the pointer is, if a click there would go through a portal.
    std::optional<Point> carried;  ///< Where the tile in hand has been dragged to.
    bool offers_figures = true;    ///< See `Allowed`.
    bool is_staged = false;
    std::vector<Cell> stars;  ///< If the tile fits any of these, the keyboard keeps to them.

    /// Those that Tab goes through.
    std::vector<Cell> spaces() const;

    /// Each says whether it was meant for the turn.
    bool on_key(App& app, const KeyPressed& key);
    bool on_click(App& app, Point at, bool had_complaint);
    void hover(const App& app, std::optional<Point> at);

    /// Drags the tile in hand. Where it is dropped on an empty space, that is a click.
    void carry(App& app, Point to, bool drops);
    /// Says whether any move is about the follower there.
    bool click_on_follower(App& app, Spot spot);
    void rotate(App& app, bool backwards = false);
    /// A figure move; or none, if it is the chosen one.
    void choose(App& app, Move move);
    /// Chooses a spot's move, or says why there is none.
    void try_spot(App& app, Spot spot);
    void use(App& app, Tool tool);
    void pick(App& app, Move move);
    void confirm(App& app);
    void complain(App& app, const Refusal& refusal);

private:
    void on_enter(App& app);
    void next_choice(App& app, bool backwards);
    /// As a cell, a spot or a quarter: whichever the decision is about.
    Target target_at(const App& app, Point at) const;
    bool click_on_target(App& app, const Target& target);
    bool click_on_tile(App& app, Point at);
    void reveal_choice(App& app);
    void remark(App& app, Complaint said);

    BoardView* board_;
    Action play_;
};

}  // namespace bastide::ui
