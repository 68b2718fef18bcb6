// The program's icon, for its window and for the desktop's menus: a meeple on the start tile.
#pragma once

#include <array>

#include "art/picture.hpp"
#include "bastide/move.hpp"

namespace bastide::art {

inline constexpr float app_icon_side = 128;

struct IconLayer {
    Picture picture;
    float left, top, side;
};

/// From the bottom up.
inline std::array<IconLayer, 2> app_icon() {
    return {{{TilePicture{.design = *find_design("D")}, 6, 6, 116}, {FigurePicture{}, 8, 16, 112}}};
}

}  // namespace bastide::art
