// All that makes one computer player differ from another, as one value, so that any two can be matched.
#pragma once

#include <span>
#include <string_view>

#include "ai/evaluation/weights.hpp"
#include "bastide/record.hpp"

namespace bastide::ai {

/// As it is made, it is the master's. Every constant is a float, so that all can be set by name in one way.
struct Tuning {
    const Weights* weights = &fitted_weights;

    /// The most turns that it imagines, whatever the budget allows. With 0 it does not search, but plays at a glance.
    float turns = 1e9F;

    // At a glance. The first three are the chances that it notices a space where the tile would
    float sees_points = 1;  ///< score for it,
    float sees_own = 1;     ///< add to what it holds,
    float sees_rest = 1;    ///< or do neither.
    float claiming = 1;     ///< The chance that it thinks of starting on a small road or city.
    float farming = 1;      ///< Likewise, of the fields.
    float rivalry = 1;      ///< Likewise, of blocking or stealing. Otherwise it takes care not to.
    float foresight = 1;    ///< Likewise, of what comes later. Otherwise it goes by its own points as they stand.

    // The search. Margins and doubts are in points.
    float most_candidates = 16;
    float entry_margin = 6;         ///< Behind the best by the evaluation alone.
    float share_for_replies = 0.5;  ///< Of the budget, at most.
    float caution = 1.5;            ///< In an imagined turn, how far a move may be above what its like were worth.
    float tiles_solved = 2;         ///< With no more than this to come, the rest is worked out in full.
    float tiles_played_out = 6;     ///< With no more than this to come, lines run to the end.
    float shortest_line = 2;        ///< Turns after the reply.
    float longest_line = 6;
    float lines_a_turn = 100;  ///< Lines lengthen by a turn after so many.
    float trust = 0.9F;        ///< In what replies and lines add to the evaluation.
    float reply_prior = 6;     ///< Copies that the evaluation counts for, against the first replies.
    float line_prior = 20;     ///< Likewise, lines.
    float reply_doubt = 8;     ///< This and the next three keep a candidate in the race.
    float line_doubt = 3;
    float ending_doubt = 5;
    float least_doubt = 0.1F;
    float halvings = 4;    ///< Of the room in the race, over the whole budget.
    float win_bonus = 20;  ///< What a win is worth on top of its margin. With 0, costs are plain points.
    float swing = 3;       ///< How far a lead may yet move, by the square root of the tiles to come.

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

struct Constant {
    std::string_view name;
    float Tuning::*member;
    float least;
    float most;
};
std::span<const Constant> tuning_constants();

Tuning tuning_of(Level level);

}  // namespace bastide::ai
