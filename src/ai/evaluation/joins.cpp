// The terms for two features that one tile could make into one.
#include "ai/evaluation/term_counter.hpp"
#include "rules/survey.hpp"

namespace bastide::ai {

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

// First edition: the farmers of `joining` come to count round the cities that only `field` borders now.
BySeat<float> TermCounter::change_round(const Prospect& field, const Claim& joining) const {
    BySeat<float> change{};
    field.cities.for_each([&](std::size_t city) {
        if (joining.prospect->cities.has(city)) return;
        Scores strength = strength_round(city);
        const Set<Seat> before = leaders_of(strength);
        for (Seat player : seats_) strength[player] += joining.strength[player];
        const Set<Seat> after = leaders_of(strength);
        const float points = prospects_.likely_yield(prospects_.city(city));
        for (Seat player : seats_)
            if (after.has(player) != before.has(player)) change[player] += after.has(player) ? points : -points;
    });
    return change;
}

void TermCounter::count_join(const Join& join) {
    Claim* one = claim_of(*join.one);
    Claim* other = claim_of(*join.other);
    if (one != nullptr && other != nullptr) return count_contest(join, *one, *other);
    if (one == nullptr && other == nullptr) return;

    Claim& held = one != nullptr ? *one : *other;
    const Prospect& free = one != nullptr ? *join.other : *join.one;
    const float chance = prospects_.chances().ever(join.copies);
    held.doors += chance;
    if (free.likely == 0) return;
    const bool is_field = free.kind == SegmentKind::field;
    if (is_field && pays_by_city_) {
        const BySeat<float> change = change_round(free, held);
        held.annex += std::ranges::max(change) * chance;
        for (Seat player : seats_) accounts_[player].terms[Term::field_annex] += change[player] * chance;
        return;
    }
    const float gain = free.likely - (is_field ? shared_points(free, *held.prospect) : 0);
    held.annex += std::max(0.F, gain) * chance;
    for (Seat player : seats_) {
        if (held.strength[player] != held.greatest) continue;
        Terms& terms = accounts_[player].terms;
        (is_field ? terms[Term::field_annex] : terms.of(way_of(free.kind), WayTerm::annex)) += gain * chance;
    }
}

void TermCounter::count_contest(const Join& join, Claim& one, Claim& other) {
    const bool is_field = join.one->kind == SegmentKind::field;
    const float joined = join.one->likely + join.other->likely - (is_field ? shared_points(*join.one, *join.other) : 0);
    int greatest = 0;
    for (Seat player : seats_) greatest = std::max(greatest, one.strength[player] + other.strength[player]);
    Set<Seat> leaders;
    for (Seat player : seats_)
        if (one.strength[player] + other.strength[player] == greatest) leaders.add(player);

    BySeat<float> change{};
    if (is_field && pays_by_city_) {
        std::ranges::transform(change_round(*join.one, other), change_round(*join.other, one), change.begin(),
                               std::plus{});
    } else {
        for (Seat player : seats_) {
            if (leaders.has(player)) change[player] += joined;
            if (one.strength[player] == one.greatest) change[player] -= join.one->likely;
            if (other.strength[player] == other.greatest) change[player] -= join.other->likely;
        }
    }
    float total = 0;
    for (Seat player : seats_) total += change[player];
    const auto rivals = static_cast<float>(std::max<std::size_t>(1, seats_.size() - 1));
    for (Seat player : seats_)
        if (const float gain = change[player] - (total - change[player]) / rivals; gain > 0)
            count_spoils(join, player, {gain, joined, leaders == Set{player}});

    // In every edition this is the standing in the field itself, which is what the networks have learnt to read.
    for (Seat player : seats_) {
        const int standing = !leaders.has(player) ? -1 : leaders == Set{player} ? 1 : 0;
        for (Claim* claim : {&one, &other}) {
            const int before = std::clamp(claim->lead_of(player), -1, 1);
            if (standing == before) continue;
            float& chance = (standing > before ? claim->may_gain : claim->may_lose)[player];
            chance = std::max(chance, prospects_.chances().ever(join.copies));
        }
    }
}

void TermCounter::count_spoils(const Join& join, Seat player, const Spoils& spoils) {
    describe_join(join, player, spoils);
    const Chances& chances = prospects_.chances();
    Terms& terms = accounts_[player].terms;
    const float at_once = player == seats_[0] ? spoils.gain * chances.next(join.copies) : 0;
    if (join.one->kind == SegmentKind::field) {
        terms[Term::field_join] += spoils.gain * chances.ever(join.copies);
        terms[Term::field_join_soon] += spoils.gain * chances.soon(join.copies);
        terms[Term::field_join_next_draw] += at_once;
    } else {
        terms.of(way_of(join.one->kind), WayTerm::join) += spoils.gain * chances.ever(join.copies);
        terms.of(way_of(join.one->kind), WayTerm::join_next_draw) += at_once;
    }
}

}  // namespace bastide::ai
