// The players as the panel lists them: whose turn it is, scores, and what each has in hand.
#pragma once

#include <span>

#include "bastide/game.hpp"
#include "rules/state.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

struct Roster {
    std::span<const Player> players;
    const State* state = nullptr;
    Scores scores{};  ///< These two lag behind the state while points and figures are in flight.
    BySeat<Supply> supply{};
    std::optional<Scores> forecast;
    const Game* game = nullptr;  ///< For the clocks and the teams.

    std::optional<Seat> to_move;  ///< Has the banner, with `tag` on it.
    std::string tag;
    Seat moved_before{};
    float passed = 1;                         ///< How far the banner has come from `moved_before`.
    std::function<void(App&, Seat)> explain;  ///< If there is one, each score can be pressed.
};

/// The parchment at the right of the window.
Rect panel_rect(const Page& page);
/// Draws the panel and, if there is room for them and `below`, its heading. Gives the roster's place.
Rect begin_panel(Page& page, const Roster& roster, float below);
float roster_height(const Page& page, const Roster& roster);
void draw_roster(Page& page, Rect rect, const Roster& roster);

/// Where figures and points fly to.
struct Homes {
    BySeat<Point> figures{};
    BySeat<Point> points{};
};
Homes homes_in(const Page& page, Rect rect, const Roster& roster);
void draw_points(Page& page, Point centre, int points, Colour owner);

}  // namespace bastide::ui
