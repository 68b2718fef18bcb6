// The players' points so far, and if the game ended now.
#pragma once

#include <span>

#include "bastide/record.hpp"
#include "rules/state.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui::workbench {

struct Scoreboard {
    const State& state;
    std::span<const Player> players;
    std::optional<Scores> at_end;  ///< None while it is a secret.

    /// Those who would win, once it is no secret.
    Set<Seat> winners() const;
    /// "Ada wins with 9 points."
    std::string verdict() const;

    /// A row for each player, under two headings.
    View table() const;
    /// Each player's name and sum.
    View sums(Font font) const;
    /// "3 + 9 = 12", or "9 points" if no one had any before.
    std::string sum_for(std::size_t player) const;
};

}  // namespace bastide::ui::workbench
