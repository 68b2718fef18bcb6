#pragma once

#include <span>

#include "paint/cache.hpp"
#include "paint/painting.hpp"

namespace bastide::paint {

/// Tiles with their pieces of outline already laid over them. Blending a large lit field anew in every frame of a
/// zoom would cost as much as all the tiles do.
class OutlinedTiles {
public:
    /// The image lasts until the frame ends.
    const Image& outlined(const Painting& tile, std::span<const Painting* const> pieces);

    void end_frame() { outlined_.end_frame(); }
    std::size_t bytes() const { return outlined_.bytes(); }

private:
    struct Outlined {
        Image image;
        std::vector<std::weak_ptr<const Image>> sources;  // so that no new image takes an address in the key

        std::size_t bytes() const { return image.bytes(); }
    };

    Cache<std::vector<std::uintptr_t>, Outlined> outlined_{12 * megabyte};
};

}  // namespace bastide::paint
