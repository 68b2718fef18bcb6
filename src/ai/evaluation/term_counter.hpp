// Counts the terms of the evaluation: who holds which prospects, and what they have in hand.
#pragma once

#include "ai/evaluation/prospects.hpp"
#include "ai/evaluation/terms.hpp"

namespace bastide::ai {

class TermCounter {
public:
    TermCounter(const Frontier& frontier, const FittingTiles& tiles, const Prospects& prospects)
        : frontier_(frontier), tiles_(tiles), prospects_(prospects) {}

    /// The frontier, the tiles and the prospects must be up to date with the state's board and bag.
    void count(const State& state);

    const Terms& terms(Seat player) const { return accounts_[player].terms; }
    /// The player's points if the game ended now, the fairy's apart.
    float points(Seat player) const { return accounts_[player].points; }

private:
    using Strength = BySeat<std::uint8_t>;

    // A feature with figures in it.
    struct Claim {
        const Prospect* prospect = nullptr;
        Strength strength{};
        Strength meeples{};  // big ones too
        Set<Seat> pigs;
        std::uint8_t greatest = 0;
    };
    struct Account {
        Terms terms{};
        float points = 0;
        float in_hand = 0;
        float soon_in_hand = 0;
        float ever_in_hand = 0;
        CitySet cities_paid;
    };

    void open_accounts(const State& state);
    void gather_claims(const State& state);
    void count_way(const Claim& claim, Seat player);
    void count_field(const State& state, const Claim& claim, Seat player);
    void count_join(const Join& join);
    void count_contest(const Join& join, const Claim& one, const Claim& other);
    void count_openings(const State& state);
    void count_hand(const State& state, Seat player);
    void count_goods(const State& state, Seat player);
    void count_dragon(const State& state);
    bool is_exposed(const Claim& claim, Seat leader) const;
    float shared_points(const Prospect& field, const Prospect& other) const;
    const Claim* claim_of(const Prospect& prospect) const { return by_feature_[index(prospect.feature)]; }

    const Frontier& frontier_;
    const FittingTiles& tiles_;
    const Prospects& prospects_;
    FixedList<Seat, max_players> seats_;  // those still playing, from the one who draws next
    BySeat<Account> accounts_{};
    FixedList<Claim, max_figures> claims_;
    std::array<Claim*, max_segments> by_feature_{};
};

}  // namespace bastide::ai
