// The City's twelve tiles are one town.
#include <catch2/catch.hpp>
#include <set>

#include "art/canvas/image.hpp"
#include "art/draw.hpp"
#include "art/shapes.hpp"
#include "every_tile.hpp"
#include "rules/setup.hpp"

namespace bastide::art {
namespace {

DesignId city_tile(int column, int row) { return design_named("CO" + std::to_string(row * 4 + column + 1)); }

/// The kind of segment at a point of the whole City, in units.
std::optional<SegmentKind> kind_in_city(float x, float y) {
    const DesignId design = city_tile(static_cast<int>(x / 100), static_cast<int>(y / 100));
    const auto segment = segment_at(design, Rotation::r0, {std::fmod(x, 100.F), std::fmod(y, 100.F)});
    return segment ? std::optional(layout_of(design, Rotation::r0)[*segment].kind) : std::nullopt;
}

void paint_whole_city(Image& image, int size, FieldWash wash = {}) {
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 4; ++column) {
            TilePicture tile{city_tile(column, row)};
            tile.washes.fill(wash);
            const Frame frame(image.pen(), Point{column + 0., row + 0.} * size);
            draw(image.pen().context(), tile, size, size, 1);
        }
}

int green_gap(std::uint32_t one, std::uint32_t other) {
    return std::abs(static_cast<int>(one >> 8 & 255) - static_cast<int>(other >> 8 & 255));
}

}  // namespace

TEST_CASE("The City is drawn as the rules lay it out", "[geometry]") {
    std::set<std::pair<int, int>> corners;
    for (const Tile tile : start_tiles({.expansions = {Expansion::count}}))
        corners.emplace(tile.cell.x - cell_in_city(tile.design).x, tile.cell.y - cell_in_city(tile.design).y);
    CHECK(corners == std::set{std::pair{-2, -1}});
}

TEST_CASE("The City's fields meet across its own seams", "[geometry]") {
    const auto check_seam = [](int length, auto kinds_at) {
        int unlike = 0;
        for (int along = 0; along < length; ++along) {
            const auto [one, other] = kinds_at(along + .25F);
            // A small city's wall ends in its tile's corner.
            if (one != SegmentKind::city && other != SegmentKind::city) unlike += one != other ? 1 : 0;
        }
        CHECK(unlike <= 2);
    };
    for (float x : {100.F, 200.F, 300.F})
        check_seam(300, [=](float y) { return std::pair(kind_in_city(x - .2F, y), kind_in_city(x + .2F, y)); });
    for (float y : {100.F, 200.F})
        check_seam(400, [=](float x) { return std::pair(kind_in_city(x, y - .2F), kind_in_city(x, y + .2F)); });
}

TEST_CASE("Each quarter holds its court, overlaps no other, and has no segment in that court", "[geometry]") {
    for (Quarter quarter : all_quarters) {
        const CityRect whole = quarter_of_city(quarter), court = court_of_quarter(quarter);
        CHECK((court.x >= whole.x && court.x + court.width <= whole.x + whole.width));
        CHECK((court.y >= whole.y && court.y + court.height <= whole.y + whole.height));
        for (float x : {court.x, court.x + court.width})
            for (float y : {court.y, court.y + court.height}) CHECK_FALSE(kind_in_city(100 * x, 100 * y));
        CHECK(std::ranges::count_if(all_quarters, [&](Quarter other) {
                  const CityRect rect = quarter_of_city(other);
                  return std::min(rect.x + rect.width, whole.x + whole.width) - std::max(rect.x, whole.x) > .001F &&
                         std::min(rect.y + rect.height, whole.y + whole.height) - std::max(rect.y, whole.y) > .001F;
              }) == 1);
    }
}

TEST_CASE("The painted City changes no more across a seam than just beside it", "[tile]") {
    const int size = GENERATE(60, 200);
    Image image(4 * size, 3 * size, CAIRO_FORMAT_RGB24);
    paint_whole_city(image, size);
    const auto step_east = [&](int x) {
        int sum = 0;
        for (int y = size / 2; y < size * 5 / 2; ++y) sum += green_gap(image.pixels(y)[x - 1], image.pixels(y)[x]);
        return sum;
    };
    const auto step_south = [&](int y) {
        int sum = 0;
        for (int x = size / 2; x < size * 7 / 2; ++x) sum += green_gap(image.pixels(y - 1)[x], image.pixels(y)[x]);
        return sum;
    };
    for (int x : {size, 2 * size, 3 * size}) CHECK(step_east(x) < 1.3 * std::max(step_east(x - 1), step_east(x + 1)));
    for (int y : {size, 2 * size}) CHECK(step_south(y) < 1.3 * std::max(step_south(y - 1), step_south(y + 1)));
}

TEST_CASE("Washes stay outside the City's walls", "[wash]") {
    Image plain(400, 300, CAIRO_FORMAT_RGB24), marked(400, 300, CAIRO_FORMAT_RGB24);
    paint_whole_city(plain, 100);
    paint_whole_city(marked, 100, {.leaders = 2});
    int inside = 0, outside = 0;
    for (int y = 2; y < 298; ++y)
        for (int x = 2; x < 398; ++x) {
            if (plain.pixels(y)[x] == marked.pixels(y)[x]) continue;
            const bool by_a_field = std::ranges::any_of(
                std::array<TilePoint, 4>{{{-2, 0}, {2, 0}, {0, -2}, {0, 2}}},
                [&](TilePoint step) { return kind_in_city(x + step.x, y + step.y) == SegmentKind::field; });
            ++(by_a_field ? outside : inside);
        }
    CHECK(inside < 10);  // Where an outline rounds a corner off.
    CHECK(outside > 30000);
}

}  // namespace bastide::art
