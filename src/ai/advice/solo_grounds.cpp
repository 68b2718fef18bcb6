#include "ai/advice/solo_grounds.hpp"

#include "ai/advice/lookout.hpp"
#include "rules/farmers.hpp"
#include "rules/figures.hpp"

namespace bastide::ai {
namespace {

// Gives the colours that led in what was scored.
Set<Seat> note_payments(const Events& events, std::vector<Ground>& grounds) {
    Set<Seat> scored;
    for (const Award& award : events.awards) {
        if (award.occasion != Occasion::finished) continue;
        const int points = award.payments.front().sum.total();
        grounds.push_back({points > 0 ? Ground::Kind::pays : Ground::Kind::pays_nothing, award.feature.kind,
                           award.feature.leaders, points});
        scored.add(award.feature.leaders);
    }
    // Meeples coming home are all that speaks for finishing a feature for nothing.
    if (std::ranges::count(grounds, Ground::Kind::pays_nothing, &Ground::kind) > 0)
        grounds.push_back(
            {.kind = Ground::Kind::comes_home, .rivals = scored, .count = static_cast<int>(events.homecomings.size())});
    return scored;
}

// What the tile does to the chances of the meeples that stay out.
void note_ways_home(const State& before, const State& after, std::vector<Ground>& grounds) {
    const Cell laid = after.board.last().cell;
    ClaimedFeatures held;
    for (const PlacedFigure& figure : after.figures) {
        const FeatureId id = after.board.feature_of(figure.node);
        const Feature feature = survey(after, id);
        if (feature.finished || !held.add_once(id)) continue;
        const bool is_old = std::ranges::count(before.figures, figure.node, &PlacedFigure::node) > 0;
        if (gaps_of(after, id).has_hole && !(is_old && gaps_of(before, before.board.feature_of(figure.node)).has_hole))
            grounds.push_back({Ground::Kind::traps_own, feature.kind, feature.leaders});
        if (is_enclosure(feature.kind) || std::ranges::count(feature.tiles, laid) == 0) continue;
        if (const int copies = copies_finishing(after, id); copies > 0)
            grounds.push_back({Ground::Kind::nears_finish, feature.kind, feature.leaders, 0, copies});
    }
}

void note_meeple(const State& before, const Choice& choice, const State& after, std::vector<Ground>& grounds) {
    const Seat colour = before.turn.to_move;
    const int in_hand = after.meeples_in_hand(colour);
    if (before_scoring(before, choice).turn.is_last)
        grounds.push_back({.kind = Ground::Kind::ends_game, .rivals = {colour}});
    else if (choice.moves().back() == Move::pass())
        grounds.push_back({Ground::Kind::spares_meeple});
    else if (in_hand < before.meeples_in_hand(colour) && after.turn.step == Step::tile)
        grounds.push_back({.kind = Ground::Kind::takes_meeple, .rivals = {colour}, .count = in_hand});
}

}  // namespace

std::vector<Ground> solo_grounds(const State& state, const Choice& choice) {
    State after = state;
    Events events;
    play(after, choice, &events);
    std::vector<Ground> grounds;
    const Set<Seat> scored = note_payments(events, grounds);
    if (state.turn.step != Step::score) {
        note_meeple(state, choice, after, grounds);
        if (after.turn.step == Step::tile) note_ways_home(state, after, grounds);
    }
    if (is_pending(after)) {
        grounds.push_back({.kind = Ground::Kind::orders_scoring, .count = static_cast<int>(moves_open(after).size())});
        return grounds;
    }
    const Scores totals = scores_if_ended(after);
    const Scores earlier = scores_if_ended(state);
    for (std::size_t colour = 0; colour < state.players; ++colour)
        if (const int gain = totals[colour] - earlier[colour]; gain > 0 && !scored.has(seat(colour)))
            grounds.push_back({.kind = Ground::Kind::lifts, .rivals = {seat(colour)}, .points = gain});
    grounds.push_back({.kind = Ground::Kind::result, .points = solo_result(totals)});
    return grounds;
}

}  // namespace bastide::ai
