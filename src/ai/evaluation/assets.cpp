// How each thing that a player has is described to its network. The weights go by each trait's place in its list.
#include "ai/evaluation/term_counter.hpp"

namespace bastide::ai {
namespace {

// From 0 towards 1, and a half at `usual`.
template <class Amount>
float squashed(Amount amount, float usual) {
    return static_cast<float>(amount) / (static_cast<float>(amount) + usual);
}

template <class Amount>
float share_of(Amount amount, float much) {
    return std::min(1.5F, static_cast<float>(amount) * (1 / much));
}

float flag(bool holds) { return holds ? 1 : 0; }

}  // namespace

int TermCounter::Claim::lead_of(Seat player) const {
    return strength[player] == greatest ? greatest - second : strength[player] - greatest;
}

Asset& TermCounter::add_asset(Subject subject, Seat player) {
    Asset& asset = assets_.emplace_back();
    asset.subject = subject;
    asset.player = player;
    return asset;
}

void TermCounter::describe_way(const Claim& claim, Seat player) {
    const Prospect& way = *claim.prospect;
    if (way.gaps == 0) return;
    const Account& account = accounts_[player];
    const Chances& chances = prospects_.chances();
    const Dangers& dangers = prospects_.dangers(way);
    const Subject subject = way.kind == SegmentKind::road   ? Subject::road
                            : way.kind == SegmentKind::city ? Subject::city
                                                            : Subject::enclosure;
    const float gain = way.finished - way.unfinished;
    const int lead = claim.lead_of(player);
    Asset& asset = add_asset(subject, player);
    asset.traits = {squashed(way.unfinished, 6),
                    squashed(gain, 6),
                    flag(way.gaps == 1),
                    flag(way.gaps == 2),
                    share_of(way.gaps, 5),
                    way.fill,
                    way.close,
                    way.soon,
                    2 * way.next,
                    chances.exactly(dangers.fewest_closing, account.has_extra_draw),
                    chances.exactly(dangers.fewest_fitting, account.has_extra_draw),
                    squashed(dangers.fewest_fitting, 4),
                    2 * dangers.trap,
                    2 * dangers.hindrance,
                    dangers.way_in,
                    share_of(way.approaches, 4),
                    flag(lead == 0),
                    flag(lead < 0),
                    flag(lead > 1 || lead < -1),
                    share_of(claim.meeples[player], 2),
                    claim.may_lose[player],
                    claim.may_gain[player],
                    share_of(claim.doors, 2),
                    share_of(way.kind == SegmentKind::road ? account.roads : account.cities, 3)};
    asset.scales = {2, way.unfinished / 4, gain / 4};
}

void TermCounter::describe_field(const Claim& claim, Seat player, const Harvest& harvest) {
    const Prospect& field = *claim.prospect;
    const int lead = claim.lead_of(player);
    const float to_come = harvest.own + harvest.rivals + harvest.free;
    Asset& asset = add_asset(Subject::field, player);
    asset.traits = {squashed(harvest.finished, 9),
                    squashed(harvest.own, 3),
                    squashed(harvest.rivals, 3),
                    squashed(harvest.free, 3),
                    squashed(harvest.soon, 3),
                    squashed(harvest.next, 1),
                    flag(field.gaps == 0),
                    squashed(field.gaps, 2),
                    squashed(field.gaps, 10),
                    squashed(field.approaches, 8),
                    squashed(field.lanes, 2),
                    flag(lead == 0),
                    flag(lead < 0),
                    flag(lead > 1),
                    flag(lead < -1),
                    share_of(claim.meeples[player], 3),
                    claim.may_lose[player],
                    claim.may_gain[player],
                    squashed(claim.doors, 1),
                    squashed(claim.annex, 4),
                    squashed(caps_a_player_, 5),
                    flag(claim.pigs.has(player)),
                    share_of(accounts_[player].terms[Term::farmers], 4),
                    squashed(harvest.open, 6)};
    asset.scales = {2, harvest.finished / 6, to_come / 4};
}

void TermCounter::describe_join(const Join& join, Seat player, const Spoils& spoils) {
    const Chances& chances = prospects_.chances();
    Account& account = accounts_[player];
    const bool is_field = join.one->kind == SegmentKind::field;
    const int spoiling = tiles_.fitting(join.gap->needs) - join.copies;
    const Claim& one = *claim_of(*join.one);
    const Claim& other = *claim_of(*join.other);
    const bool has_one = one.lead_of(player) > other.lead_of(player);
    const Prospect& own = has_one ? *join.one : *join.other;
    const Prospect& sought = has_one ? *join.other : *join.one;
    // Two ways into one feature do not win it twice.
    const float sought_already = (has_one ? other : one).may_gain[player];
    const float ever = chances.ever(join.copies);
    Asset& asset = add_asset(is_field ? Subject::field_join : Subject::way_join, player);
    asset.traits = {ever,
                    chances.soon(join.copies),
                    2 * chances.next(join.copies),
                    chances.exactly(join.copies, account.has_extra_draw),
                    squashed(join.copies, 4),
                    squashed(spoiling, 4),
                    chances.soon(spoiling),
                    static_cast<float>(join.copies) / static_cast<float>(join.copies + spoiling),
                    squashed(spoils.gain, 8),
                    squashed(spoils.joined, 12),
                    flag(spoils.is_alone),
                    flag(spoils.gain > spoils.joined),
                    share_of(join.gap->approaches, 2),
                    flag(join.gap->approaches == 0),
                    flag(join.places > 1),
                    share_of(join.places, 4),
                    sought_already,
                    flag(join.one->kind == SegmentKind::road),
                    is_field ? squashed(own.gaps, 4) : own.close,
                    is_field ? squashed(sought.gaps, 4) : sought.close,
                    flag(own.gaps == 1),
                    flag(sought.gaps == 1),
                    squashed(own.likely, 6),
                    squashed(sought.likely, 6)};
    asset.scales = {2, spoils.gain / 6, spoils.gain * ever / 4};
}

void TermCounter::describe_hand(Seat player) {
    const Account& account = accounts_[player];
    const auto rivals = static_cast<float>(std::max<std::size_t>(1, seats_.size() - 1));
    const auto of_rivals = [&](auto amount_of) {
        float sum = 0;
        for (Seat rival : seats_) sum += rival == player ? 0 : amount_of(accounts_[rival]);
        return sum / rivals;
    };
    settings_[player] = {flag(player == seats_[0]),
                         flag(account.has_extra_draw),
                         flag(account.in_hand > 0),
                         squashed(account.in_hand, 2),
                         of_rivals([](const Account& rival) { return flag(rival.in_hand > 0); }),
                         squashed(of_rivals([](const Account& rival) { return rival.in_hand; }), 2),
                         1 - 1 / rivals,
                         squashed(account.soon_in_hand, 2)};
    if (account.draws == 0) return;
    const auto draws = static_cast<float>(account.draws);
    Asset& asset = add_asset(Subject::hand, player);
    asset.traits = {flag(account.in_hand > 1),
                    flag(account.in_hand > 2),
                    share_of(account.in_hand, 7),
                    share_of(account.soon_in_hand, 5),
                    share_of(account.ever_in_hand, 7),
                    share_of(of_rivals([](const Account& rival) { return rival.soon_in_hand; }), 5),
                    share_of(of_rivals([](const Account& rival) { return rival.ever_in_hand; }), 7),
                    std::min(1.F, account.in_hand / draws),
                    squashed(account.home_next, 0.3F),
                    squashed(account.roads, 1),
                    squashed(account.cities, 1),
                    squashed(of_rivals([](const Account& rival) { return rival.cities; }), 1),
                    squashed(of_rivals([](const Account& rival) { return rival.inviting; }), 8),
                    squashed(account.terms[Term::farmers], 2),
                    squashed(of_rivals([](const Account& rival) { return rival.terms[Term::farmers]; }), 2),
                    squashed(of_rivals([](const Account& rival) { return rival.terms[Term::field_points]; }), 12),
                    squashed(openings_.best[index(SegmentKind::field)], 6),
                    squashed(openings_.best[index(SegmentKind::road)], 2),
                    squashed(openings_.best[index(SegmentKind::city)], 3),
                    squashed(openings_.all[index(SegmentKind::field)], 20),
                    squashed(openings_.all[index(SegmentKind::road)], 8),
                    squashed(openings_.all[index(SegmentKind::city)], 8),
                    squashed(monasteries_a_player_, 1.5F),
                    squashed(caps_a_player_, 5)};
    asset.scales = {3, openings_.best[index(SegmentKind::field)] / 6, openings_.best[index(SegmentKind::city)] / 3};
}

}  // namespace bastide::ai
