// Games between computer players, with no window.
#pragma once

#include <string_view>

#include "ai/budget.hpp"
#include "ai/statistics.hpp"
#include "ai/tuning.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::ai {

/// The baselines, and then the ladder.
enum class Contender : std::uint8_t {
    random,
    greedy,
    uct,
    beginner,
    novice,
    apprentice,
    mason,
    journeyman,
    architect,
    master
};
inline constexpr std::array<std::string_view, 10> contender_names{
    "random", "greedy", "uct", "beginner", "novice", "apprentice", "mason", "journeyman", "architect", "master"};
static_assert(contender_names.size() == index(Contender::beginner) + ladder.size());

/// None for a baseline.
std::optional<Level> level_of(Contender contender);

struct Entrant {
    Entrant(Contender kind) : contender(kind), tuning(tuning_of(level_of(kind).value_or(Level::master))) {}

    Contender contender;
    Tuning tuning;
    std::string changes;  ///< To the level's own tuning, in words.

    friend bool operator==(const Entrant&, const Entrant&) = default;
};

class Match {
public:
    struct Results {
        double wins = 0;  ///< A shared win is split equally.
        Average score;    ///< In solo, the result.
    };

    /// The rules must allow so many players. `thinking` is for each turn; its seed decides the whole match.
    Match(const Rules& rules, std::vector<Entrant> entrants, Budget thinking);

    /// Different entrants play each deal from every seat before the next deal. Fills in the record, if given one.
    void play_game(Record* record = nullptr);

    std::size_t games() const { return games_; }
    /// In the order in which the entrants were given.
    const std::vector<Results>& results() const { return results_; }

private:
    std::size_t entrant_at(std::size_t seat) const { return (seat + games_ % seatings_) % entrants_.size(); }
    void begin_record(Record& record, std::uint32_t deal_seed) const;
    void count_result();

    std::vector<Entrant> entrants_;
    Budget thinking_;
    std::size_t seatings_;
    std::size_t games_ = 0;
    std::vector<Results> results_;
    State start_;
    State state_;
    MoveList room_;
};

}  // namespace bastide::ai
