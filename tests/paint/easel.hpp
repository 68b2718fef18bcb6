// What the tests of the paint layer share.
#pragma once

#include <catch2/catch.hpp>
#include <cstdlib>

#include "bastide/move.hpp"
#include "paint/export.hpp"
#include "paint/pixel_rect.hpp"

template <>
struct Catch::StringMaker<bastide::art::Rgba> {
    static std::string convert(bastide::art::Rgba colour) {
        return StringMaker<std::vector<int>>::convert({colour.r, colour.g, colour.b, colour.a});
    }
};

namespace bastide::paint::test {

using art::rgb;
using art::Rgba;

inline constexpr Rgba black = rgb(0), white = rgb(0xFFFFFF), red = rgb(0xFF0000), blue = rgb(0x0000FF);

inline Fonts& fonts() {
    static Result<Fonts, std::string> loaded = Fonts::load();
    if (!loaded) FAIL(loaded.error());
    return *loaded;
}

inline Pixels pixels_of(const ui::Scene& scene) {
    auto pixels = to_pixels(scene, fonts());
    if (!pixels) FAIL(pixels.error().message);
    return std::move(*pixels);
}

inline bool same(const Pixels& one, const Pixels& other) {
    return one.width == other.width && one.colours == other.colours;
}

/// The smallest rectangle round the pixels that are at least this opaque.
inline PixelRect inked(const Pixels& pixels, int least_alpha = 1) {
    int left = pixels.width, top = pixels.height, right = 0, bottom = 0;
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x) {
            if (pixels.at(x, y).a < least_alpha) continue;
            left = std::min(left, x);
            top = std::min(top, y);
            right = std::max(right, x + 1);
            bottom = std::max(bottom, y + 1);
        }
    }
    return right == 0 ? PixelRect{} : PixelRect{left, top, right - left, bottom - top};
}

inline int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

inline art::TilePicture picture_of(std::string_view id, Rotation rotation = Rotation::r0) {
    return {find_design(id).value(), rotation};
}

/// A square of monasteries, whose edges are all field, from cell 0,0.
inline ui::Tiles monasteries(ui::Grid grid, int side) {
    ui::Tiles tiles{grid};
    for (int at = 0; at < side * side; ++at)
        tiles.tiles.push_back({shifted({}, at % side, at / side), picture_of("B")});
    return tiles;
}

}  // namespace bastide::paint::test
