#include "ai/match.hpp"

#include <algorithm>

#include "ai/baselines.hpp"
#include "ai/opponent.hpp"
#include "ai/random_play.hpp"
#include "rules/setup.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {
namespace {

std::optional<Level> level_of(Contender contender) {
    switch (contender) {
        case Contender::apprentice: return Level::apprentice;
        case Contender::journeyman: return Level::journeyman;
        case Contender::master: return Level::master;
        default: return std::nullopt;
    }
}

Choice think(Contender contender, const State& state, DesignId drawn, Budget budget, std::uint64_t seed) {
    budget.seed = seed;
    if (const auto level = level_of(contender)) return choose(*level, state, drawn, budget);
    return contender == Contender::uct ? uct_choice(state, drawn, budget) : greedy_choice(state, drawn, seed);
}

}  // namespace

Match::Match(const Rules& rules, std::vector<Contender> contenders, Budget thinking)
    : contenders_(std::move(contenders)),
      thinking_(std::move(thinking)),
      seatings_(std::ranges::count(contenders_, contenders_[0]) == std::ssize(contenders_) ? 1 : contenders_.size()),
      results_(contenders_.size()),
      start_(new_game(rules, contenders_.size())) {}

void Match::play_game(Record* record) {
    // Matches with neighbouring seeds must not share their deals, and the players' dice must tell nothing of them.
    Dice seeds(thinking_.seed);
    const auto deal_seed = static_cast<std::uint32_t>(seeds.next() + games_ / seatings_);
    Dice dice(Dice(seeds.next() + games_).next());
    QuickDice quick_dice(dice.next());
    if (record != nullptr) begin_record(*record, deal_seed);

    BySeat<Contender> seated{};
    for (std::size_t at = 0; at < contenders_.size(); ++at) seated[at] = contenders_[contender_at(at)];
    const auto note = [&](const Move& move) {
        if (record != nullptr) record->moves.push_back(move);
    };
    state_.assign(start_);
    while (state_.turn.step != Step::over) {
        const DesignId drawn = state_.turn.step == Step::tile ? deal(state_, deal_seed) : DesignId{};
        if (const Contender mover = seated[state_.turn.to_move]; mover == Contender::random) {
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
    for (std::size_t at = 0; at < contenders_.size(); ++at) {
        const Contender contender = contenders_[contender_at(at)];
        std::string name(contender_names[index(contender)]);
        if (std::ranges::count(contenders_, contender) > 1) name += ' ' + std::to_string(contender_at(at) + 1);
        record.players.push_back({name, all_colours[at], level_of(contender)});
    }
}

void Match::count_result() {
    const Set<Seat> winners = winners_of(state_);
    for (std::size_t at = 0; at < contenders_.size(); ++at) {
        Results& results = results_[contender_at(at)];
        results.score.add(state_.rules.solo ? solo_result(state_.scores) : state_.scores[at]);
        if (winners.has(seat(at))) results.wins += 1.0 / winners.size();
    }
}

}  // namespace bastide::ai
