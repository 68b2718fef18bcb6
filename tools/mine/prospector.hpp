// Plays a game, and notes the moments at which the evaluation alone sees a puzzle.
#pragma once

#include "ai/evaluation/judge.hpp"
#include "ai/tuning.hpp"
#include "find.hpp"
#include "record/deal.hpp"

namespace bastide::mine {

class Prospector {
public:
    Prospector(std::size_t game, std::uint64_t seed) : dice_(seed), game_(game) {}

    /// Between two middling levels, whose boards look like people's. Each moment is tried with several of the tiles
    /// that could have been drawn, and the ending is played with each of several as the last.
    void play_game();
    const std::vector<Find>& finds() const { return finds_; }

private:
    struct Line {
        State state = new_game({}, 2);
        std::vector<ai::Choice> turns;
    };

    bool play_turn(Line& line, std::optional<DesignId> held_back = {});
    void examine(const Line& line, DesignId tile);
    void examine_some_draws(const Line& line);
    void examine_endings(const Line& line);

    Dice dice_;
    std::unique_ptr<ai::Judge> judge_ = std::make_unique<ai::Judge>();
    std::array<ai::Tuning, 2> players_{};
    std::size_t game_;
    std::vector<Find> finds_;
};

}  // namespace bastide::mine
