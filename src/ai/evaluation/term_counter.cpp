#include "ai/evaluation/term_counter.hpp"

#include <cmath>
#include <utility>

#include "rules/farmers.hpp"
#include "rules/figures.hpp"
#include "rules/mechanics/goods.hpp"

namespace bastide::ai {
namespace {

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

void TermCounter::count(const State& state, Seat next) {
    open_accounts(state, next);
    gather_claims(state);
    pays_by_city_ = state.rules.edition == Edition::first;
    for (const Join& join : prospects_.joins()) count_join(join);
    for (const Claim& claim : claims_) {
        for (Seat player : seats_) {
            if (claim.strength[player] == 0) continue;
            if (claim.prospect->kind == SegmentKind::field)
                count_field(state, claim, player);
            else
                count_way(claim, player);
        }
    }
    for (const Claim& claim : claims_)
        for (Seat player : seats_)
            if (claim.strength[player] > 0 && claim.prospect->kind != SegmentKind::field) describe_way(claim, player);
    count_openings(state);
    for (Seat player : seats_) count_hand(state, player);
    for (Seat player : seats_) describe_hand(player);
    if (state.rules.has(Expansion::traders_builders))
        for (Seat player : seats_) count_goods(state, player);
    if (state.dragon) count_dragon(state);
    for (Title title : all_titles)
        if (const auto holder = state.titles[index(title)].holder)
            accounts_[*holder].points += static_cast<float>(frontier_.finished(title));
    for (const PlacedFigure& figure : state.figures) by_feature_[index(state.board.feature_of(figure.node))] = nullptr;
}

void TermCounter::open_accounts(const State& state, Seat next) {
    seats_.clear();
    while (seats_.add_once(next)) next = state.next_after(next);

    for (std::size_t number = 0; number < state.players; ++number) {
        const int in_hand = state.meeples_in_hand(seat(number));
        Account& account = accounts_[number];
        account = {.points = static_cast<float>(state.scores[number])};
        account.in_hand = account.soon_in_hand = account.ever_in_hand = static_cast<float>(in_hand);
    }
    // A meeple that waits in the City, and will come home once deployed, is as good as a spare one; but it cannot
    // make up for an empty hand.
    for (Waiting one : state.waiting) {
        if (!is_meeple(one.kind) || one.quarter == Quarter::market) continue;
        Account& account = accounts_[one.owner];
        const float spare = std::min(1.F, static_cast<float>(state.meeples_in_hand(one.owner)) / 4);
        account.in_hand += spare;
        account.soon_in_hand += spare;
        account.ever_in_hand += spare;
    }
    const int to_come = tiles_to_come(state);
    const auto playing = static_cast<int>(seats_.size());
    for (int turn = 0; turn < playing; ++turn) {
        Account& account = accounts_[seats_[turn]];
        account.has_extra_draw = turn < to_come % playing;
        account.draws = to_come / playing + (account.has_extra_draw ? 1 : 0);
    }
    idle_rival_.reset();
    if (playing == 1) {
        idle_rival_ = seat(next == seat(0) ? 1 : 0);
        seats_.push_back(*idle_rival_);
        accounts_[*idle_rival_] = {.points = static_cast<float>(state.scores[*idle_rival_]), .draws = to_come};
    }
    const float each = static_cast<float>(to_come) / static_cast<float>(std::max(1, tiles_.size() * playing));
    constexpr Needs city_end = with_need({}, Side::north, Terrain::city);
    caps_a_player_ = each * static_cast<float>(tiles_.closing(city_end, Side::north));
    monasteries_a_player_ =
        each * static_cast<float>(tiles_.fitting({}) - tiles_.fitting(without({}, Building::monastery)));
    assets_.clear();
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
            claim = &claims_.emplace_back();
            claim->prospect = prospect;
            claim->first = figure.owner;
        }
        claim->is_contested |= figure.owner != claim->first;
        claim->strength[figure.owner] += strength_of(figure.kind);
        claim->greatest = std::max(claim->greatest, claim->strength[figure.owner]);
        if (is_meeple(figure.kind)) ++claim->meeples[figure.owner];
        if (figure.kind == FigureKind::pig) claim->pigs.add(figure.owner);
        if (figure.kind == FigureKind::builder && prospect->gaps > 0) terms[Term::builder_at_work] = prospect->fill;
    }
    for (Claim& claim : claims_) {
        if (!claim.is_contested) continue;
        bool has_met_leader = false;
        for (Seat player : seats_)
            if (claim.strength[player] != claim.greatest || std::exchange(has_met_leader, true))
                claim.second = std::max(claim.second, claim.strength[player]);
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
    account.home_next += meeples * way.next;
    if (claim.strength[player] < claim.greatest) {
        if (claim.strength[player] + 1 == claim.greatest && way.gaps > 0 && !is_enclosure(way.kind))
            add(WayTerm::outnumbered, way.likely);
        return;
    }
    account.points += way.unfinished;
    if (way.gaps == 0) return;

    const float gain = way.finished - way.unfinished;
    // A monastery has more gaps than a road or city, so its steps are wider.
    const std::size_t more_gaps =
        std::min(way.kind == SegmentKind::road ? 1 : 2, is_enclosure(way.kind) ? (way.gaps - 1) / 2 : way.gaps - 1);
    add(WayTerm::points, way.unfinished);
    add(WayTerm::gain_if_filled, gain * way.fill);
    add(after(WayTerm::gain_one_gap, more_gaps), gain * way.close);
    add(WayTerm::gain_soon, gain * way.soon);
    add(player == seats_[0] ? WayTerm::gain_next_draw : WayTerm::gain_rival_draws_first, (gain + 1) * way.next);
    add(after(WayTerm::growth_one_gap, more_gaps), way.fill);
    if (way.kind == SegmentKind::road) account.roads += way.fill;
    if (way.kind == SegmentKind::city) account.cities += way.fill;
    account.inviting += way.likely * prospects_.dangers(way).way_in;
    if (is_exposed(claim, player)) add(WayTerm::exposed, way.likely * way.fill * static_cast<float>(more_gaps + 1));
}

void TermCounter::count_field(const State& state, const Claim& claim, Seat player) {
    const Prospect& field = *claim.prospect;
    Account& account = accounts_[player];
    Terms& terms = account.terms;
    const float openness = static_cast<float>(field.gaps) / static_cast<float>(field.gaps + 4);
    terms[Term::farmers] += static_cast<float>(claim.meeples[player]);
    const bool leads = claim.strength[player] == claim.greatest;
    const bool has_pigsty = frontier_.pigsty() && state.board.feature_of(*frontier_.pigsty()) == field.feature;
    const Edition edition = state.rules.edition;
    const auto rate = static_cast<float>(field_rate(edition) + (claim.pigs.has(player) ? 1 : 0) + (has_pigsty ? 1 : 0));
    Harvest harvest;
    field.cities.for_each([&](std::size_t number) {
        const bool pays = (edition == Edition::first ? leaders_of(strength_round(number)).has(player) : leads) &&
                          (edition == Edition::third || account.cities_paid.add(number));
        if (leads && !pays) return;
        const Prospect& city = prospects_.city(number);
        if (city.gaps == 0) {
            harvest.finished += rate;
            if (!pays) return;
            account.points += rate;
            terms[Term::field_points] += rate;
            return;
        }
        const Claim* held = claim_of(city);
        (held == nullptr                            ? harvest.free
         : held->strength[player] == held->greatest ? harvest.own
                                                    : harvest.rivals) += rate * city.close;
        harvest.soon += rate * city.soon;
        harvest.next += rate * city.next;
        harvest.open += rate * city.fill;
        if (!pays) return;
        terms[held != nullptr ? Term::field_held_cities : Term::field_free_cities] += rate * city.close;
        terms[Term::field_cities_soon] += rate * city.soon;
    });
    describe_field(claim, player, harvest);
    if (claim.strength[player] + 1 == claim.greatest) terms[Term::field_outnumbered] += field.likely * openness;
    if (!leads) return;
    terms[Term::field_growth] += rate * openness;
    if (is_exposed(claim, player)) terms[Term::field_exposed] += field.likely * openness;
}

// In the first edition, all the fields round a city are counted together.
Scores TermCounter::strength_round(std::size_t city) const {
    Scores strength{};
    for (const Claim& claim : claims_)
        if (claim.prospect->cities.has(city))
            for (Seat each : seats_) strength[each] += claim.strength[each];
    return strength;
}

void TermCounter::count_openings(const State& state) {
    openings_ = {};
    for (const Prospect* prospect : prospects_.luring()) {
        if (claim_of(*prospect) != nullptr) continue;
        openings_.best[index(prospect->kind)] = std::max(openings_.best[index(prospect->kind)], prospect->lure);
        openings_.all[index(prospect->kind)] += prospect->lure;
    }
    float goods = 0;
    if (state.rules.has(Expansion::traders_builders))
        for (const Prospect* prospect : prospects_.luring())
            if (prospect->kind == SegmentKind::city)
                goods += static_cast<float>(frontier_.stake(prospect->feature).goods) * prospect->next;
    accounts_[seats_[0]].terms[Term::goods_next_draw] = goods;
    for (Seat player : seats_) {
        if (accounts_[player].in_hand == 0) continue;
        Terms& terms = accounts_[player].terms;
        const bool draws_next = player == seats_[0];
        terms[draws_next ? Term::field_opening_next_draw : Term::field_opening] =
            openings_.best[index(SegmentKind::field)];
        terms.of(Way::road, draws_next ? WayTerm::opening_next_draw : WayTerm::opening) =
            openings_.best[index(SegmentKind::road)];
        terms.of(Way::city, draws_next ? WayTerm::opening_next_draw : WayTerm::opening) =
            openings_.best[index(SegmentKind::city)];
    }
}

void TermCounter::count_hand(const State& state, Seat player) {
    Account& account = accounts_[player];
    Terms& terms = account.terms;
    if (account.draws == 0) return;  // with no draw to come, a hand is worth nothing

    count_first_three(terms, Term::first_in_hand, account.in_hand);
    count_first_three(terms, Term::first_soon_in_hand, account.soon_in_hand);
    count_first_three(terms, Term::first_ever_in_hand, account.ever_in_hand);
    terms[Term::more_in_hand] = std::max(0.F, account.in_hand - 3);
    if (account.has_extra_draw) terms[Term::extra_draw] = 1;
    if (player == seats_[0]) {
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
