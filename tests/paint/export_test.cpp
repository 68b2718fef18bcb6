#include <SDL_image.h>

#include <cstring>

#include "easel.hpp"
#include "paint/owned.hpp"

namespace bastide::paint::test {
namespace {

ui::Scene worksheet() {
    const ui::Grid grid{{10, 10}, 20};
    return {
        {120, 80},
        2,
        {monasteries(grid, 2), ui::Outline{grid, {{{picture_of("B").design}}}, red, white.faded(0.3F)},
         ui::Box{.rect = {60, 10, 40, 20}, .radius = 4, .fill = red, .fill_below = blue, .shadow = black},
         ui::Line{{{60, 40}, {100, 45}}, black}, ui::Text{"Aude %s{} سارة", {10, 70}, {ui::Face::serif, 12}, black}}};
}

}  // namespace

TEST_CASE("A PNG holds the scene's pixels, transparency included") {
    const auto png = to_png(worksheet(), fonts());
    REQUIRE(png);
    const Owned<SDL_Surface, SDL_FreeSurface> read(
        IMG_Load_RW(SDL_RWFromConstMem(png->data(), static_cast<int>(png->size())), 1));
    REQUIRE(read);
    REQUIRE(read->format->format == SDL_PIXELFORMAT_RGBA32);
    REQUIRE((read->w == 240 && read->h == 160));
    const Pixels pixels = pixels_of(worksheet());
    CHECK(std::memcmp(read->pixels, pixels.colours.data(), pixels.colours.size() * 4) == 0);
    CHECK(pixels.at(239, 159).a == 0);
}

TEST_CASE("An export is sharp even in the middle of a zoom") {
    CHECK(same(pixels_of({{50, 50}, 1, {monasteries({{}, 21, true}, 2)}}),
               pixels_of({{50, 50}, 1, {monasteries({{}, 21}, 2)}})));
}

TEST_CASE("A PDF has a page for each scene, real text, and each tile once at print resolution") {
    const std::vector<ui::Scene> pages{worksheet(), worksheet(), {{200, 400}}};
    const auto pdf = to_pdf(pages, fonts(), 0.72F);
    REQUIRE(pdf);
    CHECK(pdf->starts_with("%PDF-"));
    CHECK(pdf->ends_with("%%EOF\n"));
    // Later releases of cairo compress the objects that describe pages and fonts, but never those of images.
    CHECK(occurrences(*pdf, "/Width 60\n") == 1);
    if (occurrences(*pdf, "/ObjStm") == 0) {
        CHECK(occurrences(*pdf, "/MediaBox") == 3);
        CHECK(occurrences(*pdf, "+EBGaramond12") > 0);
        CHECK(occurrences(*pdf, "/ToUnicode") >= 2);
    }
}

TEST_CASE("A PDF stores a tile as a JPEG, in under half a byte a pixel") {
    const auto pdf =
        to_pdf(std::vector<ui::Scene>{{{100, 100}, 1, {ui::Sprite{picture_of("C"), {0, 0, 96, 96}}}}}, fonts());
    REQUIRE(pdf);
    CHECK(occurrences(*pdf, "/Width 300\n") == 1);
    CHECK(occurrences(*pdf, "/DCTDecode") == 1);
    CHECK(pdf->size() < 300 * 300 / 2);
}

TEST_CASE("A PDF stores an emoji once, as a picture with transparency") {
    const ui::Text text{"Zoë 🦊 and 🦊", {10, 30}, {}, black};
    const auto pdf = to_pdf(std::vector<ui::Scene>(2, {{200, 50}, 1, {text}}), fonts());
    REQUIRE(pdf);
    CHECK(occurrences(*pdf, "/Subtype /Image") == 2);
    CHECK(occurrences(*pdf, "/SMask") == 1);
}

TEST_CASE("Shapes of no size do not spoil a PDF") {
    const ui::Grid grid{{}, 0};
    CHECK(to_pdf(std::vector<ui::Scene>{{{50, 50},
                                         1,
                                         {monasteries(grid, 1), ui::Outline{grid, {{{picture_of("B").design}}}, red},
                                          ui::Text{"a", {}, {ui::Face::sans, 0}, red}, ui::Text{"\u200D", {}, {}, red},
                                          ui::Line{}}}},
                 fonts()));
}

TEST_CASE("An export of no size or of absurd size is refused in words") {
    const auto huge = to_png({{9000, 10}}, fonts());
    REQUIRE(!huge);
    CHECK(huge.error().message == "the picture would be 9000 by 10 pixels, but a side must be from 1 to 8192");
    CHECK(!to_pixels({}, fonts()));
    CHECK(!to_pdf({}, fonts()));
    CHECK(!to_pdf(std::vector<ui::Scene>{{{1e6F, 100}}}, fonts()));
}

}  // namespace bastide::paint::test
