#pragma once

#include <span>

#include "rules/worth.hpp"

namespace bastide {

/// Where points are paid. It adds them to the totals, and writes the awards out only for a caller that wants them.
class Ledger {
public:
    Ledger(const State& state, Scores& totals, Events* events, Occasion occasion)
        : state_(state), totals_(totals), events_(events), occasion_(occasion) {}

    const State& state() const { return state_; }

    /// Begins an award; the payments that follow belong to it.
    void open(Source source, FeatureId feature) {
        if (events_ != nullptr) write_feature(source, feature);
    }
    void open_city_of_farmers(FeatureId city, std::span<const FeatureId> fields, const Scores& strength);
    void open_goods(Good good, const Scores& held);
    void open_title(Title title);
    /// Notes one of the features that the title just opened counts.
    void add_to_title(FeatureId feature);

    void pay(Seat player, const Worth& sum) {
        totals_[player] += sum.total();
        if (events_ != nullptr) events_->awards.back().payments.push_back({player, sum.itemised()});
    }
    void pay_each(Set<Seat> players, const Worth& sum) {
        for (std::size_t player = 0; player < state_.players; ++player)
            if (players.has(seat(player))) pay(seat(player), sum);
    }

private:
    void write_feature(Source source, FeatureId feature);

    const State& state_;
    Scores& totals_;
    Events* events_;
    Occasion occasion_;
};

}  // namespace bastide
