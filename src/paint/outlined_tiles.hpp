#pragma once

#include <deque>
#include <map>
#include <span>

#include "paint/cache.hpp"
#include "paint/painting.hpp"

namespace bastide::paint {

/// Tiles with their pieces of outline already laid over them. Blending a large lit field anew in every frame of a
/// zoom would cost as much as all the tiles do. They are written round and round one block of memory, since a frame
/// would wait longer for new pages than it takes to fill them.
class OutlinedTiles {
public:
    /// The image lasts until the frame ends. Null if the frame has had its share.
    const Image* outlined(const Painting& tile, std::span<const Painting* const> pieces);

    void end_frame();
    std::size_t bytes() const { return std::min<std::uint64_t>(written_, capacity) * sizeof(std::uint32_t); }

private:
    static constexpr std::size_t capacity = 16 * megabyte / sizeof(std::uint32_t);
    static constexpr std::size_t most_a_frame = capacity / 5;  ///< Written.

    struct Outlined {
        Image image;
        std::uint64_t start = 0;                          ///< What `written_` was.
        std::vector<std::weak_ptr<const Image>> sources;  // so that no new image takes an address in the key
    };
    using Kept = std::map<std::vector<std::uintptr_t>, Outlined>;

    std::unique_ptr<std::uint32_t[]> block_;
    std::uint64_t written_ = 0;           ///< Pixels, ever.
    std::uint64_t limit_ = most_a_frame;  ///< Nothing that is kept lies between `written_` and this.
    std::size_t shown_ = 0;               ///< Pixels, in this frame.
    Kept kept_;
    std::deque<Kept::iterator> by_age_;
};

}  // namespace bastide::paint
