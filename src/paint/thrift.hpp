// What a very large window gives up, so that its paintings fit in memory beside its frame.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "paint/pixel_rect.hpp"

namespace bastide::paint {

inline double area_of(PixelRect rect) { return static_cast<double>(rect.width) * rect.height; }

/// In a window such as 3840x2160, each layer that covers it takes 33 MB. So there no outlined copies of tiles are
/// kept, and nor is much that is out of sight.
inline bool is_vast(PixelRect rect) { return area_of(rect) > 5e6; }

/// The wood and the outlines are soft, so they may be painted this many times smaller than they are shown.
inline int coarseness_in(PixelRect rect) {
    return is_vast(rect) ? static_cast<int>(std::ceil(std::sqrt(area_of(rect) / (1920 * 1200)))) : 1;
}

/// The size at which to paint the tiles of a board of `count`, to be shown at `size`. Past 3840x2160 the frame takes
/// memory that they would need, so a board too large to see whole is stretched, at 5120x2880 to twice its size.
inline int painted_tile_size(int size, std::size_t count, PixelRect window) {
    if (!is_vast(window)) return size;
    constexpr int largest = 800;
    constexpr double in_frame_and_tiles = 17e6, least_in_view = 2560 * 1440, in_a_whole_board = 3840 * 2160;  // pixels
    const double in_view = std::max(in_frame_and_tiles - area_of(window), least_in_view);
    const double to_fill_view = size * std::sqrt(in_view / area_of(window));
    // Counted in sixteens, or each tile that is laid would have them all painted again.
    const double to_hold_board = std::sqrt(in_a_whole_board / (16 * std::ceil((count + 1) / 16.0)));
    return std::min({size, largest, whole(std::max(to_fill_view, to_hold_board))});
}

}  // namespace bastide::paint
