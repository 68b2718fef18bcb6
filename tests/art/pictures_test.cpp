#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdlib>
#include <future>
#include <set>

#include "art/canvas/image.hpp"
#include "art/draw.hpp"
#include "art/shapes.hpp"
#include "art/tile/tile.hpp"
#include "every_tile.hpp"

namespace bastide::art {
namespace {

/// Pixels are wrapped so that a failure does not print them all.
struct Drawing {
    int width = 0;
    std::vector<std::uint32_t> pixels;

    std::uint32_t at(int x, int y) const { return pixels[y * width + x]; }
    int opacity(int x, int y) const { return static_cast<int>(at(x, y) >> 24); }
    bool is_opaque() const {
        return std::ranges::all_of(pixels, [](std::uint32_t pixel) { return pixel >> 24 == 255; });
    }
    bool is_blank() const { return std::ranges::count(pixels, 0U) == std::ssize(pixels); }
    bool operator==(const Drawing&) const = default;
};

template <class Draw>
Drawing drawing_by(int width, int height, Draw draw_on) {
    Image image(width, height, CAIRO_FORMAT_ARGB32);
    draw_on(image.pen().context());
    Drawing drawing{width};
    if (cairo_status(image.pen().context()) != CAIRO_STATUS_SUCCESS) throw std::runtime_error("cairo failed");
    for (int y = 0; y < height; ++y) {
        const auto row = image.pixels(y);
        drawing.pixels.insert(drawing.pixels.end(), row.begin(), row.end());
    }
    return drawing;
}

Drawing drawn(const Picture& picture, int width, int height, float scale = 1) {
    return drawing_by(width, height, [&](cairo_t* context) { draw(context, picture, width, height, scale); });
}

Drawing drawn(const Picture& picture, int size) { return drawn(picture, size, size); }

int grey_of(std::uint32_t pixel) {
    return static_cast<int>((pixel >> 16 & 255) * 30 + (pixel >> 8 & 255) * 59 + (pixel & 255) * 11) / 100;
}

/// How many pixels differ plainly without their colour.
int grey_difference(const Drawing& one, const Drawing& other) {
    int count = 0;
    for (std::size_t at = 0; at < one.pixels.size(); ++at)
        count += std::abs(grey_of(one.pixels[at]) - grey_of(other.pixels[at])) > 24 ? 1 : 0;
    return count;
}

void check_all_differ_in_grey(const std::vector<Drawing>& drawings, int pixels) {
    for (std::size_t one = 0; one < drawings.size(); ++one)
        for (std::size_t other = 0; other < one; ++other) {
            INFO("pictures " << other << " and " << one);
            CHECK(grey_difference(drawings[one], drawings[other]) >= pixels);
        }
}

/// The most opaque pixel on the rim of a square picture.
int opacity_at_rim(const Drawing& drawing) {
    const int last = drawing.width - 1;
    int most = 0;
    for (int at = 0; at <= last; ++at)
        most = std::max({most, drawing.opacity(at, 0), drawing.opacity(at, last), drawing.opacity(0, at),
                         drawing.opacity(last, at)});
    return most;
}

TilePicture washed(TilePicture tile, std::size_t segment, std::initializer_list<Colour> leaders) {
    for (Colour colour : leaders) tile.washes[segment].leaders |= 1U << index(colour);
    return tile;
}

}  // namespace

TEST_CASE("Every tile paints an opaque picture of its own", "[tile]") {
    std::set<std::vector<std::uint32_t>> seen;
    for_every_tile([&](const TilePicture& tile) {
        const Drawing drawing = drawn(tile, 24);
        CHECK(drawing.is_opaque());
        CHECK(seen.insert(drawing.pixels).second);
    });
}

TEST_CASE("Each landmark paints the same on any thread, at every level of detail", "[tile]") {
    const std::string id = GENERATE(as<std::string>{}, "A", "L", "RA1", "RA3", "RB3", "RB4", "RB10", "RB12", "IC1",
                                    "IC15g", "PD25", "KR5", "CU4", "CO7");
    const TilePicture tile{design_named(id), Rotation::r90};
    for (int size : {1, 48, 88, 128, 224}) {
        INFO(id << " at " << size);
        auto elsewhere = std::async(std::launch::async, [&] { return drawn(tile, size); });
        const Drawing here = drawn(tile, size);
        CHECK(here.is_opaque());
        CHECK(here == elsewhere.get());
    }
}

TEST_CASE("Copies of a design differ in their houses and trees", "[tile]") {
    const DesignId design = design_named(GENERATE(as<std::string>{}, "C", "D", "U"));
    std::vector<Drawing> copies;
    for (std::uint8_t copy = 0; copy < 4; ++copy) copies.push_back(drawn(TilePicture{design, Rotation::r0, copy}, 48));
    check_all_differ_in_grey(copies, 40);
}

TEST_CASE("A house astride a city's side is the same on every tile", "[tile]") {
    const Drawing above = drawn(TilePicture{design_named("C")}, 100);
    const Drawing other = drawn(TilePicture{design_named("H"), Rotation::r0, 3}, 100);
    int unlike = 0;
    for (int x = 25; x < 75; ++x) unlike += std::abs(grey_of(above.at(x, 0)) - grey_of(other.at(x, 0))) > 24 ? 1 : 0;
    CHECK(unlike < 8);
}

TEST_CASE("On small tiles a city is darker than a field, whoever farms it", "[tile]") {
    const auto mean_grey = [](const TilePicture& tile) {
        int sum = 0;
        for (std::uint32_t pixel : drawn(tile, 50).pixels) sum += grey_of(pixel);
        return sum / (50 * 50);
    };
    const int city = mean_grey({design_named("C")});
    const TilePicture field{design_named("B")};
    CHECK(mean_grey(field) - city > 20);
    CHECK(mean_grey(washed(field, 1, {Colour::red})) - city > 20);
}

TEST_CASE("Even on small tiles and in greyscale, a shrine is darker than a monastery", "[tile]") {
    const auto middle_grey = [](std::string_view id) {
        const Drawing drawing = drawn(TilePicture{design_named(id)}, 40);
        int sum = 0;
        for (int y = 12; y < 28; ++y)
            for (int x = 12; x < 28; ++x) sum += grey_of(drawing.at(x, y));
        return sum / (16 * 16);
    };
    CHECK(middle_grey("B") - middle_grey("CU1") > 20);
}

TEST_CASE("A wash marks its own field and nothing else", "[wash]") {
    const TilePicture plain{design_named("D")};
    constexpr std::size_t city = 0, far_field = 3;
    const TilePicture tile = washed(plain, far_field, {Colour::blue});
    const Drawing before = drawn(plain, 100), after = drawn(tile, 100);

    int missed = 0, strayed = 0;
    for (int y = 1; y < 99; ++y)
        for (int x = 1; x < 99; ++x) {
            const auto in_field = [&](float down) {
                return segment_at(plain.design, plain.rotation, {x + .5F, y + down}) == SegmentIndex{far_field};
            };
            const bool changed = before.at(x, y) != after.at(x, y);
            missed += in_field(-1) && !changed ? 1 : 0;
            strayed += !in_field(2) && changed ? 1 : 0;
        }
    CHECK(missed == 0);
    CHECK(strayed == 0);
    CHECK(drawn(washed(plain, city, {Colour::blue}), 100) == before);

    const Drawing laid_over = drawing_by(100, 100, [&](cairo_t* context) {
        draw(context, plain, 100, 100, 1);
        draw_washes(context, tile, 100);
    });
    CHECK(laid_over == after);
}

TEST_CASE("A wash repeats across tiles, with no rim along their edges", "[wash]") {
    const TilePicture tile = washed({design_named("B")}, 1, {GENERATE(from_range(all_colours))});
    const Drawing wash = drawing_by(96, 96, [&](cairo_t* context) { draw_washes(context, tile, 96); });
    constexpr int pitch = 16;
    int worst = 0;
    for (int x = 0; x < 96; ++x)
        for (int y = 2; y < 6; ++y)
            worst = std::max(worst, std::abs(wash.opacity(x, y) - wash.opacity((x + pitch) % 96, y)));
    CHECK(worst < 24);
    CHECK(wash.opacity(4, 0) < 128);
}

TEST_CASE("Washes tell their leaders in greyscale, ties too", "[wash]") {
    const TilePicture plain{design_named("B")};
    std::vector<Drawing> drawings{drawn(plain, 48), drawn(washed(plain, 1, {Colour::red, Colour::blue}), 48)};
    for (Colour colour : all_colours) drawings.push_back(drawn(washed(plain, 1, {colour}), 48));
    check_all_differ_in_grey(drawings, 80);
}

TEST_CASE("With a body 24 px high, every figure and every owner differs in greyscale", "[figure]") {
    constexpr int size = 36;
    std::vector<Drawing> drawings{drawn(NeutralPicture::dragon, size), drawn(NeutralPicture::fairy, size),
                                  drawn(NeutralPicture::count, size)};
    for (Colour owner : all_colours) {
        for (FigureKind kind : all_figure_kinds) drawings.push_back(drawn(FigurePicture{owner, kind}, size));
        drawings.push_back(drawn(FigurePicture{owner, FigureKind::meeple, Pose::lying}, size));
    }
    check_all_differ_in_grey(drawings, 16);
}

TEST_CASE("Figures and badges fit their squares, halo and all", "[figure]") {
    std::vector<Picture> pictures{NeutralPicture::dragon, NeutralPicture::fairy, NeutralPicture::count};
    for (Title title : all_titles) pictures.emplace_back(TitlePicture{title});
    for (Quarter quarter : all_quarters) pictures.emplace_back(QuarterPicture{quarter});
    for (FigureKind kind : all_figure_kinds)
        for (std::size_t pose = 0; pose <= index(Pose::spent_on_banner); ++pose)
            pictures.emplace_back(FigurePicture{Colour::red, kind, static_cast<Pose>(pose)});
    for (std::size_t badge = 0; badge < index(BadgePicture::tile_back); ++badge)
        pictures.emplace_back(static_cast<BadgePicture>(badge));
    for (std::size_t at = 0; at < pictures.size(); ++at) {
        INFO("picture " << at);
        const Drawing drawing = drawn(pictures[at], 128);
        CHECK_FALSE(drawing.is_blank());
        CHECK(opacity_at_rim(drawing) < 40);
    }
}

TEST_CASE("Small badges, emblems and icons all differ in greyscale", "[badge]") {
    std::vector<Drawing> drawings;
    for (std::size_t badge = 0; badge <= index(BadgePicture::tile_back); ++badge)
        drawings.push_back(drawn(static_cast<BadgePicture>(badge), 16));
    for (Title title : all_titles) drawings.push_back(drawn(TitlePicture{title}, 16));
    for (Quarter quarter : all_quarters) drawings.push_back(drawn(QuarterPicture{quarter}, 16));
    for (Colour colour : all_colours) drawings.push_back(drawn(EmblemPicture{colour}, 16));
    for (std::size_t icon = 0; icon <= index(Icon::letters); ++icon)
        drawings.push_back(drawn(IconPicture{static_cast<Icon>(icon), rgb(0xFFFFFF)}, 16));
    drawings.push_back(drawing_by(16, 16, [](cairo_t*) {}));
    check_all_differ_in_grey(drawings, 12);
}

TEST_CASE("Surfaces fill a rectangle of any shape", "[surface]") {
    const auto [width, height] = GENERATE(std::pair{1, 1}, std::pair{3, 90}, std::pair{333, 7}, std::pair{301, 270});
    const float scale = GENERATE(1.F, 1.25F, 2.F);
    CHECK(drawn(SurfacePicture::wood, width, height, scale).is_opaque());
    CHECK(drawn(SurfacePicture::parchment, width, height, scale).opacity(width / 2, height / 2) > 128);
    CHECK_FALSE(drawn(SurfacePicture::flourish, width, height, scale).is_blank());
    CHECK_FALSE(drawn(BannerPicture{Colour::green}, width, height, scale).is_blank());
}

TEST_CASE("A picture stays within its rectangle, and an empty rectangle gets none", "[surface]") {
    const Picture picture = GENERATE(Picture{TilePicture{}}, Picture{SurfacePicture::wood}, Picture{FigurePicture{}});
    const Drawing drawing = drawing_by(40, 40, [&](cairo_t* context) {
        cairo_translate(context, 1, 1);
        draw(context, picture, 38, 38, 1);
    });
    CHECK(drawing.opacity(20, 20) == 255);
    CHECK(opacity_at_rim(drawing) == 0);
    CHECK(drawing_by(8, 8, [&](cairo_t* context) { draw(context, picture, 0, 8, 1); }).is_blank());
}

TEST_CASE("On a small tile each mark that scores is a large badge, and no badge hides another", "[badge]") {
    constexpr int size = 42;
    for (std::size_t design = 0; design < design_count; ++design) {
        const Plan& plan = plan_of(static_cast<DesignId>(design), Rotation::r0);
        const std::vector<Prop> badges = shown_badges(plan, size);
        INFO("design " << design);
        int marks = 0;
        for (const Segment& segment : plan.layout.segments)
            for (Mark mark : {Mark::inn, Mark::cathedral, Mark::wine, Mark::grain, Mark::cloth, Mark::coat_of_arms})
                marks += segment.marks.has(mark) ? 1 : 0;
        CHECK(std::ranges::count_if(badges, [](const Prop& badge) { return badge.radius * size / 50 > 15.5; }) ==
              marks);
        for (std::size_t one = 0; one < badges.size(); ++one)
            for (std::size_t other = 0; other < one; ++other)
                CHECK(distance(badges[one].at, badges[other].at) > 0.9 * (badges[one].radius + badges[other].radius));
    }
}

}  // namespace bastide::art
