// Traders & Builders: the pig and River II's pigsty, each worth 1 more a city.
#pragma once

#include "bastide/refusal.hpp"
#include "rules/state.hpp"

namespace bastide::pig {

struct Bonus {
    bool pig = false;
    bool pigsty = false;

    int extra() const { return (pig ? 1 : 0) + (pigsty ? 1 : 0); }
    void operator|=(Bonus other) { *this = {pig || other.pig, pigsty || other.pigsty}; }
};

/// Why the pig may not join this field.
std::optional<Objection> objection(const State& state, FeatureId field);

bool has_pigsty(const State& state, FeatureId field);
Bonus bonus(const State& state, Seat farmer, FeatureId field);

}  // namespace bastide::pig
