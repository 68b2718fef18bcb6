// Picks a varied set from the finds, and lets in only those that hold up.
#pragma once

#include "find.hpp"
#include "record/deal.hpp"

namespace bastide::mine {

class Selection {
public:
    /// `lines` is the length of the second search, for the moves that matter.
    Selection(std::uint64_t seed, int lines) : dice_(seed), lines_(lines) {}

    /// Adds as many as it can, up to `wanted`, going round the kinds of solution and the sizes of board. Large boards
    /// come last. Gives the number that it tried.
    std::size_t take(std::vector<Find> finds, std::size_t wanted);
    const std::vector<Find>& chosen() const { return chosen_; }

private:
    std::size_t go_round(std::span<const Find> finds, std::size_t enough, std::size_t tries);
    bool is_fresh(const Find& find) const;
    bool holds_up(Find& find);

    Dice dice_;
    int lines_;
    std::vector<Find> chosen_;
};

}  // namespace bastide::mine
