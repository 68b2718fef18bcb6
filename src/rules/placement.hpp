// Where a tile may go.
#pragma once

#include <bit>

#include "rules/setup.hpp"

namespace bastide {

/// The distinct placements of one design: rotations that give the same layout count once.
/// They are kept as bitsets of slots, so that a random one needs no list. The state must outlive this.
class Placements {
public:
    Placements(const State& state, DesignId design) : sites_(state.board.sites()), design_(design) {
        add_word(0);
        if (sites_.words() > 1 || !state.is_plain) [[unlikely]]
            finish(state);
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Tile operator[](std::size_t nth) const {
        assert(nth < size_);
        std::size_t group = 0;
        for (; nth >= sum_of_bytes(counts_[group]); ++group) nth -= sum_of_bytes(counts_[group]);
        std::uint64_t rest = slots_[group];
        for (; nth > 0; --nth) rest &= rest - 1;
        return first_of(group, rest);
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t group = 0; group < 4 * sites_.words(); ++group) {
            for (std::uint64_t rest = slots_[group]; rest != 0; rest &= rest - 1) visit(first_of(group, rest));
        }
    }

private:
    // The portable build has no instruction that counts bits. So each byte's bits are counted, for the four rotations
    // side by side, and a multiplication adds the bytes up.
    static std::uint64_t count_by_byte(std::uint64_t bits) {
        bits -= bits >> 1 & 0x5555555555555555;
        bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
        return (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    static std::size_t sum_of_bytes(std::uint64_t bytes) { return bytes * 0x0101010101010101 >> 56; }

    [[gnu::always_inline]] void add_word(std::size_t word) {
        const Design& entry = design_of(design_);
        std::uint64_t* const slots = &slots_[4 * word];
        std::uint64_t* const counts = &counts_[4 * word];
        const auto fitting = [&](Rotation rotation) { return sites_.fitting(word, entry.layouts[0].sides, rotation); };
        slots[0] = fitting(Rotation::r0);
        slots[1] = entry.distinct_rotations > 1 ? fitting(Rotation::r90) : 0;
        slots[2] = entry.distinct_rotations > 2 ? fitting(Rotation::r180) : 0;
        slots[3] = entry.distinct_rotations > 2 ? fitting(Rotation::r270) : 0;
#pragma GCC unroll 2  // unrolled any further, it is no longer turned into vector instructions
        for (std::size_t turns = 0; turns < 4; ++turns) counts[turns] = count_by_byte(slots[turns]);
        size_ += sum_of_bytes(counts[0] + counts[1]) + sum_of_bytes(counts[2] + counts[3]);
    }
    Tile first_of(std::size_t group, std::uint64_t slots) const {
        constexpr std::uint64_t last_slot = std::uint64_t{1} << 63;  // spares the test for no bit at all
        const auto slot = static_cast<Slot>(group / 4 * 64 + std::countr_zero(slots | last_slot));
        return {design_, sites_.cell(slot), static_cast<Rotation>(group % 4)};
    }
    // What is seldom needed: the slots beyond the first 64, and the rules of the river and the Cult.
    void finish(const State& state);

    const Sites& sites_;
    DesignId design_;
    std::size_t size_ = 0;
    // A group is one rotation in one word of slots. Both are left unset, since clearing them would double the cost.
    std::array<std::uint64_t, 4 * Sites::max_words> slots_;
    std::array<std::uint64_t, 4 * Sites::max_words> counts_;  // by byte
};

/// Why the tile, once drawn, may not be placed so.
std::optional<Refusal> placement_refusal(const State& state, Tile tile);

/// The move for a tile that fits nowhere.
Move set_aside(const Rules& rules, DesignId design);

}  // namespace bastide
