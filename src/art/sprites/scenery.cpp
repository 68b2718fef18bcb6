#include "art/sprites/sprites.hpp"

#include <algorithm>
#include <iterator>

namespace bastide::art {
namespace {

/// At most how far a sprite spreads over the ground from where it is placed, and how high it rises.
struct Span {
    double spread = 8, height = 20;
};
Span span_of(const auto& /*small*/) { return {}; }
Span span_of(const Building& building) {
    return {(building.length + building.depth) / 2, building.height + building.rise + 2};
}
Span span_of(const Tower& tower) { return {6 * tower.size, (tower.height + 9) * tower.size}; }
Span span_of(const Curtain& curtain) { return {distance(curtain.from, curtain.to) + 3, curtain.height + 2}; }
Span span_of(const Volcano& volcano) { return {volcano.radius, volcano.radius}; }
Span span_of(const Cutout& cutout) { return {30 * cutout.size, 42 * cutout.size}; }

}  // namespace

void paint(Pen& pen, const Cutout& cutout, Detail detail) {
    const Frame frame(pen, cutout.at, cutout.size);
    cutout.paint(pen, cutout.tone, detail);
}

void cast_shadow(Pen& pen, const Cutout& cutout) {
    const Frame frame(pen, cutout.at, cutout.size);
    const Point side{cutout.bulk.x, 0}, fall = sun_shadow * cutout.bulk.y;
    pen.polygon({-side, raised(side, cutout.bulk.x / 2), side + fall, fall - side * .5}).fill(palette::shadow);
}

void Scenery::insert(const Placed& placed) {
    sprites_.insert(std::ranges::upper_bound(sprites_, placed.foot, {}, &Placed::foot), placed);
}

void Scenery::add(const Sprite& sprite) {
    insert({std::visit([](const auto& shown) { return shown.at.y; }, sprite), {}, 1, sprite});
}

void Scenery::add(Point origin, double scale, std::initializer_list<Sprite> parts) {
    for (const Sprite& part : parts) insert({origin.y + 10 * scale, origin, scale, part});
}

Scenery Scenery::showing_in(Point first, Point last) const {
    Scenery part;
    std::ranges::copy_if(sprites_, std::back_inserter(part.sprites_), [&](const Placed& placed) {
        return std::visit(
            [&](const auto& sprite) {
                const Point at = placed.origin + sprite.at * placed.scale;
                const double spread = span_of(sprite).spread * placed.scale,
                             height = span_of(sprite).height * placed.scale;
                const Point shadow = at + sun_shadow * height;
                return at.x - spread < last.x && at.y - spread - height < last.y && shadow.x + spread > first.x &&
                       shadow.y + spread > first.y;
            },
            placed.sprite);
    });
    return part;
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
