#include "ui/workbench/editions.hpp"

#include "rules/survey.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui::workbench {
namespace {

BySeat<Sum> paying_sums(std::span<const Award> awards, Source source) {
    BySeat<Sum> sums{};
    for (Payment& payment : gathered(awards, source)) {
        std::erase_if(payment.sum.lines, [](ScoreLine line) { return line.count * line.each == 0; });
        sums[payment.seat] = std::move(payment.sum);
    }
    return sums;
}

EditionScore score_under(Edition edition, State state) {
    state.rules.edition = edition;
    std::vector<Award> awards = awards_if_ended(state);
    std::erase_if(awards, [](const Award& award) {
        const bool is_small = award.source == Source::city && award.feature.finished && award.feature.tiles.size() == 2;
        return award.source != Source::field && !is_small;
    });
    state.scores = scores_if_ended(state);
    return {state.scores, winners_of(state), paying_sums(awards, Source::field), paying_sums(awards, Source::city),
            awards};
}

int cities_paid(const Sum& farmers) {
    int cities = 0;
    for (ScoreLine line : farmers.lines) cities += line.reason == Reason::cities ? line.count : 0;
    return cities;
}

std::vector<std::string> reasons_for(const EditionScore& first, const EditionScore& second,
                                     std::span<const Player> players) {
    const auto pays = [](const Sum& sum) { return sum.total() > 0; };
    std::vector<std::string> reasons;
    if (std::ranges::any_of(second.small_cities, pays))
        reasons.push_back(say("A finished city of two tiles is worth 2 in editions 1 and 2, but 4 in edition 3."));
    if (std::ranges::any_of(first.farmers, pays))
        reasons.push_back(say("A finished city pays farmers 4 in edition 1, but 3 in the later ones."));
    for (std::size_t player = 0; player < players.size(); ++player) {
        const std::string name = name_of(players[player]);
        const int together = cities_paid(first.farmers[player]);
        const int apart = cities_paid(second.farmers[player]);
        if (together != apart)
            reasons.push_back(say_count(
                "Edition 1 counts the farmers of all the fields round a city together, so {name} is paid for {count} "
                "city and not {apart}.",
                "Edition 1 counts the farmers of all the fields round a city together, so {name} is paid for {count} "
                "cities and not {apart}.",
                together, {{"name", name}, {"apart", apart}}));
        if (second.farmers[player].remarks.has(Remark::city_paid_once))
            reasons.push_back(
                say("{name} leads more than one field beside the same city. Edition 3 pays for each "
                    "field; the earlier ones pay for a city only once.",
                    {{"name", name}}));
    }
    if (reasons.empty())
        reasons.push_back(
            say("They agree here. The editions differ only over farmers beside finished cities, and "
                "knights in finished cities of two tiles."));
    return reasons;
}

}  // namespace

Comparison compare_editions(const State& state, std::span<const Player> players) {
    Comparison comparison{
        {score_under(Edition::first, state), score_under(Edition::second, state), score_under(Edition::third, state)}};
    comparison.reasons = reasons_for(comparison.editions[0], comparison.editions[1], players);
    return comparison;
}

}  // namespace bastide::ui::workbench
