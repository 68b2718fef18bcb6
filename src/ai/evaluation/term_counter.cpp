#include "ai/evaluation/term_counter.hpp"

#include <cmath>

#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/goods.hpp"

namespace bastide::ai {
namespace {

Way way_of(SegmentKind kind) {
    return kind == SegmentKind::road ? Way::road : kind == SegmentKind::city ? Way::city : Way::enclosure;
}

template <class Enum>
Enum after(Enum first, std::size_t steps) {
    return static_cast<Enum>(index(first) + steps);
}

// Spreads a number of followers over three terms, one follower to each.
void count_first_three(Terms& terms, Term first, float followers) {
    for (std::size_t nth = 0; nth < 3; ++nth)
        terms[after(first, nth)] = std::clamp(followers - static_cast<float>(nth), 0.F, 1.F);
}

}  // namespace

void TermCounter::count(const State& state) {
    open_accounts(state);
    gather_claims(state);
    for (const Claim& claim : claims_) {
        for (Seat player : seats_) {
            if (claim.strength[player] == 0) continue;
            if (claim.prospect->kind == SegmentKind::field)
                count_field(state, claim, player);
            else
                count_way(claim, player);
        }
    }
    for (const Join& join : prospects_.joins()) count_join(join);
    count_openings(state);
    for (Seat player : seats_) count_hand(state, player);
    if (state.rules.has(Expansion::traders_builders))
        for (Seat player : seats_) count_goods(state, player);
    if (state.dragon) count_dragon(state);
    for (Title title : all_titles)
        if (const auto holder = state.titles[index(title)].holder)
            accounts_[*holder].points += static_cast<float>(frontier_.finished(title));
    for (const PlacedFigure& figure : state.figures) by_feature_[index(state.board.feature_of(figure.node))] = nullptr;
}

void TermCounter::open_accounts(const State& state) {
    const bool keeps_turn = state.turn.step == Step::tile || state.turn.earned_second;
    seats_.clear();
    Seat player = keeps_turn ? state.turn.owner : state.next_after(state.turn.owner);
    while (seats_.add_once(player)) player = state.next_after(player);

    for (std::size_t number = 0; number < state.players; ++number) {
        const int in_hand = state.meeples_in_hand(seat(number));
        Account& account = accounts_[number];
        account = {.points = static_cast<float>(state.scores[number])};
        account.in_hand = account.soon_in_hand = account.ever_in_hand = static_cast<float>(in_hand);
    }
}

void TermCounter::gather_claims(const State& state) {
    claims_.clear();
    for (const PlacedFigure& figure : state.figures) {
        const FeatureId feature = state.board.feature_of(figure.node);
        Terms& terms = accounts_[figure.owner].terms;
        if (figure.with_fairy) terms[Term::fairy] = 1;
        const Prospect* prospect = prospects_.find(feature);
        if (prospect == nullptr) continue;  // a field that is closed and has no city
        Claim*& claim = by_feature_[index(feature)];
        if (claim == nullptr) {
            claims_.push_back({prospect});
            claim = &claims_.back();
        }
        claim->strength[figure.owner] += strength_of(figure.kind);
        claim->greatest = std::max(claim->greatest, claim->strength[figure.owner]);
        if (is_meeple(figure.kind)) ++claim->meeples[figure.owner];
        if (figure.kind == FigureKind::pig) claim->pigs.add(figure.owner);
        if (figure.kind == FigureKind::builder && prospect->gaps > 0) terms[Term::builder_at_work] = prospect->fill;
    }
}

// One more follower would bring some rival level or ahead.
bool TermCounter::is_exposed(const Claim& claim, Seat leader) const {
    return std::ranges::any_of(seats_, [&](Seat rival) {
        return rival != leader && accounts_[rival].in_hand > 0 && claim.strength[rival] + 1 >= claim.greatest;
    });
}

void TermCounter::count_way(const Claim& claim, Seat player) {
    const Prospect& way = *claim.prospect;
    Account& account = accounts_[player];
    const auto add = [&, kind = way_of(way.kind)](WayTerm term, float amount) {
        account.terms.of(kind, term) += amount;
    };
    const auto meeples = static_cast<float>(claim.meeples[player]);
    add(WayTerm::home_soon, meeples * way.soon);
    add(WayTerm::trapped, meeples * (1 - way.fill));
    account.soon_in_hand += meeples * way.soon;
    account.ever_in_hand += meeples * way.fill;
    if (claim.strength[player] < claim.greatest) {
        if (claim.strength[player] + 1 == claim.greatest && way.gaps > 0) add(WayTerm::outnumbered, way.likely);
        return;
    }
    account.points += way.unfinished;
    if (way.gaps == 0) return;

    const float gain = way.finished - way.unfinished;
    // A monastery has more gaps than a road or city, so its steps are wider.
    const std::size_t more_gaps = std::min(2, is_enclosure(way.kind) ? (way.gaps - 1) / 2 : way.gaps - 1);
    add(WayTerm::points, way.unfinished);
    add(WayTerm::gain_if_filled, gain * way.fill);
    add(after(WayTerm::gain_one_gap, more_gaps), gain * way.close);
    add(WayTerm::gain_soon, gain * way.soon);
    add(player == seats_[0] ? WayTerm::gain_next_draw : WayTerm::gain_rival_draws_first, (gain + 1) * way.next);
    add(after(WayTerm::growth_one_gap, more_gaps), way.fill);
    if (is_exposed(claim, player)) add(WayTerm::exposed, way.likely * way.fill * static_cast<float>(more_gaps + 1));
}

void TermCounter::count_field(const State& state, const Claim& claim, Seat player) {
    const Prospect& field = *claim.prospect;
    Account& account = accounts_[player];
    Terms& terms = account.terms;
    const float openness = static_cast<float>(field.gaps) / static_cast<float>(field.gaps + 4);
    terms[Term::farmers] += static_cast<float>(claim.meeples[player]);
    if (claim.strength[player] < claim.greatest) {
        if (claim.strength[player] + 1 == claim.greatest) terms[Term::field_outnumbered] += field.likely * openness;
        return;
    }
    const bool has_pigsty = frontier_.pigsty() && state.board.feature_of(*frontier_.pigsty()) == field.feature;
    const auto rate =
        static_cast<float>(field_rate(state.rules.edition) + (claim.pigs.has(player) ? 1 : 0) + (has_pigsty ? 1 : 0));
    field.cities.for_each([&](std::size_t number) {
        // The first edition's majorities city by city are taken for the second's, which they seldom differ from.
        if (state.rules.edition != Edition::third && !account.cities_paid.add(number)) return;
        const Prospect& city = prospects_.city(number);
        if (city.gaps == 0) {
            account.points += rate;
            terms[Term::field_points] += rate;
            return;
        }
        terms[claim_of(city) != nullptr ? Term::field_held_cities : Term::field_free_cities] += rate * city.close;
        terms[Term::field_cities_soon] += rate * city.soon;
    });
    terms[Term::field_growth] += rate * openness;
    if (is_exposed(claim, player)) terms[Term::field_exposed] += field.likely * openness;
}

// The likely points of the cities that both fields border, which pay only once when the fields are one.
float TermCounter::shared_points(const Prospect& field, const Prospect& other) const {
    float all = 0;
    float shared = 0;
    field.cities.for_each([&](std::size_t number) {
        const float chance = prospects_.city(number).close;
        all += chance;
        if (other.cities.has(number)) shared += chance;
    });
    return shared > 0 ? field.likely * shared / all : 0;
}

void TermCounter::count_join(const Join& join) {
    const Claim* one = claim_of(*join.one);
    const Claim* other = claim_of(*join.other);
    if (one != nullptr && other != nullptr) return count_contest(join, *one, *other);
    if (one == nullptr && other == nullptr) return;

    const Claim& held = one != nullptr ? *one : *other;
    const Prospect& free = one != nullptr ? *join.other : *join.one;
    if (free.likely == 0) return;
    const bool is_field = free.kind == SegmentKind::field;
    const float gain = free.likely - (is_field ? shared_points(free, *held.prospect) : 0);
    for (Seat player : seats_) {
        if (held.strength[player] != held.greatest) continue;
        Terms& terms = accounts_[player].terms;
        (is_field ? terms[Term::field_annex] : terms.of(way_of(free.kind), WayTerm::annex)) +=
            gain * prospects_.chances().ever(join.copies);
    }
}

void TermCounter::count_contest(const Join& join, const Claim& one, const Claim& other) {
    const bool is_field = join.one->kind == SegmentKind::field;
    const float joined = join.one->likely + join.other->likely - (is_field ? shared_points(*join.one, *join.other) : 0);
    int greatest = 0;
    for (Seat player : seats_) greatest = std::max(greatest, one.strength[player] + other.strength[player]);

    BySeat<float> change{};
    float total = 0;
    for (Seat player : seats_) {
        if (one.strength[player] + other.strength[player] == greatest) change[player] += joined;
        if (one.strength[player] == one.greatest) change[player] -= join.one->likely;
        if (other.strength[player] == other.greatest) change[player] -= join.other->likely;
        total += change[player];
    }
    const Chances& chances = prospects_.chances();
    const auto rivals = static_cast<float>(std::max<std::size_t>(1, seats_.size() - 1));
    for (Seat player : seats_) {
        const float gain = change[player] - (total - change[player]) / rivals;
        if (gain <= 0) continue;
        Terms& terms = accounts_[player].terms;
        const float at_once = player == seats_[0] ? gain * chances.next(join.copies) : 0;
        if (is_field) {
            terms[Term::field_join] += gain * chances.ever(join.copies);
            terms[Term::field_join_soon] += gain * chances.soon(join.copies);
            terms[Term::field_join_next_draw] += at_once;
        } else {
            terms.of(way_of(join.one->kind), WayTerm::join) += gain * chances.ever(join.copies);
            terms.of(way_of(join.one->kind), WayTerm::join_next_draw) += at_once;
        }
    }
}

void TermCounter::count_openings(const State& state) {
    float best_field = 0;
    float roads = 0;
    float cities = 0;
    float goods = 0;
    const bool trades = state.rules.has(Expansion::traders_builders);
    for (const Prospect& prospect : prospects_.all()) {
        if (prospect.gaps == 0) continue;
        if (trades && prospect.kind == SegmentKind::city)
            goods += static_cast<float>(frontier_.stake(prospect.feature).goods) * prospect.next;
        if (claim_of(prospect) != nullptr) continue;
        if (prospect.kind == SegmentKind::field) best_field = std::max(best_field, prospect.likely);
        // The best of several is what counts, and a large one is taken even if it is not finished at once.
        const float chance = prospect.next + prospect.fill / 4;
        if (prospect.kind == SegmentKind::road) roads = std::max(roads, (prospect.finished + 1) * chance);
        if (prospect.kind == SegmentKind::city) cities = std::max(cities, (prospect.finished + 2) * chance);
    }
    accounts_[seats_[0]].terms[Term::goods_next_draw] = goods;
    for (Seat player : seats_) {
        if (accounts_[player].in_hand == 0) continue;
        Terms& terms = accounts_[player].terms;
        const bool draws_next = player == seats_[0];
        terms[draws_next ? Term::field_opening_next_draw : Term::field_opening] = best_field;
        terms.of(Way::road, draws_next ? WayTerm::opening_next_draw : WayTerm::opening) = roads;
        terms.of(Way::city, draws_next ? WayTerm::opening_next_draw : WayTerm::opening) = cities;
    }
}

void TermCounter::count_hand(const State& state, Seat player) {
    Account& account = accounts_[player];
    Terms& terms = account.terms;
    const auto turn = static_cast<std::size_t>(std::ranges::find(seats_, player) - seats_.begin());
    const auto to_come = static_cast<std::size_t>(tiles_to_come(state));
    if (turn >= to_come) return;  // with no draw to come, a hand is worth nothing

    count_first_three(terms, Term::first_in_hand, account.in_hand);
    count_first_three(terms, Term::first_soon_in_hand, account.soon_in_hand);
    count_first_three(terms, Term::first_ever_in_hand, account.ever_in_hand);
    // A meeple that waits in the City, and will come home once deployed, is as good as a spare one.
    const auto is_spare = [&](Waiting one) {
        return one.owner == player && is_meeple(one.kind) && one.quarter != Quarter::market;
    };
    terms[Term::more_in_hand] =
        std::max(0.F, account.in_hand - 3) + static_cast<float>(std::ranges::count_if(state.waiting, is_spare));
    if (turn < to_come % seats_.size()) terms[Term::extra_draw] = 1;
    if (turn == 0) {
        terms[Term::draws_next] = 1;
        terms[Term::draws_next_with_follower] = terms[Term::first_in_hand];
        terms[Term::second_tile] =
            state.turn.earned_second || (state.turn.is_second_tile && state.turn.step == Step::tile);
    }
    terms[Term::big_meeple_in_hand] = static_cast<float>(state.in_supply(player, FigureKind::big_meeple));
    terms[Term::abbot_in_hand] = static_cast<float>(state.in_supply(player, FigureKind::abbot));
    terms[Term::builder_in_hand] = static_cast<float>(state.in_supply(player, FigureKind::builder));
    terms[Term::pig_in_hand] = static_cast<float>(state.in_supply(player, FigureKind::pig));
}

void TermCounter::count_goods(const State& state, Seat player) {
    Account& account = accounts_[player];
    // How many goods may yet change hands.
    const float doubt = 0.5F + std::sqrt(static_cast<float>(tiles_to_come(state))) / 4;
    for (Good good : all_goods) {
        const int own = state.goods[player][index(good)];
        int most_of_rivals = 0;
        for (Seat rival : seats_)
            if (rival != player) most_of_rivals = std::max<int>(most_of_rivals, state.goods[rival][index(good)]);
        const auto lead = static_cast<float>(own - most_of_rivals);
        account.terms[Term::goods_lead] += goods::majority_points * lead / (std::abs(lead) + doubt);
        if (own == 0 || own < most_of_rivals) continue;
        account.points += goods::majority_points;
        account.terms[Term::goods_points] += goods::majority_points;
    }
}

void TermCounter::count_dragon(const State& state) {
    const bool walking = state.turn.step == Step::dragon;
    const float awake = walking ? 1 : std::min(1.F, static_cast<float>(tiles_.dragons()) / 3);
    for (const PlacedFigure& figure : state.figures) {
        const Cell cell = state.board.tile_of(figure.node).cell;
        const int steps = steps_between(*state.dragon, cell);
        const Claim* claim = by_feature_[index(state.board.feature_of(figure.node))];
        if (steps > dragon_steps || state.fairy == cell || claim == nullptr) continue;
        if (!is_follower(figure.kind) || claim->strength[figure.owner] < claim->greatest) continue;
        accounts_[figure.owner].terms[walking ? Term::dragon_walking : Term::dragon_near] +=
            awake * claim->prospect->likely / static_cast<float>(std::max(1, steps));
    }
}

}  // namespace bastide::ai
