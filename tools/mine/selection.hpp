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
    /// come last, as do endgames on which the result does not hang. Gives the number that it tried. There must be a
    /// find.
    std::size_t take(std::vector<Find> finds, std::size_t wanted);
    const std::vector<Find>& chosen() const { return chosen_; }

private:
    std::size_t go_round(std::span<const Find> finds, std::size_t enough, std::size_t tries);
    std::size_t take_plainest(std::vector<Find>& finds, std::size_t wanted);
    void try_out(Find find);
    bool is_fresh(const Find& find) const;
    bool holds_up(Find& find);

    Dice dice_;
    int lines_;
    std::vector<Find> chosen_;
};

}  // namespace bastide::mine
