#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "rules/tiles.hpp"

namespace bastide {

enum class SiteId : std::uint16_t { none = 0 };
/// An empty site's place in the bitsets. It is given to another once the site is filled, so 64 mostly do.
enum class Slot : std::uint16_t {};

/// A cell as one number, so that stepping, comparing and hashing each take an instruction or two.
class CellKey {
public:
    static constexpr std::size_t hashes = 256;

    constexpr CellKey() = default;
    constexpr CellKey(Cell cell)
        : bits_((static_cast<std::uint16_t>(cell.x) | std::uint32_t{static_cast<std::uint16_t>(cell.y)} << 16) ^ bias) {
    }

    constexpr Cell cell() const {
        return {static_cast<std::int16_t>(bits_ ^ bias), static_cast<std::int16_t>((bits_ ^ bias) >> 16)};
    }
    constexpr CellKey shifted(int east, int south) const {
        CellKey moved = *this;
        moved.bits_ += east + south * 0x10000;
        return moved;
    }
    constexpr CellKey beside(Side side) const {
        const Cell step = bastide::beside({}, side);
        return shifted(step.x, step.y);
    }
    /// Whether the two are within a step of each other, corners included.
    constexpr bool is_near(CellKey other) const {
        const std::uint32_t apart = shifted(1, 1).bits_ - other.bits_;  // if so, each half is 0, 1 or 2
        return (apart & ~0x30003U) == 0 && (apart & apart >> 1) == 0;
    }
    /// About x + 23y, modulo 256, so that cells near each other never share one.
    constexpr std::size_t hash() const { return bits_ * 0x01001700U >> 24; }
    friend constexpr bool operator==(CellKey, CellKey) = default;

private:
    static constexpr std::uint32_t bias = 0x80008000;  // so that a step in x never carries into y
    std::uint32_t bits_ = 0;
};

/// Every cell that holds a tile or lies beside one, and what each empty one will accept.
///
/// For each side and terrain, a bitset holds the slots that refuse it, so the slots where a layout fits are four ORs
/// for every 64.
class Sites {
public:
    static constexpr std::size_t capacity = 5 * max_tiles + 2;  ///< Enough for every tile to lie apart.
    static constexpr std::size_t max_words = (4 * max_tiles + 2 + 63) / 64;

    /// As `=`, but copies only the sites in use.
    void assign(const Sites& other) {
        std::copy_n(other.refusals_.begin(), std::max(words(), other.words()), refusals_.begin());
        open_ = other.open_;
        std::copy_n(other.cells_.begin(), 64 * other.words(), cells_.begin());
        std::copy_n(other.sites_.begin(), other.count_, sites_.begin());
        first_ = other.first_;
        count_ = other.count_;
        words_used_ = other.words_used_;
    }

    SiteId find(CellKey cell) const {
        SiteId at = first_[cell.hash()];
        while (at != SiteId::none && sites_[index(at)].cell != cell) at = sites_[index(at)].next;
        return at;
    }
    /// Makes an open site for a cell that has none.
    Slot add(CellKey cell) {
        const std::uint16_t slot = take_slot(cell);
        SiteId& first = first_[cell.hash()];
        sites_[count_] = {cell, first, slot};
        first = static_cast<SiteId>(count_++);
        return static_cast<Slot>(slot);
    }
    /// The site of a cell, which is made if there was none.
    SiteId reach(CellKey cell) {
        if (const SiteId known = find(cell); known != SiteId::none) return known;
        add(cell);
        return static_cast<SiteId>(count_ - 1);
    }
    bool is_empty(SiteId site) const { return sites_[index(site)].content < first_tile; }
    TileNumber tile(SiteId site) const {
        return is_empty(site) ? TileNumber::none : static_cast<TileNumber>(sites_[index(site)].content - first_tile);
    }
    /// The site must be empty.
    Slot slot(SiteId site) const { return static_cast<Slot>(sites_[index(site)].content); }
    Cell cell(Slot slot) const { return cells_[index(slot)].cell(); }

    /// Every demand on the site's slot must have been withdrawn.
    void fill(SiteId site, TileNumber tile) {
        open_[index(slot(site)) / 64] ^= bit_of(slot(site));
        sites_[index(site)].content = first_tile + index(tile);
    }
    /// From now on, the slot takes only this terrain on this side. Said a second time, it withdraws the demand.
    void toggle_demand(Slot slot, Side side, Terrain terrain) {
        Refusals& refuses = refusals_[index(slot) / 64];
        const std::uint64_t bit = bit_of(slot);
        for (auto& by_side : refuses) by_side[index(side)] ^= bit;
        refuses[index(terrain)][index(side)] ^= bit;
    }

    std::size_t words() const { return words_used_; }
    /// Of the 64 slots from `64 * word`, those in use.
    std::uint64_t open(std::size_t word) const { return open_[word]; }
    /// Of the same, those where these four sides would match, once turned.
    std::uint64_t fitting(std::size_t word, const std::array<Terrain, 4>& sides, Rotation by = Rotation::r0) const {
        const auto refusing = [&](Side side) {
            return refusals_[word][index(sides[index(side)])][index(rotated(side, by))];
        };
        return open_[word] &
               ~(refusing(Side::north) | refusing(Side::east) | refusing(Side::south) | refusing(Side::west));
    }
    bool fits(SiteId site, const std::array<Terrain, 4>& sides) const {
        return is_empty(site) && (fitting(index(slot(site)) / 64, sides) & bit_of(slot(site))) != 0;
    }

private:
    static constexpr std::uint16_t first_tile = 1024;
    struct Site {
        CellKey cell;
        SiteId next = SiteId::none;  // with the same hash
        // A `Slot`, or `first_tile` plus a `TileNumber`.
        std::uint16_t content = first_tile + index(TileNumber::none);
    };
    using Refusals = std::array<std::array<std::uint64_t, 4>, 4>;  // by terrain, then by side

    static std::uint64_t bit_of(Slot slot) { return std::uint64_t{1} << index(slot) % 64; }

    std::uint16_t take_slot(CellKey cell) {
        const auto take_from = [&](std::size_t word) {
            const std::size_t slot = 64 * word + static_cast<unsigned>(std::countr_zero(~open_[word]));
            open_[word] |= open_[word] + 1;
            cells_[slot] = cell;
            return static_cast<std::uint16_t>(slot);
        };
        if (~open_[0] != 0) [[likely]]
            return take_from(0);
        std::size_t word = 1;
        while (~open_[word] == 0) ++word;
        words_used_ = std::max(words_used_, word + 1);
        return take_from(word);
    }

    std::size_t count_ = 1;  // site 0 stands for none, and holds no tile
    std::size_t words_used_ = 1;
    std::array<SiteId, CellKey::hashes> first_{};
    std::array<std::uint64_t, max_words> open_{};
    std::array<Refusals, max_words> refusals_{};
    std::array<CellKey, 64 * max_words> cells_{};
    std::array<Site, capacity> sites_{};
};

}  // namespace bastide
