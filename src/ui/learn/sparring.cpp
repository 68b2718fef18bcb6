#include "ui/learn/sparring.hpp"

#include <numeric>

#include "rules/survey.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Only what is finished counts: the last tile of a game brings the final scoring too.
int points_at_once(const Game& game, std::span<const Move> moves) {
    Game next = game;
    int points = 0;
    for (Move move : moves) {
        next.play(move);
        for (const Award& award : next.events(next.now()).awards)
            for (const Payment& payment : award.payments)
                if (award.occasion == Occasion::finished && payment.seat == game.to_move())
                    points += payment.sum.total();
    }
    return points;
}

int merit_of(const Game& game, std::span<const Move> moves) {
    const Seat me = game.to_move();
    const State after = state_after(game.state(), moves);
    const Scores totals = scores_if_ended(after);
    if (game.rules().solo) return 8 * solo_result(totals) + std::reduce(totals.begin(), totals.end());
    int merit = 4 * totals[me] + 2 * after.scores[me] + after.in_supply(me, FigureKind::meeple);
    for (std::size_t other = 0; other < after.players; ++other) merit -= seat(other) == me ? 0 : totals[other];
    return merit;
}

bool can_claim(const Game& game, std::optional<SegmentKind> ground = std::nullopt) {
    return std::ranges::any_of(decisions_in(game), [&](const std::vector<Move>& moves) {
        return ground_claimed(moves) && is_follower(moves.back().figure) &&
               (!ground || ground_claimed(moves) == ground);
    });
}

}  // namespace

std::vector<Move> sensible_decision(const Game& game) {
    return std::ranges::max(decisions_in(game), {},
                            [&](const std::vector<Move>& moves) { return merit_of(game, moves); });
}

std::string tip_for(const Game& game) {
    if (game.step() != Step::tile) return say("This choice is yours. If you are unsure, Show me has a suggestion.");
    const State& state = game.state();
    if (state.rules.solo)
        return say("Only a colour that is last is paid. Finish its features, and keep the others’ open.");
    const int meeples = state.meeples_in_hand(game.to_move());
    if (const int points = points_at_once(game, sensible_decision(game)); points > 0)
        return say_count("This tile can score you {count} point right now. Can you find where?",
                         "This tile can score you {count} points right now. Can you find where?", points);
    const bool is_last = state.bag.size() <= state.players;
    if (is_last && !can_claim(game))
        return say("This is your last tile. Add it to something of yours if you can: unfinished features score too.");
    if (is_last) return say("This is your last tile. Claim something: even an unfinished feature scores at the end.");
    if (can_claim(game, SegmentKind::garden))
        return say("A garden! Put it where many tiles already lie, and send in your abbot.");
    const auto is_shrine = [](const Segment& segment) { return segment.marks.has(Mark::shrine); };
    if (can_claim(game, SegmentKind::monastery) &&
        std::ranges::any_of(design_of(*game.tile_in_hand()).layouts[0].segments, is_shrine))
        return say("A shrine! Put it where many tiles already lie, and send in a heretic.");
    if (can_claim(game, SegmentKind::monastery))
        return say("A monastery! Put it where many tiles already lie, and send in a monk.");
    if (meeples == 0) return say("All your meeples are out. Work on something of yours, to bring one home.");
    if (meeples <= 2) return say("You are running short of meeples. Claim only what you can soon finish.");
    if (can_claim(game, SegmentKind::city))
        return say("Cities pay best. Add to one of yours, or start a new one with a knight.");
    if (can_claim(game, SegmentKind::road))
        return say("A road is modest but sure. Lengthen one of yours, or claim a free one.");
    if (can_claim(game)) return say("Only a field is free. A farmer never comes home, so lay one only near cities.");
    return say("There is nothing to claim this time. Help your own features, and try not to help your rival’s.");
}

// The tip, this and "Show me" all go by one decision, so that the coach never objects to its own advice.
std::optional<std::string> second_thought(const Game& game, std::span<const Move> moves) {
    if (game.step() != Step::tile) return std::nullopt;
    const std::vector<Move> advised = sensible_decision(game);
    const int most = points_at_once(game, advised);
    if (most == 0 || points_at_once(game, moves) > 0 || merit_of(game, moves) >= merit_of(game, advised))
        return std::nullopt;
    Game laid = game;
    laid.play(moves.front());
    const auto scores_there = [&](Move figure) { return points_at_once(game, std::array{moves.front(), figure}) > 0; };
    if (laid.step() == Step::figure && std::ranges::any_of(laid.legal_moves(), scores_there))
        return say(
            "That is a good space, but only a meeple scores. Put one on what the tile finishes, or end your turn once "
            "more to keep your move.");
    return say_count(
        "That scores nothing yet, and this tile could score {count} point. Look again, or end your turn "
        "once more to keep your move.",
        "That scores nothing yet, and this tile could score {count} points. Look again, or end your turn "
        "once more to keep your move.",
        most);
}

}  // namespace bastide::ui
