#include "ai/evaluation/weights.hpp"

#include <algorithm>
#include <bit>

namespace bastide::ai {
namespace {

constexpr std::array way_names{"road", "city", "enclosure"};
constexpr std::array way_term_names{"points",         "gain_if_filled",  "gain_one_gap",     "gain_two_gaps",
                                    "gain_more_gaps", "gain_soon",       "gain_next_draw",   "gain_rival_draws_first",
                                    "growth_one_gap", "growth_two_gaps", "growth_more_gaps", "exposed",
                                    "outnumbered",    "home_soon",       "trapped",          "join",
                                    "join_next_draw", "annex",           "opening",          "opening_next_draw"};
constexpr std::array term_names{"field_points",
                                "field_held_cities",
                                "field_free_cities",
                                "field_cities_soon",
                                "field_growth",
                                "field_exposed",
                                "field_outnumbered",
                                "field_join",
                                "field_join_soon",
                                "field_join_next_draw",
                                "field_annex",
                                "field_opening",
                                "field_opening_next_draw",
                                "farmers",
                                "first_in_hand",
                                "second_in_hand",
                                "third_in_hand",
                                "more_in_hand",
                                "first_soon_in_hand",
                                "second_soon_in_hand",
                                "third_soon_in_hand",
                                "first_ever_in_hand",
                                "second_ever_in_hand",
                                "third_ever_in_hand",
                                "draws_next",
                                "draws_next_with_follower",
                                "extra_draw",
                                "big_meeple_in_hand",
                                "abbot_in_hand",
                                "builder_in_hand",
                                "builder_at_work",
                                "second_tile",
                                "pig_in_hand",
                                "goods_points",
                                "goods_lead",
                                "goods_next_draw",
                                "fairy",
                                "dragon_near",
                                "dragon_walking"};
constexpr std::array subject_names{"road", "city", "enclosure", "field", "way_join", "field_join", "hand"};
static_assert(way_names.size() == index(Way::count) && way_term_names.size() == index(WayTerm::count));
static_assert(term_names.size() == index(Term::count) && subject_names.size() == index(Subject::count));

// NOLINTNEXTLINE(*-avoid-c-arrays): the file gives its length
constexpr float fitted_numbers[] = {
#include "ai/evaluation/weights.inc"
};

}  // namespace

constinit const Weights fitted_weights = std::bit_cast<Weights>(fitted_numbers);

std::vector<WeightRow> rows_of(Weights& weights) {
    std::vector<WeightRow> rows;
    const auto add_term = [&](std::string name) { rows.push_back({std::move(name), weights.terms[rows.size()]}); };
    for (std::size_t way = 0; way < way_names.size(); ++way)
        for (std::size_t term = 0; term < way_term_names.size(); ++term)
            if (applies(static_cast<Way>(way), static_cast<WayTerm>(term)))
                add_term(std::string(way_names[way]) + '.' + way_term_names[term]);
    for (const char* name : term_names) add_term(name);

    const auto add_units = [&](std::size_t subject, const char* part, std::span<Units> each) {
        for (std::size_t number = 0; number < each.size(); ++number)
            rows.push_back({std::string(subject_names[subject]) + part + std::to_string(number), each[number]});
    };
    for (std::size_t subject = 0; subject < subject_names.size(); ++subject)
        add_units(subject, ".bias_", weights.biases[subject]);
    for (std::size_t subject = 0; subject < subject_names.size(); ++subject) {
        add_units(subject, ".trait_", weights.networks[subject].of_traits);
        add_units(subject, ".setting_", weights.networks[subject].of_setting);
        add_units(subject, ".output_", weights.networks[subject].outputs);
    }
    return rows;
}

StageBlend stage_blend_at(float turns_left) {
    std::size_t stage = 0;
    while (stage + 2 < stages.size() && turns_left > stages[stage + 1]) ++stage;
    return {stage, std::clamp((turns_left - stages[stage]) / (stages[stage + 1] - stages[stage]), 0.F, 1.F)};
}

StageWeights weights_at(const Weights& weights, StageBlend blend) {
    const auto mixed = [&](float from, float to) { return from * (1 - blend.onward) + to * blend.onward; };
    StageWeights now;
    for (std::size_t term = 0; term < term_count; ++term)
        now.terms[term] = mixed(weights.terms[term][blend.stage], weights.terms[term][blend.stage + 1]);
    for (std::size_t subject = 0; subject < now.biases.size(); ++subject)
        std::ranges::transform(weights.biases[subject][blend.stage], weights.biases[subject][blend.stage + 1],
                               now.biases[subject].begin(), mixed);
    return now;
}

}  // namespace bastide::ai
