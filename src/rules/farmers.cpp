#include "rules/farmers.hpp"

#include "rules/figures.hpp"
#include "rules/mechanics/carcassonne.hpp"
#include "rules/mechanics/pig.hpp"

namespace bastide {
namespace {

using Cities = FixedList<FeatureId, max_finished_cities>;

Cities finished_cities(const State& state, FeatureId field) {
    const Board& board = state.board;
    Cities cities;
    if (state.rules.has(Expansion::count) && carcassonne::border_of(board, field))
        cities.push_back(city_of_carcassonne);
    for_each_border(board, field, [&](NodeId node) {
        const FeatureId city = board.feature_of(node);
        if (board.features().is_finished(city)) cities.add_once(city);
    });
    return cities;
}

Worth farm_worth(const Rules& rules, std::size_t cities, pig::Bonus bonus) {
    const int count = static_cast<int>(cities);
    Worth sum;
    sum.add(Reason::cities, count, field_rate(rules.edition));
    if (bonus.pig && count > 0) sum.add(Reason::pig, count, 1);
    if (bonus.pigsty && count > 0) sum.add(Reason::pigsty, count, 1);
    return sum;
}

// Edition 3: every field pays its leaders for all its cities.
void pay_each_field(Ledger& ledger, const ClaimedFeatures& fields) {
    const State& state = ledger.state();
    for (FeatureId field : fields) {
        const std::size_t cities = finished_cities(state, field).size();
        const Set<Seat> leaders = leaders_in(state, field);
        ledger.open(Source::field, field);
        for (std::size_t player = 0; player < state.players; ++player)
            if (leaders.has(seat(player)))
                ledger.pay(seat(player), farm_worth(state.rules, cities, pig::bonus(state, seat(player), field)));
    }
}

// The cities for which another field that the player leads pays more, or as much and sooner.
Cities paid_elsewhere(const State& state, const ClaimedFeatures& fields, std::size_t own, Seat player) {
    const int own_extra = pig::bonus(state, player, fields[own]).extra();
    Cities cities;
    for (std::size_t other = 0; other < fields.size(); ++other) {
        if (other == own || !leaders_in(state, fields[other]).has(player)) continue;
        const int extra = pig::bonus(state, player, fields[other]).extra();
        if (extra < own_extra || (extra == own_extra && other > own)) continue;
        for (FeatureId city : finished_cities(state, fields[other])) cities.add_once(city);
    }
    return cities;
}

// Edition 2: as edition 3, but a player is paid for a city once, at the better rate.
void pay_each_city_once(Ledger& ledger, const ClaimedFeatures& fields) {
    const State& state = ledger.state();
    for (std::size_t at = 0; at < fields.size(); ++at) {
        const Cities cities = finished_cities(state, fields[at]);
        const Set<Seat> leaders = leaders_in(state, fields[at]);
        ledger.open(Source::field, fields[at]);
        for (std::size_t player = 0; player < state.players; ++player) {
            if (!leaders.has(seat(player))) continue;
            const Cities paid = paid_elsewhere(state, fields, at, seat(player));
            const std::size_t own = std::ranges::count_if(cities, [&](FeatureId city) { return !paid.contains(city); });
            Worth sum = farm_worth(state.rules, own, pig::bonus(state, seat(player), fields[at]));
            if (own < cities.size()) sum.remarks.add(Remark::city_paid_once);
            ledger.pay(seat(player), sum);
        }
    }
}

void pay_for_city(Ledger& ledger, FeatureId city, const ClaimedFeatures& fields_round) {
    const State& state = ledger.state();
    Scores strength{};
    BySeat<pig::Bonus> bonuses{};
    for (FeatureId field : fields_round) {
        const Scores here = strength_in(state, field);
        for (std::size_t player = 0; player < state.players; ++player) {
            strength[player] += here[player];
            if (here[player] > 0) bonuses[player] |= pig::bonus(state, seat(player), field);
        }
    }
    const Set<Seat> leaders = leaders_of(strength);
    ledger.open_city_of_farmers(city, {fields_round.begin(), fields_round.size()}, strength);
    for (std::size_t player = 0; player < state.players; ++player)
        if (leaders.has(seat(player))) ledger.pay(seat(player), farm_worth(state.rules, 1, bonuses[player]));
}

// Edition 1: each city pays the leaders over all the fields round it, counted together.
void pay_city_by_city(Ledger& ledger, const ClaimedFeatures& fields) {
    const State& state = ledger.state();
    std::array<Cities, max_followers> cities_of;
    Cities all;
    ClaimedFeatures barren;
    for (std::size_t at = 0; at < fields.size(); ++at) {
        cities_of[at] = finished_cities(state, fields[at]);
        if (cities_of[at].empty()) barren.push_back(fields[at]);
        for (FeatureId city : cities_of[at]) all.add_once(city);
    }
    for (FeatureId city : all) {
        ClaimedFeatures fields_round;
        for (std::size_t at = 0; at < fields.size(); ++at)
            if (cities_of[at].contains(city)) fields_round.push_back(fields[at]);
        pay_for_city(ledger, city, fields_round);
    }
    pay_each_field(ledger, barren);  // nothing, but their farmers are owed the reason
}

}  // namespace

Worth field_worth(const State& state, FeatureId field) {
    return farm_worth(state.rules, finished_cities(state, field).size(), {.pigsty = pig::has_pigsty(state, field)});
}

void pay_farmers(Ledger& ledger, const ClaimedFeatures& fields) {
    switch (ledger.state().rules.edition) {
        case Edition::first: return pay_city_by_city(ledger, fields);
        case Edition::second: return pay_each_city_once(ledger, fields);
        case Edition::third: return pay_each_field(ledger, fields);
    }
}

}  // namespace bastide
