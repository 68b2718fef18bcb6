// Another program's game, as it is played again by our rules.
#pragma once

#include "bastide/game.hpp"
#include "import/trouble.hpp"
#include "record/entry.hpp"
#include "rules/state.hpp"

namespace bastide::foreign {

/// Whatever can't be followed throws `Stopped`, with the game up to there.
class Retelling {
public:
    explicit Retelling(Record setup);

    const Game& game() const { return game_; }
    const State& state() const { return game_.state(); }
    Step step() const { return game_.step(); }
    /// The moment before the latest tile was placed.
    std::size_t last_placement() const { return last_placement_; }

    void play(Move move);
    /// Stops unless the move is this player's, by our rules.
    void expect_turn_of(Seat player, Hindrance otherwise = Hindrance::out_of_turn) const;
    [[noreturn]] void stop(Trouble trouble) const { stop_at(game_.now(), std::move(trouble)); }
    /// The game is sound only up to an earlier moment.
    [[noreturn]] void stop_at(std::size_t moment, Trouble trouble) const;

    /// Does what one entry of the file says. A fault in the entry is one of the next move.
    template <class Follow>
    void attempt(Follow follow) {
        try {
            follow();
        } catch (const Unreadable& unreadable) {
            stop({.error = unreadable.error});
        }
    }

private:
    Game game_;
    std::size_t last_placement_ = 0;
};

/// The same game, with this as its next draw if it can be drawn.
Game with_next_draw(const Game& game, DesignId design);

Cell cell_at(const Entry& x, const Entry& y);

}  // namespace bastide::foreign
