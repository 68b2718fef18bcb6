// One thread's look into the future: along a line of draws, or through every line to the end.
#pragma once

#include <span>

#include "ai/budget.hpp"
#include "ai/evaluation/judge.hpp"
#include "ai/tuning.hpp"

namespace bastide::ai {

/// The best choice for one draw, and the lead that it leaves the player whom the search is for.
struct Reply {
    Choice choice;
    float lead = 0;
};

/// Those of its functions that return an optional give none if the budget runs out.
class Explorer {
public:
    Explorer(Seat player, const Tuning& tuning, const Meter& meter)
        : player_(player), tuning_(tuning), meter_(meter), judge_(meter, *tuning.weights) {}

    Judge& judge() { return judge_; }
    std::size_t turns_imagined() const { return turns_; }

    /// The lead, and what its chance of winning is worth.
    float lead_in(const State& state);
    /// How much that grows with a point more of lead.
    float worth_of_a_point(const State& state);
    std::optional<Reply> reply(const State& state, DesignId drawn);
    /// Makes a choice and plays more turns, each by the evaluation, with tiles taken in order from `draws`, which
    /// holds the rest of the bag. Gives the final lead if the game ends, and otherwise the mean after those turns.
    std::optional<float> follow(const State& state, const Choice& first, std::span<const DesignId> draws, int turns);
    /// The lead to expect after a choice, over every order of the draws, with every turn played as well as it can be.
    std::optional<float> solve(const State& state, const Choice& first);

private:
    std::optional<float> swing_in(const State& state) const;
    float with_hope(const State& state, float lead) const;
    Outlook outlook_with_win(const State& state);
    float play_best(DesignId drawn, Choice& choice);
    std::optional<Outlook> expect(const State& state);
    std::optional<Outlook> best_with(const State& state, DesignId drawn);

    Seat player_;
    const Tuning& tuning_;
    const Meter& meter_;
    std::size_t turns_ = 0;
    Judge judge_;
    State line_;
};

}  // namespace bastide::ai
