// The picture must tell the truth: what looks joined is joined, and what looks apart is apart.
#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <limits>
#include <numbers>

#include "art/shapes.hpp"
#include "every_tile.hpp"

namespace bastide::art {
namespace {

using Loop = std::vector<TilePoint>;

std::optional<SegmentIndex> showing(const TilePicture& tile, TilePoint point) {
    return segment_at(tile.design, tile.rotation, point);
}

const SegmentShape& shape(const TilePicture& tile, SegmentIndex segment) {
    return shape_of(tile.design, tile.rotation, segment);
}

template <class Visit>
void for_each_edge(const Loop& loop, Visit visit) {
    for (std::size_t at = 0; at < loop.size(); ++at) visit(loop[at], loop[(at + 1) % loop.size()]);
}

/// Negative for a hole.
float area_of(const Loop& loop) {
    float area = 0;
    for_each_edge(loop, [&](TilePoint from, TilePoint to) { area += (from.x - to.x) * (from.y + to.y) / 2; });
    return area;
}

bool encloses(const SegmentShape& outlined, TilePoint point) {
    bool inside = false;
    for (const Loop& loop : outlined.outline)
        for_each_edge(loop, [&](TilePoint from, TilePoint to) {
            if ((from.y > point.y) == (to.y > point.y)) return;
            if (point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) inside = !inside;
        });
    return inside;
}

/// How long a stretch of a segment's outline has `other` just beyond it.
float shared_border(const TilePicture& tile, SegmentIndex segment, SegmentIndex other) {
    float shared = 0;
    for (const Loop& loop : shape(tile, segment).outline)
        for_each_edge(loop, [&](TilePoint from, TilePoint to) {
            const float length = std::hypot(to.x - from.x, to.y - from.y);
            if (length == 0) return;
            const TilePoint beyond{(from.x + to.x) / 2 + (to.y - from.y) / length,
                                   (from.y + to.y) / 2 - (to.x - from.x) / length};
            if (showing(tile, beyond) == other) shared += length;
        });
    return shared;
}

}  // namespace

TEST_CASE("Every segment has a visible area of its own, with its anchor inside it", "[geometry]") {
    for_every_segment([](const TilePicture& tile, SegmentIndex at, const Segment&) {
        const SegmentShape& outlined = shape(tile, at);
        float area = 0;
        for (const Loop& loop : outlined.outline) area += area_of(loop);
        CHECK(area > 120);  // 28 pixels of a 48 px tile.
        CHECK(showing(tile, outlined.anchor) == at);
        CHECK(encloses(outlined, outlined.anchor));
    });
}

TEST_CASE("No outline holds another segment's anchor, and anchors keep apart", "[geometry]") {
    for_every_segment([](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (std::size_t other = 0; other < layout.segments.size(); ++other) {
            if (other == index(at)) continue;
            const TilePoint mine = shape(tile, at).anchor,
                            theirs = shape(tile, static_cast<SegmentIndex>(other)).anchor;
            CHECK_FALSE(encloses(shape(tile, at), theirs));
            if (segment.kind != SegmentKind::river && layout.segments[other].kind != SegmentKind::river)
                CHECK(std::hypot(mine.x - theirs.x, mine.y - theirs.y) > 14);
        }
    });
}

TEST_CASE("The middle of a farmer or a knight covers only its own segment", "[geometry]") {
    constexpr float radius = 7;
    for_every_segment([](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        if (segment.kind != SegmentKind::field && segment.kind != SegmentKind::city) return;
        const TilePoint anchor = shape(tile, at).anchor;
        for (int step = 0; step < 8; ++step) {
            const float angle = static_cast<float>(step) * std::numbers::pi_v<float> / 4;
            const TilePoint rim{std::clamp(anchor.x + radius * std::cos(angle), 0.F, tile_units),
                                std::clamp(anchor.y + radius * std::sin(angle), 0.F, tile_units)};
            CHECK(showing(tile, rim) == at);
        }
    });
}

TEST_CASE("Each side shows the segments that reach it, where any neighbour will meet them", "[geometry]") {
    for_every_tile([](const TilePicture& tile) {
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (Side side : all_sides) {
            INFO("side " << index(side));
            if (is_within_city(tile.design, side)) {
                for (std::size_t half : {2 * index(side), 2 * index(side) + 1}) {
                    const auto field = showing(tile, on_side(side, half % 2 == 0 ? 20 : 80));
                    CHECK(field.has_value() == reaches_half(layout, half));
                    if (field) CHECK(layout[*field].reaches(static_cast<HalfSide>(half)));
                }
                continue;
            }
            const Terrain terrain = layout.terrain(side);
            const float half_width = terrain == Terrain::city ? 50 : terrain == Terrain::river ? 9 : 4.5F;
            for (float along : {12.F, 25.F, 39.F, 43.F, 47.F, 50.F, 53.F, 57.F, 61.F, 75.F, 88.F}) {
                const SegmentIndex expected = std::abs(along - 50) < half_width
                                                  ? layout.at_side[index(side)]
                                                  : layout.at_half_side[2 * index(side) + (along > 50 ? 1 : 0)];
                CHECK(showing(tile, on_side(side, along)) == expected);
            }
        }
    });
}

TEST_CASE("A field or a city is in one piece, unless it passes under a city", "[geometry]") {
    const DesignId city_on_a_bridge = design_named("RB4"), crossing = design_named("KR5");
    for_every_segment([&](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        if (segment.kind != SegmentKind::field && segment.kind != SegmentKind::city) return;
        const auto pieces =
            std::ranges::count_if(shape(tile, at).outline, [](const Loop& loop) { return area_of(loop) > 0; });
        const bool is_field = segment.kind == SegmentKind::field;
        if (tile.design == crossing)
            CHECK(pieces == (is_field ? 4 : index(at) == 0 ? 2 : 1));
        else
            CHECK(pieces == (tile.design == city_on_a_bridge && is_field ? 2 : 1));
    });
}

TEST_CASE("A field touches exactly the cities that it borders", "[geometry]") {
    for_every_segment([](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (std::size_t number = 0; segment.kind == SegmentKind::field && number < layout.segments.size(); ++number) {
            const auto other = static_cast<SegmentIndex>(number);
            if (other == at) continue;
            const float shared = shared_border(tile, at, other);
            if (segment.borders.has(other))
                CHECK(shared > 15);
            else if (layout[other].kind == SegmentKind::city || layout[other].kind == SegmentKind::field)
                CHECK(shared == 0);
        }
    });
}

TEST_CASE("A road is in one piece and touches no other, unless one passes under something", "[geometry]") {
    const DesignId tunnel = design_named("PD25"), flyover = design_named("TB24");
    for_every_segment([&](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        if (segment.kind != SegmentKind::road) return;
        const bool dives = tile.design == tunnel || (tile.design == flyover && index(at) == 0);
        CHECK(shape(tile, at).outline.size() == (dives ? 2 : 1));
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (std::size_t other = 0; other < layout.segments.size() && tile.design != flyover; ++other)
            if (other != index(at) && layout.segments[other].kind == SegmentKind::road)
                CHECK(shared_border(tile, at, static_cast<SegmentIndex>(other)) == 0);
    });
}

TEST_CASE("Two cities on a tile have grass between them, up to the bastion in their corner", "[geometry]") {
    for_every_segment([](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        if (tile.design == design_named("KR5")) return;  // One bridges the other.
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (std::size_t other = 0; segment.kind == SegmentKind::city && other < layout.segments.size(); ++other)
            if (other != index(at) && layout.segments[other].kind == SegmentKind::city)
                CHECK(shared_border(tile, at, static_cast<SegmentIndex>(other)) < 2 * 17);  // Two bastions' diagonals.
    });
}

TEST_CASE("Every field has clearings, and they lie wholly in it", "[geometry]") {
    for_every_segment([](const TilePicture& tile, SegmentIndex at, const Segment& segment) {
        const std::vector<Clearing>& clearings = shape(tile, at).clearings;
        CHECK(clearings.empty() == (segment.kind != SegmentKind::field));
        CHECK(std::ranges::all_of(clearings, [&](Clearing disc) {
            const float x = disc.x, y = disc.y, reach = disc.radius - 1.F;
            const std::array<TilePoint, 4> rim{{{x - reach, y}, {x + reach, y}, {x, y - reach}, {x, y + reach}}};
            return std::ranges::all_of(rim, [&](TilePoint point) { return showing(tile, point) == at; });
        }));
    });
}

TEST_CASE("Nothing shows off the tile, or in a hamlet's square", "[geometry]") {
    const TilePicture crossroads{design_named("X")};
    CHECK(showing(crossroads, {100, 100}));
    CHECK_FALSE(showing(crossroads, {50, 50}));
    CHECK_FALSE(showing(crossroads, {-1, 20}));
    CHECK_FALSE(showing(crossroads, {20, 101}));
    CHECK_FALSE(showing(crossroads, {std::numeric_limits<float>::quiet_NaN(), 20}));
}

}  // namespace bastide::art
