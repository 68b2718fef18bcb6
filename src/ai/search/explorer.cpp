#include "ai/search/explorer.hpp"

#include <cmath>

#include "rules/survey.hpp"

namespace bastide::ai {

Outlook Explorer::outlook_with_win(const State& state) {
    Outlook outlook = judge_.outlook(state);
    if (state.turn.step != Step::over) return outlook;
    const Set<Seat> winners = winners_of(state);
    for (std::size_t player = 0; player < state.players; ++player)
        if (winners.has(seat(player))) outlook[player] += tuning_.win_bonus / static_cast<float>(winners.size());
    return outlook;
}

// None where no win is in doubt.
std::optional<float> Explorer::swing_in(const State& state) const {
    if (state.turn.step == Step::over || state.players == 1 || state.rules.solo) return std::nullopt;
    return tuning_.swing * std::sqrt(static_cast<float>(tiles_to_come(state) + 1));
}

// The curve is steepest at a level game, so a player who is behind welcomes risk, and one who is ahead shuns it.
float Explorer::with_hope(const State& state, float lead) const {
    const std::optional<float> swing = swing_in(state);
    return swing ? lead + tuning_.win_bonus * std::tanh(lead / *swing) : lead;
}

float Explorer::worth_of_a_point(const State& state) {
    const float lead = lead_of(state, judge_.outlook(state), player_);
    return with_hope(state, lead + 0.5F) - with_hope(state, lead - 0.5F);
}

float Explorer::lead_in(const State& state) {
    return with_hope(state, lead_of(state, outlook_with_win(state), player_));
}

float Explorer::play_best(DesignId drawn, Choice& choice) {
    ++turns_;
    const Option best = best_of(line_, judge_.promising_options(line_, drawn, tuning_.caution));
    choice = best.choice;
    play(line_, choice);
    if (line_.turn.step == Step::tile) return with_hope(line_, lead_of(line_, best.outlook, player_));
    judge_.settle(line_);
    return lead_in(line_);
}

std::optional<Reply> Explorer::reply(const State& state, DesignId drawn) {
    if (meter_.is_out_of_time()) return std::nullopt;
    if (state.turn.step == Step::over) return Reply{.lead = lead_in(state)};  // in solo, a choice can end the game
    line_.assign(state);
    Reply found;
    found.lead = play_best(drawn, found.choice);
    return judge_.was_hurried() ? std::nullopt : std::optional(found);
}

std::optional<float> Explorer::follow(const State& state, const Choice& first, std::span<const DesignId> draws,
                                      int turns) {
    if (state.turn.step == Step::over) return lead_in(state);
    line_.assign(state);
    judge_.play_through(line_, first);
    float total = 0;
    std::size_t next = 0;
    for (int turn = 0; turn < turns && line_.turn.step != Step::over; ++turn) {
        if (meter_.is_out_of_time()) return std::nullopt;
        // Some tiles must wait: for the river to end, say. If all in `draws` do, one that was put back comes again.
        const std::span<const DesignId> drawable = line_.bag.drawable();
        DesignId drawn = drawable.front();
        for (std::size_t tried = 0; tried < draws.size(); ++tried) {
            const DesignId design = draws[next++ % draws.size()];
            if (!std::ranges::binary_search(drawable, design)) continue;
            drawn = design;
            break;
        }
        Choice choice;
        total += play_best(drawn, choice);
    }
    if (judge_.was_hurried()) return std::nullopt;
    return line_.turn.step == Step::over ? lead_in(line_) : total / static_cast<float>(turns);
}

std::optional<float> Explorer::solve(const State& state, const Choice& first) {
    line_.assign(state);
    judge_.play_through(line_, first);
    const std::optional<Outlook> expected = expect(line_);
    return expected && !judge_.was_hurried() ? std::optional(lead_of(state, *expected, player_)) : std::nullopt;
}

std::optional<Outlook> Explorer::expect(const State& state) {
    if (state.turn.step == Step::over) return outlook_with_win(state);
    Outlook expected{};
    const std::span<const DesignId> drawable = state.bag.drawable();
    for (std::size_t copy = 0; copy < drawable.size(); copy += state.bag.count(drawable[copy])) {
        const std::optional<Outlook> reached = best_with(state, drawable[copy]);
        if (!reached) return std::nullopt;
        const float chance = static_cast<float>(state.bag.count(drawable[copy])) / static_cast<float>(drawable.size());
        for (std::size_t player = 0; player < state.players; ++player) expected[player] += chance * (*reached)[player];
    }
    return expected;
}

std::optional<Outlook> Explorer::best_with(const State& state, DesignId drawn) {
    if (meter_.used(turns_++) >= 1) return std::nullopt;
    const Seat mover = state.turn.to_move;
    std::vector<Option> options = judge_.options(state, drawn);  // a copy, since the judge is asked again below
    if (std::ranges::all_of(options, &Option::ends_game))
        options = {
            std::ranges::max(options, {}, [&](const Option& each) { return lead_of(state, each.outlook, mover); })};
    std::optional<Outlook> best;
    State next = state;
    for (const Option& option : options) {
        next.assign(state);
        play(next, option.choice);
        if (is_pending(next) && meter_.used(turns_++) >= 1) return std::nullopt;
        judge_.settle(next);
        const std::optional<Outlook> reached = expect(next);
        if (!reached) return std::nullopt;
        if (!best || lead_of(state, *reached, mover) > lead_of(state, *best, mover)) best = reached;
    }
    return best;
}

}  // namespace bastide::ai
