#include "weights_file.hpp"

#include <fmt/format.h>

namespace bastide::fit {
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
static_assert(way_names.size() * way_term_names.size() == ai::way_term_count);
static_assert(ai::way_term_count + term_names.size() == ai::term_count);

std::string name_of_term(std::size_t term) {
    if (term >= ai::way_term_count) return term_names[term - ai::way_term_count];
    return fmt::format("{} {}", way_names[term / way_term_names.size()], way_term_names[term % way_term_names.size()]);
}

}  // namespace

std::string weights_file(const ai::Weights& weights) {
    std::string text = fmt::format("// Written by bastide_fit. A row for each term; columns for {} turns left.\n",
                                   fmt::join(ai::stages, ", "));
    for (std::size_t term = 0; term < ai::term_count; ++term)
        text += fmt::format("{{{:6.3f}F}},  // {}\n", fmt::join(weights[term], "F, "), name_of_term(term));
    return text;
}

}  // namespace bastide::fit
