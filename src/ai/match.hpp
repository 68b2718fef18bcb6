// Games between computer players, with no window.
#pragma once

#include <string_view>

#include "ai/budget.hpp"
#include "ai/statistics.hpp"
#include "bastide/record.hpp"
#include "rules/move_list.hpp"
#include "rules/state.hpp"

namespace bastide::ai {

enum class Contender : std::uint8_t { random, greedy, uct, apprentice, journeyman, master };
inline constexpr std::array<std::string_view, 6> contender_names{"random",     "greedy",     "uct",
                                                                 "apprentice", "journeyman", "master"};

class Match {
public:
    struct Results {
        double wins = 0;  ///< A shared win is split equally.
        Average score;    ///< In solo, the result.
    };

    /// The rules must allow so many players. `thinking` is for each turn; its seed decides the whole match.
    Match(const Rules& rules, std::vector<Contender> contenders, Budget thinking);

    /// Different contenders play each deal from every seat before the next deal. Fills in the record, if given one.
    void play_game(Record* record = nullptr);

    std::size_t games() const { return games_; }
    /// In the order in which the contenders were given.
    const std::vector<Results>& results() const { return results_; }

private:
    std::size_t contender_at(std::size_t seat) const { return (seat + games_ % seatings_) % contenders_.size(); }
    void begin_record(Record& record, std::uint32_t deal_seed) const;
    void count_result();

    std::vector<Contender> contenders_;
    Budget thinking_;
    std::size_t seatings_;
    std::size_t games_ = 0;
    std::vector<Results> results_;
    State start_;
    State state_;
    MoveList room_;
};

}  // namespace bastide::ai
