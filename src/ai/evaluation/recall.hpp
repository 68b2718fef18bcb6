// What moves like this one have been worth. Along a search's lines most of the table stays as it was, so most
// placements need not be weighed again to know that they are not the best.
#pragma once

#include "ai/evaluation/prospects.hpp"

namespace bastide::ai {

class Recall {
public:
    /// Equal for moves that are alike in all that bears much on their worth.
    enum class Likeness : std::uint64_t {};

    /// Of a gain in points. What was never met may be worth anything.
    struct Guess {
        float mean = 0;
        float hope = 1000;
    };

    /// Must come before `likeness_of` a tile.
    void read(const State& state, const Frontier& frontier, const Prospects& prospects);
    Likeness likeness_of(const State& state, const Frontier& frontier, Tile tile) const;
    /// For a move that puts a figure. The prospects must take in the tile just placed.
    Likeness likeness_of(const State& placed, const Prospects& prospects, Move move) const;

    /// The more `caution`, the further its hope lies above its mean.
    Guess guess(Likeness likeness, float caution) const;
    void note(Likeness likeness, float gain);

private:
    struct Memory {
        std::uint32_t check = 0;
        float times = 0;
        float mean = 0;
        float spread = 0;
    };
    struct GapMarks {
        std::array<std::uint64_t, 4> sides{};
        std::uint64_t held = 0;  // all that is held round it, whatever the side
        std::uint64_t enclosures = 0;
    };
    static constexpr std::size_t memory_count = std::size_t{1} << 15;

    std::vector<Memory> memories_;  // a newer one pushes out an older
    std::vector<GapMarks> marks_;
    std::array<std::uint32_t, max_segments> holders_{};  // by feature, four bits for each seat from the mover's on
    std::uint64_t setting_ = 0;
};

}  // namespace bastide::ai
