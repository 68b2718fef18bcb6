#include "art/sprites/sprites.hpp"

namespace bastide::art {

void Scenery::insert(const Placed& placed) {
    sprites_.insert(std::ranges::upper_bound(sprites_, placed.foot, {}, &Placed::foot), placed);
}

void Scenery::add(const Sprite& sprite) {
    insert({std::visit([](const auto& shown) { return shown.at.y; }, sprite), {}, 1, sprite});
}

void Scenery::add(Point origin, double scale, std::initializer_list<Sprite> parts) {
    for (const Sprite& part : parts) insert({origin.y + 10 * scale, origin, scale, part});
}

void Scenery::cast_shadows(Pen& pen) const {
    for (const Placed& placed : sprites_) {
        const Frame frame(pen, placed.origin, placed.scale);
        std::visit(
            [&](const auto& sprite) {
                if constexpr (requires { cast_shadow(pen, sprite); }) cast_shadow(pen, sprite);
            },
            placed.sprite);
    }
}

void Scenery::paint_all(Pen& pen, Detail detail) const {
    for (const Placed& placed : sprites_) {
        const Frame frame(pen, placed.origin, placed.scale);
        std::visit([&](const auto& sprite) { paint(pen, sprite, detail); }, placed.sprite);
    }
}

}  // namespace bastide::art
