// All that the evaluation has learnt.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "ai/evaluation/network.hpp"
#include "ai/evaluation/terms.hpp"

namespace bastide::ai {

/// Weights change as the game runs out. They are given at these numbers of turns left to each player.
inline constexpr std::array<float, 7> stages{0.5F, 2, 5, 12, 22, 36, 78};
template <class Weight>
using ByStage = std::array<Weight, stages.size()>;
template <class Part>
using BySubject = std::array<Part, index(Subject::count)>;

/// Nothing but floats, so that it can be read and fitted as one list of them.
struct Weights {
    std::array<ByStage<float>, term_count> terms{};
    BySubject<ByStage<Units>> biases{};
    BySubject<Network> networks{};
};

/// As `bastide_fit` found them by self-play.
extern const Weights fitted_weights;

struct WeightRow {
    std::string name;
    std::span<float> weights;
};
/// Every weight, in the order of the members.
std::vector<WeightRow> rows_of(Weights& weights);

/// The two neighbouring stages whose weights apply at some moment, and how they are mixed.
struct StageBlend {
    std::size_t stage = 0;
    float onward = 0;  ///< From 0 at `stage` to 1 at the next.
    friend bool operator==(StageBlend, StageBlend) = default;
};
StageBlend stage_blend_at(float turns_left);

/// Those that depend on the stage, at one moment.
struct StageWeights {
    Terms terms{};
    BySubject<Units> biases{};
};
StageWeights weights_at(const Weights& weights, StageBlend blend);

}  // namespace bastide::ai
