// What the tiles in the bag can do for any empty cell, kept ready so that asking is one look-up.
#pragma once

#include <vector>

#include "rules/bag.hpp"

namespace bastide::ai {

/// What the neighbours of an empty cell ask of it: two bits a side, 0 where any terrain will do; and then a bit
/// for each `Building` that may not lie there.
enum class Needs : std::uint16_t {};

/// What the Cult's limit can keep off a cell.
enum class Building : std::uint8_t { monastery, shrine };
constexpr Needs without(Needs needs, Building building) {
    return static_cast<Needs>(index(needs) | 256U << index(building));
}

/// A river's side is passed over, since the river is laid before anything depends on it.
constexpr Needs with_need(Needs needs, Side side, Terrain terrain) {
    return static_cast<Needs>(index(needs) | (index(terrain) + 1) % 4 << 2 * index(side));
}

/// Each answer is a number of copies in the bag.
class FittingTiles {
public:
    /// Quick when the bag differs little from the last one.
    void update(const Bag& bag);

    int size() const { return size_; }
    int dragons() const { return dragons_; }
    int fitting(Needs needs) const { return answers_[index(needs)][fits]; }
    /// Those that fit and give the road or city on this side no new open edge.
    int closing(Needs needs, Side side) const { return answers_[index(needs)][closes + index(side)]; }
    /// Those that fit and join the roads or cities on two sides. `one` comes before `other`.
    int joining(Needs needs, Side one, Side other) const {
        return answers_[index(needs)][joins + pair(index(one), index(other))];
    }
    int joining(Needs needs, HalfSide one, HalfSide other) const {
        return answers_[index(needs)][joins_fields + pair(index(one), index(other))];
    }

private:
    // Where each kind of question starts among a cell's answers: 1, 4 sides, 6 pairs of them, 28 pairs of half-sides.
    static constexpr std::size_t fits = 0;
    static constexpr std::size_t closes = 1;
    static constexpr std::size_t joins = 5;
    static constexpr std::size_t joins_fields = 11;
    using Answers = std::array<std::uint8_t, 48>;
    // What one design can do for a cell with these needs.
    struct Fit {
        Needs needs{};
        Answers answers{};  // each 0 or 1
    };
    using Fits = std::vector<Fit>;

    static constexpr std::size_t pair(std::size_t low, std::size_t high) { return high * (high - 1) / 2 + low; }
    static void note_fit(const Layout& layout, unsigned sides_met, Fits& found);
    static void add_bars(const Layout& layout, Fits& found);
    static const Fits& fits_of(DesignId design);

    std::array<Answers, 1024> answers_{};
    std::array<std::uint8_t, design_count> counts_{};
    int size_ = 0;
    int dragons_ = 0;
};

}  // namespace bastide::ai
