#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bastide/award.hpp"

namespace bastide::ui {

/// A sum without its result: "3 tiles × 2 + 1 coat of arms × 2".
std::string terms_of(const Sum& sum, const Feature& scored);
/// "{terms} = {points}".
std::string equation(const std::string& terms, int points);
/// Whether a text has that very equation in it.
bool spells_out(std::string_view text, const std::string& terms, int points);
/// Whether a text has these words, but not as 12 has a 2.
bool holds_whole(std::string_view text, std::string_view words);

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
