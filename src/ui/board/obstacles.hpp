// Finding a card a place that covers as little as can be.
#pragma once

#include <span>

#include "ui/geometry.hpp"

namespace bastide::ui {

/// Something that a card should not cover, and how much it matters for each unit of area.
struct Obstacle {
    Rect rect;
    float weight = 1;
};
/// The weight of what may be covered only if there is no other place at all.
inline constexpr float vital = 5000;

bool covers_vital(Rect place, std::span<const Obstacle> obstacles);

/// The place in `area` that covers least, and among those the nearest to `subject`. `pull` is the cost, in covered
/// area, of each unit of distance.
Rect best_place(Size size, Rect area, Rect subject, std::span<const Obstacle> obstacles, float pull = 8);

}  // namespace bastide::ui
