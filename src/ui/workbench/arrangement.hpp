#pragma once

#include "bastide/game.hpp"
#include "rules/state.hpp"

namespace bastide::ui::workbench {

/// A bare position that the engine accepts, and whose file reads back. The workbench holds and writes nothing else.
class Arrangement {
public:
    static Result<Arrangement, RecordError> of(const Record& record);

    const Game& game() const { return game_; }
    /// It awaits a tile even if the bag is empty, so its points never include the final scoring.
    const State& state() const { return *state_; }

private:
    Arrangement(Game game, const State& state) : game_(std::move(game)), state_(std::make_shared<State>(state)) {}

    Game game_;
    std::shared_ptr<const State> state_;
};

}  // namespace bastide::ui::workbench
