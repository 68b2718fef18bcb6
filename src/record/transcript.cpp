#include "record/transcript.hpp"

#include <nlohmann/json.hpp>

#include "rules/turn.hpp"

namespace bastide {

std::string transcript_json(const Game& game) {
    std::vector<std::size_t> movers;
    std::vector<std::size_t> choices;
    std::vector<std::vector<int>> scores;
    MoveList legal;
    for (std::size_t moment = 0; moment < game.now(); ++moment) {
        const Move move = game.record().moves[moment];
        legal.clear();
        if (move.kind != MoveKind::end && move.kind != MoveKind::leave)
            legal_moves(game.state(moment), move.tile, legal);
        movers.push_back(index(game.state(moment).turn.to_move));
        choices.push_back(legal.size());
        const Scores& after = game.state(moment + 1).scores;
        scores.emplace_back(after.begin(), after.begin() + static_cast<std::ptrdiff_t>(game.players().size()));
    }
    return nlohmann::ordered_json{{"player", movers}, {"choices", choices}, {"scores", scores}}.dump();
}

}  // namespace bastide
