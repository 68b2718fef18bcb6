#pragma once

#include <cstdint>

#include "rules/tiles.hpp"

namespace bastide {

/// A tile on the table, by the order in which it was laid.
enum class TileNumber : std::uint8_t { none = 255 };
enum class SiteId : std::uint16_t { none = 0 };

/// Every cell that holds a tile or lies beside one, and what each empty one will accept.
///
/// Sites are numbered as they appear. For each side and terrain, a bitset holds the empty sites that refuse it,
/// so the sites where a layout fits are four ORs for every 64.
class Sites {
public:
    static constexpr std::size_t capacity = 5 * max_tiles + 2;  ///< Enough for every tile to lie apart.
    static constexpr std::size_t max_words = (capacity + 63) / 64;

    /// As `=`, but copies only the sites in use.
    void assign(const Sites& other) {
        std::copy_n(other.words_.begin(), std::max(words(), other.words()), words_.begin());
        std::copy_n(other.sites_.begin(), other.count_, sites_.begin());
        first_ = other.first_;
        count_ = other.count_;
    }

    SiteId find(Cell cell) const {
        SiteId at = first_[square(cell)];
        while (at != SiteId::none && sites_[index(at)].cell != cell) at = sites_[index(at)].next;
        return at;
    }
    /// The site of a cell, which is made, open, if there was none.
    SiteId reach(Cell cell) {
        if (const SiteId known = find(cell); known != SiteId::none) return known;
        const auto added = static_cast<SiteId>(count_++);
        SiteId& first = first_[square(cell)];
        sites_[index(added)] = {cell, first, TileNumber::none};
        first = added;
        word_of(added).open |= bit_of(added);
        return added;
    }
    Cell cell(SiteId site) const { return sites_[index(site)].cell; }
    TileNumber tile(SiteId site) const { return sites_[index(site)].tile; }

    void fill(SiteId site, TileNumber tile) {
        sites_[index(site)].tile = tile;
        word_of(site).open &= ~bit_of(site);
    }
    /// From now on, the site takes only this terrain on this side.
    void demand(SiteId site, Side side, Terrain terrain) {
        auto& refuses = word_of(site).refuses[index(side)];
        for (std::uint64_t& sites : refuses) sites |= bit_of(site);
        refuses[index(terrain)] ^= bit_of(site);
    }

    std::size_t words() const { return (count_ + 63U) / 64; }
    /// Of the 64 sites from `64 * word`, those that are empty.
    std::uint64_t open(std::size_t word) const { return words_[word].open; }
    /// Of the same, those where these four sides would match.
    std::uint64_t fitting(std::size_t word, const std::array<Terrain, 4>& sides) const {
        const auto& refuses = words_[word].refuses;
        return words_[word].open & ~(refuses[0][index(sides[0])] | refuses[1][index(sides[1])] |
                                     refuses[2][index(sides[2])] | refuses[3][index(sides[3])]);
    }
    bool fits(SiteId site, const std::array<Terrain, 4>& sides) const {
        return (fitting(index(site) / 64, sides) & bit_of(site)) != 0;
    }

private:
    struct Site {
        Cell cell;
        SiteId next = SiteId::none;  // on the same square
        TileNumber tile = TileNumber::none;
    };
    struct Word {
        std::uint64_t open = 0;
        std::array<std::array<std::uint64_t, 4>, 4> refuses{};
    };

    // The table is wrapped onto 16 by 16 squares, and the few sites that share a square are linked.
    static std::size_t square(Cell cell) { return (cell.x & 15U) | (cell.y & 15U) << 4U; }
    static std::uint64_t bit_of(SiteId site) { return std::uint64_t{1} << index(site) % 64; }
    Word& word_of(SiteId site) { return words_[index(site) / 64]; }

    std::uint16_t count_ = 1;  // site 0 stands for none, and holds no tile
    std::array<SiteId, 256> first_{};
    std::array<Word, max_words> words_{};
    std::array<Site, capacity> sites_{};
};

}  // namespace bastide
