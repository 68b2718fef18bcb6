// A board, laid out for judging: its empty cells, its fields' borders, and what each feature would score.
#pragma once

#include <vector>

#include "ai/evaluation/fitting_tiles.hpp"
#include "rules/state.hpp"

namespace bastide::ai {

/// An empty cell beside a tile, and the segments that end at it.
struct Gap {
    template <class Port>
    struct End {
        NodeId node{};
        Port port{};  ///< Of the gap.
    };

    static constexpr std::uint16_t none = UINT16_MAX;

    Cell cell;
    Slot slot{};
    Needs needs{};
    std::uint8_t approaches = 0;  ///< The gaps beside it, from which a tile can change its needs.
    /// By side, the place of each of those among the gaps.
    std::array<std::uint16_t, 4> beside{none, none, none, none};
    FixedList<End<Side>, 4> ways;  ///< Roads and cities.
    FixedList<End<HalfSide>, 8> fields;
};

struct Border {
    NodeId field{};
    NodeId city{};
};

/// Of a road or city.
struct Stake {
    std::uint8_t unfinished = 0;
    std::uint8_t finished = 0;
    std::uint8_t goods = 0;
};

/// Copying one and adding a tile is far cheaper than reading the board again.
class Frontier {
public:
    void read(const State& state);
    /// The state is the one that was read, with one more tile.
    void add_last_tile(const State& state);

    const std::vector<Gap>& gaps() const { return gaps_; }
    /// Among the gaps, or `Gap::none`.
    std::uint16_t place_of(const Board& board, Cell cell) const;
    const std::vector<Border>& borders() const { return borders_; }
    const std::vector<NodeId>& enclosures() const { return enclosures_; }
    const std::optional<NodeId>& pigsty() const { return pigsty_; }
    /// The fields that reach the City of Carcassonne, some more than once.
    const std::vector<NodeId>& fields_by_carcassonne() const { return fields_by_carcassonne_; }
    /// How many finished features a title would pay for.
    int finished(Title title) const { return finished_[index(title)]; }
    Stake stake(FeatureId feature) const { return stakes_[index(feature)]; }

private:
    void add(const State& state, const Board::LaidTile& tile);
    static void add_edge(Gap& gap, const Board::LaidTile& tile, Side side);
    Gap& gap_at(const Board& board, Cell cell, Slot slot);
    std::uint16_t place_of(Cell cell, Slot slot) const;
    void remove(Gap& gap);
    void price(const State& state, FeatureId feature);
    void count_finished(SegmentKind kind);

    std::vector<Gap> gaps_;
    std::vector<std::uint16_t> places_;  // by slot; one that is out of date points at no gap, or at another cell's
    std::vector<Border> borders_;
    std::vector<NodeId> enclosures_;
    std::vector<Stake> stakes_;
    std::optional<NodeId> pigsty_;
    std::vector<NodeId> fields_by_carcassonne_;
    std::array<int, all_titles.size()> finished_{};
};

}  // namespace bastide::ai
