// A tile or a figure move, with the table before it and after it. Nodes keep their ids, so figures link the two.
#pragma once

#include "ai/advice/lookout.hpp"
#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/scoring.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {

struct MadeMove {
    MadeMove(const State& state, const Choice& made)
        : before(state),
          choice(made),
          player(state.turn.to_move),
          figure_move(made.then.value_or(made.move)),
          unscored(before_scoring(state, made)),
          old_table(state),
          after(state),
          sequel(sequel_of(state, made)) {
        old_table.bag = unscored.bag;
        play(after, choice, &events);
    }

    bool is_placement() const { return choice.move.kind == MoveKind::place; }
    bool is_last_tile() const { return !will_draw(unscored); }
    bool is_just_finished(FeatureId id) const { return std::ranges::count(unscored.board.just_finished(), id) > 0; }
    bool is_shrine(FeatureId id) const { return unscored.board.segment_of(static_cast<NodeId>(id)).name.is_shrine; }

    /// The held features that went into this one.
    ClaimedFeatures parts_of(FeatureId id) const {
        ClaimedFeatures parts;
        for (const PlacedFigure& figure : before.figures)
            if (stands_in(unscored, figure, id)) parts.add_once(before.board.feature_of(figure.node));
        return parts;
    }

    bool has_grown(FeatureId id) const {
        const ClaimedFeatures parts = parts_of(id);
        const int tiles = tally(unscored.board, id).tiles;
        return !parts.empty() &&
               std::ranges::all_of(parts, [&](FeatureId part) { return tally(before.board, part).tiles < tiles; });
    }

    const State& before;
    const Choice& choice;
    Seat player;
    Move figure_move;
    State unscored;   ///< With the tile and the figure move.
    State old_table;  ///< The table before, with the bag after, so that counts of tiles compare like with like.
    State after;
    Events events;
    Sequel sequel;
};

}  // namespace bastide::ai
