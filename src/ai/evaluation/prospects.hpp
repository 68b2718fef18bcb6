// What may become of each feature with the tiles that are left, whoever holds it.
#pragma once

#include <bit>

#include "ai/evaluation/chances.hpp"
#include "ai/evaluation/frontier.hpp"

namespace bastide::ai {

/// Some cities, each by its `Prospect::city_number`.
class CitySet {
public:
    static constexpr std::size_t capacity = 256;
    static_assert(capacity > 2 * max_finished_cities, "every city segment may lie apart");

    /// Says whether the city is new to the set.
    bool add(std::size_t city) {
        const std::uint64_t before = words_[city / 64];
        return (words_[city / 64] |= std::uint64_t{1} << city % 64) != before;
    }
    bool has(std::size_t city) const { return (words_[city / 64] >> city % 64 & 1U) != 0; }
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t word = 0; word < words_.size(); ++word)
            for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1)
                visit(64 * word + std::countr_zero(rest));
    }

private:
    std::array<std::uint64_t, capacity / 64> words_{};
};

struct Prospect {
    FeatureId feature{};
    SegmentKind kind = SegmentKind::field;
    std::uint8_t city_number = 0;
    std::uint16_t gaps = 0;             ///< The empty cells that it needs filled, or for a field that it reaches.
    std::uint16_t approaches = 0;       ///< Of those gaps, summed.
    std::uint16_t lanes = 0;            ///< A field's gaps in which a road ends, so that the other side may come round.
    std::uint16_t last_need = 0;        ///< Counting from 1, in a list that `Prospects` keeps.
    mutable std::uint16_t dangers = 0;  ///< Likewise, once they have been asked for.
    const Gap* last_gap = nullptr;
    float unfinished = 0;  ///< Its points as it stands.
    float finished = 0;
    float likely = 0;  ///< A rough guess at the points that it will pay, for weighing one feature against another.
    // The chances that one player draws, for every gap:
    float fill = 1;   ///< a tile that fits it;
    float close = 1;  ///< a tile that closes it;
    float soon = 1;   ///< such a tile within a few turns;
    float next = 0;   ///< such a tile at once, if there is only one gap.
    float lure = 0;   ///< What it offers the next player, if it is free.
    CitySet cities;   ///< Those that a field borders.
};

/// What a rival could do to a road, city or monastery with one tile beside one of its gaps. Each chance is by that of
/// drawing such a tile soon.
struct Dangers {
    int fewest_fitting = 0;  ///< Copies, for its hardest gap.
    int fewest_closing = 0;
    float trap = 0;       ///< The most that it could take from the chance of filling a gap,
    float hindrance = 0;  ///< and from that of closing one soon.
    float way_in = 0;     ///< The chance that a meeple put there could then be joined on.
};

/// Two features that one tile could make into one.
struct Join {
    const Prospect* one = nullptr;
    const Prospect* other = nullptr;
    int copies = 0;  ///< For the best of the gaps in which it could be done.
    const Gap* gap = nullptr;
    int places = 1;  ///< How many such gaps there are.
};

class Prospects {
public:
    Prospects() { all_.reserve(max_segments); }  // so that pointers into it last
    Prospects(const Prospects&) = delete;
    Prospects& operator=(const Prospects&) = delete;

    /// Figures play no part, so one survey serves for every figure move after a placement.
    void survey(const State& state, const Frontier& frontier, const FittingTiles& tiles);

    /// Every feature with a gap that can still be held, and every city and field that border each other.
    const std::vector<Prospect>& all() const { return all_; }
    /// Those with a lure.
    const std::vector<const Prospect*>& luring() const { return luring_; }
    const Prospect* find(FeatureId feature) const { return by_feature_[index(feature)]; }
    const Prospect& city(std::size_t number) const { return *cities_[number]; }
    /// A rough guess at what a city will pay a farmer.
    float likely_yield(const Prospect& city) const;
    const std::vector<Join>& joins() const { return joins_; }
    const Chances& chances() const { return chances_; }
    /// Worked out only when asked for, since most features are free. The answer lasts until the next call.
    const Dangers& dangers(const Prospect& way) const;

private:
    // A gap that a road, city or monastery needs filled.
    struct Need {
        const Gap* gap = nullptr;
        std::optional<Side> port;
        std::uint16_t earlier = 0;
    };

    void note_need(Prospect& way, const Gap& gap, std::optional<Side> port);
    void add_dangers(const Need& need, Terrain own, Dangers& dangers) const;
    Prospect& of(const Features& features, NodeId node);
    void survey_ways(const Features& features, const Gap& gap, const FittingTiles& tiles);
    void survey_fields(const Features& features, const Gap& gap, const FittingTiles& tiles);
    void survey_enclosure(const State& state, NodeId node, const Frontier& frontier, const FittingTiles& tiles);
    void survey_borders(const State& state, const Frontier& frontier);
    void note_join(const Prospect* one, const Prospect* other, const Gap& gap, int copies);

    const Frontier* frontier_ = nullptr;
    const FittingTiles* tiles_ = nullptr;
    Chances chances_;
    float field_rate_ = 0;
    std::vector<Prospect> all_;
    std::array<Prospect*, max_segments> by_feature_{};
    FixedList<const Prospect*, CitySet::capacity> cities_;
    Prospect carcassonne_{.kind = SegmentKind::city};  // no feature, so it is in `cities_` alone
    std::vector<const Prospect*> luring_;
    std::vector<Join> joins_;
    std::vector<Need> needs_;
    mutable std::vector<Dangers> dangers_;
};

}  // namespace bastide::ai
