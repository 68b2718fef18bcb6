#include "ai/advice/swings.hpp"

#include "ai/choice.hpp"
#include "record/outcome.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

constexpr int least_swing = 5;
constexpr int least_swing_into_lead = 3;
constexpr std::size_t most_turning_points = 5;

// When the leader loses points everybody gains on them alike, and it is the foremost who is named.
Swing swing_at(const Game& game, const std::vector<Scores>& standings, std::size_t tile) {
    const std::size_t players = game.rules().solo ? 1 : game.players().size();
    const Scores& before = standings[tile - 1];
    const Scores& after = standings[tile];
    const Scores totals = team_totals(game.state(), after);
    Swing swing{tile};
    for (std::size_t player = 0; player < players; ++player) {
        const int points =
            margin_with(game.state(), after, seat(player)) - margin_with(game.state(), before, seat(player));
        if (std::pair(points, totals[player]) > std::pair(swing.points, totals[swing.gainer]))
            swing = {tile, seat(player), points};
    }
    swing.takes_lead =
        players > 1 && sole_leader(game, after) == swing.gainer && sole_leader(game, before) != swing.gainer;
    return swing;
}

}  // namespace

int margin_with(const State& state, const Scores& points, Seat player) {
    if (state.rules.solo) return solo_result(points);
    const Scores totals = team_totals(state, points);
    std::optional<int> best;
    for (std::size_t number = 0; number < state.players; ++number)
        if (seat(number) != player && !state.partners[player].has(seat(number)))
            best = std::max(best.value_or(totals[number]), totals[number]);
    return totals[player] - best.value_or(0);
}

std::vector<std::size_t> tile_moments(const Game& game) {
    std::vector<std::size_t> moments;
    for (std::size_t moment = 0; moment + 1 < game.now(); ++moment)
        if (game.record().moves[moment].kind == MoveKind::place) moments.push_back(moment);
    return moments;
}

std::vector<Scores> standings_of(const Game& game) {
    std::vector<Scores> standings{scores_if_ended(game.state(0))};
    for (std::size_t moment = 0; moment < game.now(); ++moment) {
        if (is_pending(game.state(moment))) standings.back() = scores_if_ended(game.state(moment + 1));
        if (game.record().moves[moment].kind == MoveKind::place && moment + 1 < game.now())
            standings.push_back(scores_if_ended(game.state(moment + 2)));
    }
    return standings;
}

std::optional<Seat> sole_leader(const Game& game, const Scores& scores) {
    const Set<Seat> leaders = winners_of(team_totals(game.state(), scores), game.players().size());
    if (std::ranges::count(sides_of(game), leaders) == 0) return std::nullopt;
    return seats_in(leaders).front();
}

std::size_t lead_held_since(const Game& game, const std::vector<Scores>& standings) {
    const std::optional<Seat> leader = sole_leader(game, standings.back());
    std::size_t since = standings.size() - 1;
    while (since > 1 && sole_leader(game, standings[since - 1]) == leader) --since;
    return since;
}

std::vector<Swing> turning_points(const Game& game, const std::vector<Scores>& standings) {
    const std::size_t decisive = game.rules().solo ? 0 : lead_held_since(game, standings);
    const auto is_decisive = [&](const Swing& swing) {
        return swing.takes_lead && swing.tile == decisive && decisive > 1;
    };
    std::vector<Swing> swings;
    for (std::size_t tile = 1; tile < standings.size(); ++tile) {
        const Swing swing = swing_at(game, standings, tile);
        if (is_decisive(swing) || swing.points >= (swing.takes_lead ? least_swing_into_lead : least_swing))
            swings.push_back(swing);
    }
    const auto weight = [&](const Swing& swing) {
        return std::pair(is_decisive(swing), swing.points * (swing.takes_lead ? 3 : 2));
    };
    std::ranges::stable_sort(swings, std::greater{}, weight);
    swings.resize(std::min(swings.size(), most_turning_points));
    std::ranges::sort(swings, {}, &Swing::tile);
    return swings;
}

}  // namespace bastide::ai
