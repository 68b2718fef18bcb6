#pragma once

#include <algorithm>
#include <bitset>
#include <cstring>
#include <span>

#include "rules/tiles.hpp"

namespace bastide {

/// The tiles not yet played, as counts: the rules never shuffle, and a move names the tile that was drawn.
class Bag {
public:
    int size() const { return size_; }
    int count(DesignId design) const { return counts_[index(design)]; }
    /// Every copy that may be drawn now, sorted by id.
    std::span<const DesignId> drawable() const { return {drawable_.data(), drawable_size_}; }

    /// After any change but `draw`, `sort_out` must say anew what may be drawn.
    void set_count(DesignId design, int copies) {
        size_ += copies - count(design);
        counts_[index(design)] = static_cast<std::uint8_t>(copies);
    }
    template <class MayDraw>
    void sort_out(MayDraw may_draw) {
        drawable_size_ = 0;
        for (DesignId design : all_designs) {
            if (count(design) == 0 || !may_draw(design)) continue;
            std::fill_n(drawable_.begin() + drawable_size_, count(design), design);
            drawable_size_ += count(design);
        }
    }
    void draw(DesignId design) {
        assert(std::ranges::binary_search(drawable(), design));
        // From the design's first copy on, each moves down one. A block at a time, this compiles without a branch.
        const std::size_t size = drawable_size_;
        for (std::size_t start = 0; start < size; start += block) {
            std::array<DesignId, block> closed_up{};
            for (std::size_t at = 0; at < block; ++at) {
                const DesignId here = drawable_[start + at];
                const DesignId next = drawable_[start + at + 1];
                closed_up[at] = here < design ? here : next;
            }
            std::memcpy(&drawable_[start], closed_up.data(), block);
        }
        --drawable_size_;
        --counts_[index(design)];
        --size_;
    }

    /// Designs that fitted nowhere and were put back since a tile was last placed.
    bool is_returned(DesignId design) const { return returned_[index(design)]; }
    bool has_returned() const { return has_returned_; }
    void put_back(DesignId design) { returned_[index(design)] = has_returned_ = true; }
    void forget_returned() {
        returned_.reset();
        has_returned_ = false;
    }

private:
    static constexpr std::size_t block = 16;

    std::array<std::uint8_t, design_count> counts_{};
    std::array<DesignId, max_tiles + block> drawable_{};
    std::uint8_t drawable_size_ = 0;
    std::uint8_t size_ = 0;
    bool has_returned_ = false;
    std::bitset<design_count> returned_;
};

}  // namespace bastide
