#include "record/outcome.hpp"

#include "rules/survey.hpp"
#include "rules/turn.hpp"

namespace bastide {
namespace {

Set<Seat> side_of(const State& state, Seat player) {
    Set<Seat> side = state.partners[player];
    side.add(player);
    return side;
}

Set<Seat> out_of_time(const Game& game) {
    Set<Seat> out;
    for (Seat player : seats_in(ran_out(game))) out.add(side_of(game.state(), player));
    return out;
}

/// The sides that can still win.
std::vector<Set<Seat>> contenders(const Game& game) {
    const Set<Seat> out = out_of_time(game);
    const auto has_lost = [&](Seat player) {
        return out.has(player) || (game.terms().kind == GameKind::match && game.state().departed.has(player));
    };
    std::vector<Set<Seat>> sides = sides_of(game);
    std::erase_if(sides, [&](Set<Seat> side) { return std::ranges::all_of(seats_in(side), has_lost); });
    return sides;
}

}  // namespace

std::vector<Seat> seats_in(Set<Seat> seats) {
    std::vector<Seat> list;
    for (std::size_t player = 0; player < max_players; ++player)
        if (seats.has(seat(player))) list.push_back(seat(player));
    return list;
}

Set<Seat> ran_out(const Game& game) {
    Set<Seat> late;
    for (std::size_t player = 0; player < game.players().size(); ++player)
        if (time_left(game, seat(player)) == 0) late.add(seat(player));
    return late;
}

std::vector<Set<Seat>> sides_of(const Game& game) {
    std::vector<Set<Seat>> sides;
    for (std::size_t player = 0; player < game.players().size(); ++player)
        if (const Set<Seat> side = side_of(game.state(), seat(player)); std::ranges::count(sides, side) == 0)
            sides.push_back(side);
    return sides;
}

std::optional<double> time_left(const Game& game, Seat seat) {
    const std::optional<Clock>& clock = game.terms().clock;
    return clock ? std::optional(std::max(0.0, clock->seconds - clock->used[index(seat)])) : std::nullopt;
}

Outcome outcome_of(const Game& game) {
    Outcome outcome{.totals = team_totals(game.state(), game.scores()), .out_of_time = out_of_time(game)};
    if (game.rules().solo) return outcome;
    const auto total = [&](Set<Seat> side) { return outcome.totals[seats_in(side).front()]; };
    std::vector<Set<Seat>> best = contenders(game);
    if (best.empty()) return outcome;
    const int highest = total(std::ranges::max(best, {}, total));
    std::erase_if(best, [&](Set<Seat> side) { return total(side) < highest; });
    outcome.by_tie_break = game.terms().tie_break && best.size() > 1;
    if (outcome.by_tie_break) best = {std::ranges::max(best, {}, [](Set<Seat> side) { return seats_in(side).back(); })};
    for (Set<Seat> side : best) outcome.winners.add(side);
    return outcome;
}

std::optional<Move> forced_move(const Game& game) {
    const State& state = game.state();
    if (game.step() == Step::over) return std::nullopt;
    const Set<Seat> out = out_of_time(game);
    const bool is_decided = (!out.empty() || !state.departed.empty()) && game.terms().kind == GameKind::match &&
                            contenders(game).size() <= 1;
    std::vector<Move> wanted;
    if (is_decided || is_cut_short(state)) wanted.push_back(Move::end());
    if (!is_decided)
        for (Seat player : seats_in(out)) wanted.push_back(Move::leave(player));
    if (out.has(game.to_move())) {
        wanted.push_back(Move::pass());
        wanted.push_back(game.legal_moves().front());
    }
    const auto legal = std::ranges::find_if(wanted, [&](Move move) { return !refusal_of(state, move); });
    return legal != wanted.end() ? std::optional(*legal) : std::nullopt;
}

Terms afresh(Terms terms) {
    if (terms.clock) terms.clock->used.clear();
    return terms;
}

}  // namespace bastide
