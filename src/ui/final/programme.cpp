#include "ui/final/programme.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace bastide::ui {
namespace {

constexpr std::size_t most_acts = 12;
constexpr Seconds tour_length = 26;
constexpr Seconds longest_act = 2.8;

// A shared feature counts once, and one that pays nothing still takes room on the screen.
int weight_of(std::span<const Award> awards) {
    int weight = 0;
    for (const Award& award : awards) {
        int most = 0;
        for (const Payment& payment : award.payments) most = std::max(most, payment.sum.total());
        weight += most + 1;
    }
    return weight;
}

}  // namespace

std::vector<Award> in_order_of_show(std::vector<Award> awards) {
    std::ranges::stable_sort(awards, {}, [](const Award& award) {
        return std::tuple(award.source == Source::field, award.source, weight_of({&award, 1}));
    });
    return awards;
}

std::vector<Act> acts_of(std::span<const Award> awards) {
    std::vector<Act> acts;
    acts.reserve(awards.size());
    for (std::size_t award = 0; award < awards.size(); ++award) acts.push_back({award, award + 1});

    const auto weight_with_next = [&](std::size_t act) {
        return weight_of(awards.subspan(acts[act].first, acts[act].size() + acts[act + 1].size()));
    };
    while (acts.size() > most_acts) {
        std::optional<std::size_t> lightest;
        for (std::size_t act = 0; act + 1 < acts.size(); ++act)
            if (awards[acts[act].first].source == awards[acts[act + 1].first].source &&
                (!lightest || weight_with_next(act) < weight_with_next(*lightest)))
                lightest = act;
        if (!lightest) break;
        acts[*lightest].last = acts[*lightest + 1].last;
        acts.erase(acts.begin() + static_cast<std::ptrdiff_t>(*lightest + 1));
    }

    // The fields decide most games, so the show slows down for them.
    const auto share_of = [&](const Act& act) { return awards[act.first].source == Source::field ? 1.25 : 1.0; };
    double shares = 0;
    for (const Act& act : acts) shares += share_of(act);
    for (Act& act : acts) act.length = share_of(act) * std::min(longest_act, tour_length / shares);
    return acts;
}

Scores with_awards(Scores scores, std::span<const Award> awards) {
    for (const Award& award : awards)
        for (const Payment& payment : award.payments) scores[payment.seat] += payment.sum.total();
    return scores;
}

std::size_t needed_for(const Figure& figure, std::span<const Award> awards) {
    const auto holds = [&](const Feature& feature) { return std::ranges::count(feature.figures, figure) > 0; };
    for (std::size_t count = awards.size(); count > 0; --count) {
        const Award& award = awards[count - 1];
        if (award.source == Source::fairy && !figure.with_fairy) continue;
        if (holds(award.feature) || std::ranges::any_of(award.fields, holds)) return count;
    }
    return awards.size() + 1;
}

}  // namespace bastide::ui
