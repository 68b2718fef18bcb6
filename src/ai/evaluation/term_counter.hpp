// Counts the terms of the evaluation, and describes the assets: who holds which prospects, and what is in hand.
#pragma once

#include "ai/evaluation/network.hpp"
#include "ai/evaluation/prospects.hpp"
#include "ai/evaluation/terms.hpp"

namespace bastide::ai {

class TermCounter {
public:
    TermCounter(const Frontier& frontier, const FittingTiles& tiles, const Prospects& prospects)
        : frontier_(frontier), tiles_(tiles), prospects_(prospects) {
        claims_.reserve(max_figures);  // so that pointers into it last
    }

    /// The frontier, the tiles and the prospects must be up to date with the state's board and bag.
    /// `next` is the player who draws next.
    void count(const State& state, Seat next);

    const Terms& terms(Seat player) const { return accounts_[player].terms; }
    /// The player's points if the game ended now, the fairy's apart.
    float points(Seat player) const { return accounts_[player].points; }
    /// The weights know only what a lead is worth. So a player with no rival is given one with no meeples, in this
    /// seat.
    const std::optional<Seat>& idle_rival() const { return idle_rival_; }
    const std::vector<Asset>& assets() const { return assets_; }
    const Setting& setting(Seat player) const { return settings_[player]; }

private:
    using Strength = BySeat<std::uint8_t>;

    // A feature with figures in it.
    struct Claim {
        const Prospect* prospect = nullptr;
        Strength strength{};
        Strength meeples{};  // big ones too
        Set<Seat> pigs;
        Seat first{};
        bool is_contested = false;  // others have figures in it too
        std::uint8_t greatest = 0;
        std::uint8_t second = 0;   // the next greatest strength, which may be as great
        BySeat<float> may_gain{};  // the chance of the likeliest join that would raise a player's standing in it
        BySeat<float> may_lose{};
        float doors = 0;  // free features that could be joined on, each by its chance
        float annex = 0;  // their likely points, likewise

        int lead_of(Seat player) const;
    };
    struct Account {
        Terms terms{};
        float points = 0;
        float in_hand = 0;
        float soon_in_hand = 0;
        float ever_in_hand = 0;
        float home_next = 0;  // meeples, by the chance that the next tile brings them home
        float roads = 0;      // those led, by the chance that they can grow
        float cities = 0;
        float inviting = 0;  // likely points that a rival could find a way into
        int draws = 0;
        bool has_extra_draw = false;
        CitySet cities_paid;
    };
    // The points of a field's cities. Those of the unfinished go by their chances.
    struct Harvest {
        float finished = 0;
        float own = 0;
        float rivals = 0;
        float free = 0;
        float soon = 0;
        float next = 0;
        float open = 0;
    };
    // What a join would bring a player.
    struct Spoils {
        float gain = 0;
        float joined = 0;
        bool is_alone = false;
    };
    // The lures of free features, by `SegmentKind`.
    struct Openings {
        std::array<float, index(SegmentKind::garden) + 1> best{};
        std::array<float, index(SegmentKind::garden) + 1> all{};
    };

    static Way way_of(SegmentKind kind) {
        return kind == SegmentKind::road ? Way::road : kind == SegmentKind::city ? Way::city : Way::enclosure;
    }

    void open_accounts(const State& state, Seat next);
    void gather_claims(const State& state);
    void count_way(const Claim& claim, Seat player);
    void count_field(const State& state, const Claim& claim, Seat player);
    void count_join(const Join& join);
    void count_contest(const Join& join, Claim& one, Claim& other);
    void count_spoils(const Join& join, Seat player, const Spoils& spoils);
    void count_openings(const State& state);
    void count_hand(const State& state, Seat player);
    void count_goods(const State& state, Seat player);
    void count_dragon(const State& state);
    Asset& add_asset(Subject subject, Seat player);
    void describe_way(const Claim& claim, Seat player);
    void describe_field(const Claim& claim, Seat player, const Harvest& harvest);
    void describe_join(const Join& join, Seat player, const Spoils& spoils);
    void describe_hand(Seat player);
    Scores strength_round(std::size_t city) const;
    BySeat<float> change_round(const Prospect& field, const Claim& joining) const;
    bool is_exposed(const Claim& claim, Seat leader) const;
    float shared_points(const Prospect& field, const Prospect& other) const;
    Claim* claim_of(const Prospect& prospect) const { return by_feature_[index(prospect.feature)]; }

    const Frontier& frontier_;
    const FittingTiles& tiles_;
    const Prospects& prospects_;
    FixedList<Seat, max_players> seats_;  // those still playing, from the one who draws next
    std::optional<Seat> idle_rival_;
    bool pays_by_city_ = false;  // as fields do in the first edition
    BySeat<Account> accounts_{};
    std::vector<Claim> claims_;
    std::array<Claim*, max_segments> by_feature_{};
    Openings openings_;
    float caps_a_player_ = 0;  // tiles to come that close a city's end
    float monasteries_a_player_ = 0;
    std::vector<Asset> assets_;
    BySeat<Setting> settings_{};
};

}  // namespace bastide::ai
