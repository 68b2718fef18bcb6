#include <limits>

#include "easel.hpp"

namespace bastide::paint::test {

TEST_CASE("Tiles meet without seams at any scale and offset") {
    const float scale = GENERATE(1.0F, 1.25F, 1.5F, 3.0F);
    const float tile_size = GENERATE(8.0F, 17.3F);
    const ui::Grid grid{{3.4F, 5.7F}, tile_size};
    const Pixels pixels = pixels_of({{80, 80}, scale, {ui::Box{{0, 0, 80, 80}, 0, blue}, monasteries(grid, 4)}});

    const PixelRect board = snapped({3.4F, 5.7F, 4 * tile_size, 4 * tile_size}, scale).grown(-1);
    int gaps = 0;
    for (int y = board.y; y < board.bottom(); ++y) {
        for (int x = board.x; x < board.right(); ++x) gaps += pixels.at(x, y).g < 12 || pixels.at(x, y).a < 255;
    }
    CHECK(gaps == 0);
}

TEST_CASE("A board has a cardboard edge to the south, and one even shadow along its tiles") {
    const Pixels pixels = pixels_of({{300, 300}, 1, {monasteries({{40, 40}, 100}, 2)}});
    CHECK(pixels.at(100, 241) == rgb(0x9A7E52));
    const int shade = pixels.at(100, 248).a;
    CHECK(shade > 40);
    for (int x = 60; x < 220; ++x) CHECK(std::abs(pixels.at(x, 248).a - shade) <= 1);
    CHECK(pixels.at(100, 254).a < shade);
    CHECK(pixels.at(100, 270).a == 0);
}

TEST_CASE("A box has crisp sides, smooth corners, a border inside it and a shadow only outside") {
    const float length = GENERATE(40.0F, 75.0F, 233.0F);
    const int end = 20 + static_cast<int>(length);
    ui::Box box{.rect = {20, 20, length, length}, .radius = 8, .fill = red.faded(0.5F)};
    const auto drawn = [&] { return pixels_of({{280, 280}, 1, {box}}); };

    const Pixels plain = drawn();
    CHECK(inked(plain) == PixelRect{20, 20, end - 20, end - 20});
    CHECK(plain.at(20, 20).a == 0);
    CHECK((plain.at(22, 22).a > 0 && plain.at(22, 22).a < 127));
    int uneven = 0;
    for (int y = 20; y < end; ++y) {
        for (int x = 28; x < end - 8; ++x) uneven += plain.at(x, y) != box.fill || plain.at(y, x) != box.fill;
    }
    CHECK(uneven == 0);

    box.border = blue;
    box.border_width = 2;
    box.shadow = black;
    const Pixels framed = drawn();
    CHECK(framed.at(end - 2, 38) == blue);
    CHECK(framed.at(end - 3, 38) == box.fill);
    CHECK(framed.at(38, end + 1).a > framed.at(38, 18).a);
    CHECK(framed.at(38, 18).a > 0);
}

TEST_CASE("A gradient runs from the top of its box to the bottom, even where the box is cut off") {
    const ui::Box box{.rect = {0, -100, 100, 200}, .radius = 4, .fill = black, .fill_below = white};
    const Pixels pixels = pixels_of({{100, 100}, 1, {box}});
    CHECK(std::abs(pixels.at(50, 0).r - 128) <= 1);
    CHECK(pixels.at(50, 99).r >= 253);
    CHECK(pixels.at(1, 50) == pixels.at(50, 50));
}

TEST_CASE("A level line covers whole pixels, a slanting one is smoothed, and a dashed one has gaps") {
    const auto drawn = [](const ui::Line& line) { return pixels_of({{80, 80}, 1.25F, {line}}); };
    const Pixels level = drawn({{{10, 10.3F}, {70, 10.3F}}, red, 1});
    CHECK(inked(level).height == 1);
    CHECK(inked(level, 255) == inked(level));

    const Pixels slanting = drawn({{{10, 10}, {70, 40}}, red, 2});
    CHECK(std::ranges::count_if(slanting.colours, [](Rgba each) { return each.a > 30 && each.a < 220; }) > 40);

    const Pixels dashed = drawn({{{10, 10.3F}, {70, 10.3F}}, red, 1, 4});
    const auto ink = std::ranges::count_if(dashed.colours, [](Rgba each) { return each.a > 127; });
    CHECK((ink > 30 && ink < 48));
}

TEST_CASE("A clip holds every kind of shape, until it is lifted") {
    const ui::Grid grid{{10, 10}, 40};
    const Tile tile{picture_of("C").design};
    const ui::Shape shape = GENERATE_COPY(values<ui::Shape>({
        ui::Text{"WWWW", {0, 70}, {ui::Face::bold, 70}, red},
        ui::Box{.rect = {0, 0, 100, 100}, .radius = 9, .fill = red, .shadow = black},
        ui::Line{{{0, 0}, {100, 90}}, red, 9},
        ui::Sprite{art::FigurePicture{}, {0, 0, 100, 100}},
        monasteries(grid, 2),
        ui::Outline{grid, {{tile}}, red, white},
    }));
    const ui::Clip clip{ui::Rect{30, 30, 30, 30}};
    const PixelRect held = inked(pixels_of({{100, 100}, 1, {clip, shape}}));
    CHECK(!held.empty());
    CHECK(held == held.within({30, 30, 30, 30}));
    CHECK(same(pixels_of({{100, 100}, 1, {clip, ui::Clip{}, shape}}), pixels_of({{100, 100}, 1, {shape}})));
}

TEST_CASE("The table shows wherever tiles are clipped away") {
    const ui::Sprite wood{art::SurfacePicture::wood, {0, 0, 100, 100}};
    const Pixels bare = pixels_of({{100, 100}, 1, {wood}});
    const Pixels laid = pixels_of({{100, 100}, 1, {wood, ui::Clip{ui::Rect{0, 0, 30, 100}}, monasteries({{}, 40}, 2)}});
    CHECK(laid.at(60, 20) == bare.at(60, 20));
    CHECK(laid.at(20, 20) != bare.at(20, 20));
}

TEST_CASE("Parchment hides what came before it, and not what comes after") {
    const ui::Sprite sheet{art::SurfacePicture::parchment, {0, 0, 100, 100}};
    const ui::Sprite card{art::SurfacePicture::parchment, {0, 0, 50, 100}};
    const Pixels pixels = pixels_of(
        {{100, 100}, 1, {ui::Box{{0, 0, 100, 100}, 0, blue}, sheet, ui::Box{{20, 40, 60, 20}, 0, red}, card}});
    CHECK(pixels.at(0, 0) == blue);
    CHECK(pixels.at(70, 50) == red);
    CHECK(pixels.at(70, 25) == pixels_of({{100, 100}, 1, {sheet}}).at(70, 25));
    CHECK(pixels.at(30, 50) == pixels_of({{100, 100}, 1, {card}}).at(30, 50));
}

TEST_CASE("An outline's rim goes round a feature and not across its seams") {
    const DesignId all_city = picture_of("C").design;
    const ui::Outline outline{{{20, 20}, 88}, {{{all_city, {0, 0}}}, {{all_city, {1, 0}}}}, red, blue.faded(0.5F)};
    const Pixels pixels = pixels_of({{220, 130}, 1, {outline}});
    for (int x = 100; x < 116; ++x) {
        CHECK(pixels.at(x, 64) == outline.wash);
        CHECK(pixels.at(x, 16) == red);
    }
    CHECK(pixels.at(16, 64) == red);
    CHECK(pixels.at(4, 64).a == 0);
}

TEST_CASE("An outline lies over its tile and round it, however large the window is") {
    const float side = GENERATE(60.0F, 2240.0F);
    const ui::Grid grid{{20, 20}, 100};
    const art::TilePicture all_city = picture_of("C");
    const Pixels pixels = pixels_of(
        {{side, side}, 1, {ui::Tiles{grid, {{{}, all_city}}}, ui::Outline{grid, {{{all_city.design}}}, red, blue}}});
    CHECK(pixels.at(40, 40) == blue);
    CHECK(pixels.at(15, 40) == red);
}

TEST_CASE("A very large table is wood to its last pixel") {
    const Pixels pixels = pixels_of({{30, 30}, 1, {ui::Sprite{art::SurfacePicture::wood, {-2971, -1971, 3001, 2001}}}});
    CHECK(std::ranges::all_of(pixels.colours, [](Rgba each) { return each.a == 255 && each.r > each.b; }));
}

TEST_CASE("Shapes of absurd size or place draw nothing amiss") {
    const float odd = GENERATE(0.0F, -5.0F, 1e9F, -1e9F, std::numeric_limits<float>::quiet_NaN());
    const ui::Rect rect{odd, odd, odd, odd};
    const Pixels pixels =
        pixels_of({{20, 20},
                   1,
                   {ui::Box{rect, odd, red, blue, red, odd, red, odd, odd}, ui::Sprite{art::FigurePicture{}, rect},
                    monasteries({{odd, odd}, odd}, 1), ui::Text{"", {odd, odd}, {ui::Face::sans, odd}, red},
                    ui::Line{{{odd, odd}, {odd, odd}}, red, odd}, ui::Line{{}, red}}});
    CHECK(inked(pixels).empty());
}

}  // namespace bastide::paint::test
