#include "ai/match.hpp"

#include <algorithm>

#include "ai/baselines.hpp"
#include "ai/opponent.hpp"
#include "ai/random_play.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

Choice think(const Entrant& entrant, const State& state, DesignId drawn, Budget budget, std::uint64_t seed) {
    budget.seed = seed;
    if (level_of(entrant.contender)) return choose(entrant.tuning, state, drawn, budget);
    return entrant.contender == Contender::uct ? uct_choice(state, drawn, budget) : greedy_choice(state, drawn, seed);
}

}  // namespace

std::optional<Level> level_of(Contender contender) {
    if (contender < Contender::beginner) return std::nullopt;
    return ladder[index(contender) - index(Contender::beginner)];
}

Match::Match(const Rules& rules, std::vector<Entrant> entrants, Budget thinking)
    : entrants_(std::move(entrants)),
      thinking_(std::move(thinking)),
      seatings_(std::ranges::count(entrants_, entrants_[0]) == std::ssize(entrants_) ? 1 : entrants_.size()),
      results_(entrants_.size()),
      start_(new_game(rules, entrants_.size())) {}

void Match::play_game(Record* record) {
    // Matches with neighbouring seeds must not share their deals, and the players' dice must tell nothing of them.
    Dice seeds(thinking_.seed);
    const auto deal_seed = static_cast<std::uint32_t>(seeds.next() + games_ / seatings_);
    Dice dice(Dice(seeds.next() + games_).next());
    QuickDice quick_dice(dice.next());
    if (record != nullptr) begin_record(*record, deal_seed);

    BySeat<const Entrant*> seated{};
    for (std::size_t at = 0; at < entrants_.size(); ++at) seated[at] = &entrants_[entrant_at(at)];
    const auto note = [&](const Move& move) {
        if (record != nullptr) record->moves.push_back(move);
    };
    state_.assign(start_);
    while (state_.turn.step != Step::over) {
        const DesignId drawn = state_.turn.step == Step::tile ? deal(state_, deal_seed) : DesignId{};
        if (const Entrant& mover = *seated[state_.turn.to_move]; mover.contender == Contender::random) {
            play_randomly(state_, drawn, quick_dice, room_, note);
        } else {
            const Choice choice = think(mover, state_, drawn, thinking_, dice.next());
            play(state_, choice);
            note(choice.move);
            if (choice.then) note(*choice.then);
        }
    }
    count_result();
    ++games_;
}

void Match::begin_record(Record& record, std::uint32_t deal_seed) const {
    record = {.rules = start_.rules, .seed = deal_seed};
    for (std::size_t at = 0; at < entrants_.size(); ++at) {
        const Contender contender = entrants_[entrant_at(at)].contender;
        std::string name(contender_names[index(contender)]);
        if (std::ranges::count(entrants_, contender, &Entrant::contender) > 1)
            name += ' ' + std::to_string(entrant_at(at) + 1);
        record.players.push_back({name, all_colours[at], level_of(contender)});
    }
}

void Match::count_result() {
    const Set<Seat> winners = winners_of(state_);
    for (std::size_t at = 0; at < entrants_.size(); ++at) {
        Results& results = results_[entrant_at(at)];
        results.score.add(state_.rules.solo ? solo_result(state_.scores) : state_.scores[at]);
        if (winners.has(seat(at))) results.wins += 1.0 / winners.size();
    }
}

}  // namespace bastide::ai
