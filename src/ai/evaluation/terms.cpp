#include "ai/evaluation/terms.hpp"

#include <algorithm>

namespace bastide::ai {

constinit const Weights fitted_weights{{
#include "ai/evaluation/weights.inc"
}};

StageBlend stage_blend_at(float turns_left) {
    std::size_t stage = 0;
    while (stage + 2 < stages.size() && turns_left > stages[stage + 1]) ++stage;
    return {stage, std::clamp((turns_left - stages[stage]) / (stages[stage + 1] - stages[stage]), 0.F, 1.F)};
}

Terms weights_at(const Weights& weights, StageBlend blend) {
    Terms blended{};
    for (std::size_t term = 0; term < term_count; ++term)
        blended[term] = weights[term][blend.stage] * (1 - blend.onward) + weights[term][blend.stage + 1] * blend.onward;
    return blended;
}

}  // namespace bastide::ai
