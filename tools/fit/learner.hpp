// Moves the weights towards better forecasts of games that have been played.
#pragma once

#include <memory>

#include "self_play.hpp"

namespace bastide::fit {

/// No terms, and networks whose hidden units are random and count for nothing.
ai::Weights untaught_weights(Dice& dice);

class Learner {
public:
    /// What followed a position is, by the share `lambda`, what followed the next one, and for the rest that one's
    /// forecast (temporal differences).
    Learner(ai::Weights& weights, float lambda);

    /// Notes how each weight should change, for the forecasts in this game to come nearer to what followed them.
    void study(const PlayedGame& game);
    /// Changes the weights by what has been noted since the last step, each by about `rate` at most (Adam).
    void step(float rate);
    /// The root mean square of the forecasts' errors since it was last asked.
    double take_error();

private:
    using Numbers = std::array<float, sizeof(ai::Weights) / sizeof(float)>;
    struct Position {
        ai::StageBlend blend;
        ai::Outlook outlook{};
        BySeat<ai::Terms> terms{};
        BySeat<ai::Setting> settings{};
        std::vector<ai::Asset> assets;
    };

    void note(const Position& position, const ai::Outlook& errors, std::size_t players);
    void note(const ai::Asset& asset, const Position& position, const ai::StageWeights& now, float error);
    void note_restraints();

    ai::Weights& weights_;
    float lambda_;
    std::unique_ptr<ai::Judge> judge_;
    std::vector<Position> positions_;
    ai::Weights slopes_{};
    Numbers mean_slopes_{};
    Numbers mean_squares_{};
    int steps_ = 0;
    double squared_errors_ = 0;
    double errors_ = 0;
};

}  // namespace bastide::fit
