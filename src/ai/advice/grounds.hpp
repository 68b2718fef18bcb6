// What speaks for a choice, as facts about the table. `ui` puts them into words.
#pragma once

#include <vector>

#include "ai/choice.hpp"

namespace bastide::ai {

/// One thing that a choice does for the player to move. Members mean something only where the kind says so.
struct Ground {
    /// In the order in which they are told.
    enum class Kind : std::uint8_t {
        takes_over,           ///< A `feature` that `rivals` held.
        shares,               ///< Likewise.
        finishes,             ///< Their `feature`, for `points`; `count` of their followers go home.
        finishes_for_dragon,  ///< The same, but the dragon walks before it is scored.
        traps,                ///< No tile left fits a gap in the `feature` of `rivals`.
        eats,                 ///< The dragon, a follower of `rivals` from a `feature`.
        princess,             ///< Sends home a knight of `rivals`, or with none their own.
        recalls,              ///< The abbot, for `points`.
        second_tile,
        goods,            ///< `count` of them.
        claims,           ///< A `feature` that pays at least `points` once finished.
        claims_for_end,   ///< A `feature` that cannot be finished, and adds `points` if the game ends now.
        claims_field,     ///< The same, beside `count` unfinished cities.
        frees,            ///< Finishes a `feature` where they are outnumbered.
        prepares_join,    ///< `count` tiles left would then win them a share in the `feature` of `rivals`.
        extends,          ///< Their road or city, to pay at least `points` once finished.
        extends_for_end,  ///< Their `feature`, which cannot be finished, to pay `points` at the end.
        surrounds,        ///< Their monastery or garden, which has `count` of its 9 tiles.
        nears_finish,     ///< `count` tiles left would finish their `feature`.
        hinders,          ///< Only `count` tiles left fit a gap in the `feature` of `rivals`.
        feeds_fields,     ///< They pay `points` more.
        builder,          ///< On their `feature`.
        pig,
        fairy,
        dragon_nears,   ///< The followers of `rivals`.
        dragon_leaves,  ///< Their own.
        fits_nowhere,
        keeps_followers,  ///< `count` of them, though one could have been placed.
        helps_rivals,     ///< `rivals` would have more if the game ended now: the one who gains most, `points` more.
        scores_nothing,   ///< No one would.
        gains,            ///< Only the player would, by `points`.
    };

    Kind kind = Kind::scores_nothing;
    SegmentKind feature = SegmentKind::city;
    Set<Seat> rivals;
    int points = 0;
    int count = 0;
};

/// At least one, the weightiest first. The choice must be legal.
std::vector<Ground> grounds_for(const State& state, const Choice& choice);

/// The table with the choice's tile and figure on it, and nothing scored yet.
State before_scoring(const State& state, const Choice& choice);

}  // namespace bastide::ai
