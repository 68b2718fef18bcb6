#include "ui/workbench/editions.hpp"

#include "rules/scoring.hpp"
#include "rules/setup.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui::workbench {
namespace {

EditionScore score_under(Edition edition, const Record& record) {
    Rules rules = record.rules;
    rules.edition = edition;
    const State state = *from_position(rules, record.players.size(), *record.position);
    EditionScore score{scores_if_ended(state)};
    for (const Award& award : awards_if_ended(state)) {
        const bool is_small = award.source == Source::city && award.feature.finished && award.feature.tiles.size() == 2;
        for (const Payment& payment : award.payments) {
            if (payment.sum.remarks.has(Remark::city_paid_once)) score.paid_once.add(payment.seat);
            if (payment.sum.total() == 0) continue;
            if (award.source == Source::field) add_to(score.farmers[payment.seat], payment.sum);
            if (is_small) add_to(score.small_cities[payment.seat], payment.sum);
        }
    }
    return score;
}

int cities_paid(const Sum& farmers) { return farmers.lines.empty() ? 0 : farmers.lines.front().count; }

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
        if (second.paid_once.has(seat(player)))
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

Comparison compare_editions(const Record& record) {
    Comparison comparison{{score_under(Edition::first, record), score_under(Edition::second, record),
                           score_under(Edition::third, record)}};
    comparison.reasons = reasons_for(comparison.editions[0], comparison.editions[1], record.players);
    return comparison;
}

}  // namespace bastide::ui::workbench
