#pragma once

#include <span>
#include <string>
#include <vector>

#include "bastide/award.hpp"

namespace bastide::ui {

/// A sum without its result: "3 tiles × 2 + 1 coat of arms × 2".
std::string terms_of(const Sum& sum, Source source);
/// "{terms} = {points}".
std::string equation(const std::string& terms, int points);

struct SharedSum {
    Set<Seat> seats;
    Sum sum;
};
/// Players who are paid by the very same sum, together.
std::vector<SharedSum> shared_sums(std::span<const Payment> payments);

/// Like lines are added up.
void add_to(Sum& sum, const Sum& more);

/// One payment for each player, with like lines added up.
std::vector<Payment> gathered(std::span<const Award> awards, Source source);

}  // namespace bastide::ui
