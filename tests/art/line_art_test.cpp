#include "art/line_art.hpp"

#include <set>

#include "art/canvas/image.hpp"
#include "art/draw.hpp"
#include "every_tile.hpp"
#include "support/sweep.hpp"

namespace bastide::art {
namespace {

/// Which pixels a printer without greys would ink, on a tile of 15 mm.
class Print {
public:
    static constexpr int side = 100;

    explicit Print(const Picture& picture) {
        Image image(side, side, CAIRO_FORMAT_RGB24);
        image.pen().box(0, 0, side, side).fill(0xFFFFFF);
        cairo_set_antialias(image.pen().context(), CAIRO_ANTIALIAS_NONE);
        draw_line_art(image.pen().context(), picture, side, side, side / 57.F);
        cairo_surface_flush(cairo_get_target(image.pen().context()));
        int tints = 0;
        for (int y = 0; y < side; ++y)
            for (const std::uint32_t pixel : image.pixels(y)) {
                inked.push_back((pixel & 0xFFFFFF) == 0);
                tints += !inked.back() && (pixel & 0xFFFFFF) != 0xFFFFFF ? 1 : 0;
            }
        CHECK(tints == 0);
    }

    double ink_share(auto counts) const {
        double all = 0, black = 0;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) {
                if (!counts(TilePoint{x + .5F, y + .5F})) continue;
                ++all;
                black += inked[y * side + x] ? 1 : 0;
            }
        return black / all;
    }

    std::vector<bool> inked;
};

}  // namespace

TEST_CASE("Line art gives every tile a black edge, and dark cities on white fields", "[line art]") {
    for (std::size_t design = 0; design < design_count; design += sweep(1, 5)) {
        const Design& drawn = designs[design];
        const TilePicture tile{all_designs[design], all_rotations[drawn.is_carcassonne ? 0 : design % 4]};
        INFO("tile " << drawn.id.data());
        const Print print(tile);
        if (drawn.is_carcassonne) continue;
        CHECK(print.ink_share([](TilePoint at) { return std::min({at.x, at.y, 100 - at.x, 100 - at.y}) < 1; }) == 1);
        const Layout& layout = layout_of(tile.design, tile.rotation);
        for (std::size_t segment = 0; segment < layout.segments.size(); ++segment) {
            if (layout.segments[segment].kind != SegmentKind::city) continue;
            CHECK(print.ink_share([&](TilePoint at) {
                return segment_at(tile.design, tile.rotation, at) == static_cast<SegmentIndex>(segment);
            }) > .12);
        }
    }
    const auto is_inland = [](TilePoint at) { return at.x > 2 && at.x < 98 && at.y > 45 && at.y < 98; };
    CHECK(Print(TilePicture{design_named("E")}).ink_share(is_inland) < .04);
}

TEST_CASE("In line art no two figures, marks or shaded fields look the same", "[line art]") {
    std::vector<Picture> pictures{NeutralPicture::dragon, NeutralPicture::fairy, NeutralPicture::count,
                                  TilePicture{design_named("B")}};
    for (Colour colour : all_colours) {
        for (FigureKind kind : all_figure_kinds) pictures.emplace_back(FigurePicture{colour, kind});
        for (FigureKind kind : {FigureKind::meeple, FigureKind::big_meeple})
            pictures.emplace_back(FigurePicture{colour, kind, Pose::lying});
        pictures.emplace_back(EmblemPicture{colour});
        TilePicture shaded{design_named("B")};
        shaded.washes.fill({static_cast<std::uint8_t>(1U << index(colour))});
        pictures.emplace_back(shaded);
    }
    for (std::size_t badge = 0; badge <= index(BadgePicture::tile_back); ++badge)
        pictures.emplace_back(static_cast<BadgePicture>(badge));
    for (Title title : all_titles) pictures.emplace_back(TitlePicture{title});
    for (Quarter quarter : all_quarters) pictures.emplace_back(QuarterPicture{quarter});
    std::set<std::vector<bool>> prints;
    for (const Picture& picture : pictures) prints.insert(Print(picture).inked);
    CHECK(prints.size() == pictures.size());
}

TEST_CASE("Beads lie round a city and within a field, and not where either goes on", "[line art]") {
    const DesignId cap = design_named("E");
    const SegmentIndex city{0}, field{1};
    const auto beads = [&](SegmentIndex segment, Set<Side> goes_on) {
        return beads_round(cap, Rotation::r0, segment, goes_on, 10, 5);
    };
    const auto is_in_field = [&](TilePoint at) { return segment_at(cap, Rotation::r0, at) == field; };
    const auto is_beyond_north = [](TilePoint at) { return at.y < 0; };
    CHECK(std::ranges::count_if(beads(city, {Side::north}), is_in_field) >= 9);
    CHECK(std::ranges::none_of(beads(city, {Side::north}), is_beyond_north));
    CHECK(std::ranges::count_if(beads(city, {}), is_beyond_north) >= 9);
    CHECK(std::ranges::all_of(beads(field, {}), is_in_field));
    CHECK(beads(field, {}).size() >= beads(field, {Side::south}).size() + 7);
}

}  // namespace bastide::art
