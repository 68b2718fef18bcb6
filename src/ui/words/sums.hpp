#pragma once

#include <span>
#include <string>
#include <vector>

#include "bastide/award.hpp"

namespace bastide::ui {

/// A sum without its result: "3 tiles × 2 + 1 coat of arms × 2".
std::string terms_of(const Sum& sum, const Feature& scored);
/// "{terms} = {points}".
std::string equation(const std::string& terms, int points);

struct Explanation;
/// Whether a sum's label only names the one owner again, as "Blue" does under "Blue’s city".
bool repeats_title(const Explanation& explanation, const std::string& label);

struct SharedSum {
    Set<Seat> seats;
    Sum sum;
};
/// Players who are paid by the very same sum, together.
std::vector<SharedSum> shared_sums(std::span<const Payment> payments);

/// One payment for each player. Each feature keeps its own terms, since two may count the same tile or city;
/// only edition 1's awards to farmers, one for each city, are added up.
std::vector<Payment> gathered(std::span<const Award> awards, Source source);

}  // namespace bastide::ui
