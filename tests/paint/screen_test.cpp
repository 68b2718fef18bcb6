#include <SDL.h>

#include <semaphore>
#include <thread>

#include "easel.hpp"
#include "paint/compositor.hpp"
#include "paint/frame_buffer.hpp"
#include "paint/outlined_tiles.hpp"
#include "paint/painting_cache.hpp"
#include "paint/screen_painter.hpp"
#include "paint/thrift.hpp"

namespace bastide::paint::test {
namespace {

/// The software renderer on a surface, and a painter that is run as the window runs it.
struct Screen {
    static constexpr int side = 200;
    Owned<SDL_Surface, SDL_FreeSurface> surface{
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGB888)};
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateSoftwareRenderer(surface.get())};
    std::counting_semaphore<> wakes{0};
    ScreenPainter painter{renderer.get(), fonts(), [this] { wakes.release(); }};

    void await_wake() { REQUIRE(wakes.try_acquire_for(std::chrono::seconds(120))); }

    /// Paints again only when woken, so a lost wake fails the test.
    void settle(const ui::Scene& scene) {
        REQUIRE(painter.paint(scene));
        while (!painter.is_final()) {
            await_wake();
            REQUIRE(painter.paint(scene));
        }
    }

    Pixels pixels() const {
        Pixels read{side, side, std::vector<Rgba>(side * side)};
        REQUIRE(SDL_RenderReadPixels(renderer.get(), nullptr, SDL_PIXELFORMAT_RGBA32, read.colours.data(), side * 4) ==
                0);
        return read;
    }
};

ui::Scene table_with(const ui::Shape& shape) {
    return {{Screen::side, Screen::side}, 1, {ui::Sprite{art::SurfacePicture::wood, {0, 0, 200, 200}}, shape}};
}

struct Weight {
    std::size_t weight = 0;
    std::size_t bytes() const { return weight; }
};

}  // namespace

TEST_CASE("The first frame has its tiles painted, and the screen then becomes the same as an export") {
    Screen screen;
    const ui::Scene scene = table_with(monasteries({{20, 20}, 64}, 2));
    REQUIRE(screen.painter.paint(scene));
    CHECK(!screen.painter.is_final());
    CHECK(!screen.painter.has_holes());
    const Pixels first = screen.pixels();
    const Pixels exported = pixels_of(scene);
    for (int at = 24; at < 140; ++at) REQUIRE(first.at(at, at) == exported.at(at, at));

    screen.settle(scene);
    CHECK(same(screen.pixels(), pixels_of(scene)));
}

TEST_CASE("A zoom stretches the tiles that it has, and at rest they are painted at their own size") {
    Screen screen;
    screen.settle(table_with(monasteries({{20, 20}, 64}, 2)));
    REQUIRE(screen.painter.paint(table_with(monasteries({{20, 20}, 70, true}, 2))));
    CHECK(!screen.painter.is_final());
    const Pixels stretched = screen.pixels();

    const ui::Scene at_rest = table_with(monasteries({{20, 20}, 70}, 2));
    screen.settle(at_rest);
    const Pixels sharp = screen.pixels();
    CHECK(same(sharp, pixels_of(at_rest)));
    CHECK(!same(sharp, stretched));
    int difference = 0;
    for (std::size_t at = 0; at < sharp.colours.size(); ++at) {
        difference += std::abs(sharp.colours[at].g - stretched.colours[at].g);
    }
    CHECK(difference < 6 * Screen::side * Screen::side);
}

TEST_CASE("A field's wash is the same whether or not its tile was painted before") {
    Screen screen;
    ui::Tiles tiles = monasteries({{20, 20}, 64}, 1);
    screen.settle(table_with(tiles));
    const Pixels plain = screen.pixels();
    tiles.tiles[0].picture.washes.fill({1});
    screen.settle(table_with(tiles));
    CHECK(!same(screen.pixels(), plain));
    CHECK(same(screen.pixels(), pixels_of(table_with(tiles))));
}

TEST_CASE("Outlined tiles are right however often their memory is written over") {
    const auto plain = [](int side, std::uint32_t colour) {
        Image image(side, side);
        std::fill_n(image.colours(0), side * side, colour);
        return Painting{std::make_shared<const Image>(std::move(image)), side, side, {0, 0, side, side}};
    };
    Painting dot = plain(1, 0xFFFFFFFF);
    dot.width = dot.height = 10;
    const std::array<const Painting*, 1> pieces{&dot};
    std::vector<Painting> tiles;
    tiles.reserve(24);
    for (int number = 0; number < 24; ++number) tiles.push_back(plain(500 + number, 0xFF000000U + number));

    OutlinedTiles outlined;
    int given = 0;
    for (std::size_t frame = 0; frame < 60; ++frame, outlined.end_frame()) {
        std::map<std::size_t, const Image*> shown;
        for (const std::size_t at : {std::size_t{0}, frame % 24, (frame + 1) % 24, frame * 7 % 24})
            if (const Image* image = outlined.outlined(tiles[at], pieces)) shown[at] = image;
        for (const auto& [at, image] : shown) {
            ++given;
            REQUIRE(image->colours(0)[0] == 0xFFFFFFFF);
            for (int y = 0; y < image->height(); y += 20) REQUIRE(image->colours(y)[100] == 0xFF000000U + at);
        }
    }
    CHECK(given > 180);
}

TEST_CASE("In a vast window, a large tile that hangs over the edge shows as the whole one would") {
    constexpr int side = 520, shown = 100;
    const Pixels all = pixels_of({{side, side}, 1, {monasteries({{0, 0}, side}, 1)}});
    const Pixels vast = pixels_of({{2600, 2000}, 1, {monasteries({{shown - side, 2000 - shown}, side}, 1)}});
    for (int at = 0; at < shown; ++at) REQUIRE(vast.at(at, 2000 - shown + at) == all.at(side - shown + at, at));
}

TEST_CASE("Tiles are painted smaller than they are shown only where memory is short") {
    for (int size = 8; size <= 800; size += 8) {
        for (const PixelRect window : {PixelRect{0, 0, 1920, 1080}, {0, 0, 2880, 1800}, {0, 0, 3840, 2160}})
            REQUIRE(painted_tile_size(size, 300, window) == size);
    }
    const PixelRect five_k{0, 0, 5120, 2880};
    CHECK(painted_tile_size(430, 20, five_k) == 430);
    CHECK(painted_tile_size(177, 154, five_k) == 177);
    CHECK(painted_tile_size(1300, 154, five_k) == 650);
    CHECK(painted_tile_size(400, 100, five_k) == painted_tile_size(400, 101, five_k));
}

TEST_CASE("In a vast window, a stretched tile fills its place wherever the edge cuts it, but an export's is sharp") {
    constexpr int side = 1001, wide = 2600;
    const Image frame(wide, 2000);
    std::counting_semaphore<> wakes{0};
    Compositor compositor(fonts().typesetter(), [&] { wakes.release(); });
    const auto scene_with = [&](int left) {
        return ui::Scene{{wide, 2000}, 1, {monasteries({{static_cast<float>(left), 0}, side}, 1)}};
    };
    for (const int shown : {499, 500, 501, 502}) {
        for (const int left : {shown - side, wide - shown}) {
            std::fill_n(frame.colours(100), wide, 0);
            compositor.compose(scene_with(left), frame, black);
            while (!compositor.is_final()) {
                REQUIRE(wakes.try_acquire_for(std::chrono::seconds(120)));
                compositor.compose(scene_with(left), frame, black);
            }
            REQUIRE(std::count(frame.colours(100), frame.colours(101), 0) == 0);
        }
    }
    CHECK(compositor.bytes() < std::size_t{4} * side * side * 9 / 8);

    Compositor exporter(fonts().typesetter(), nullptr);
    exporter.compose(scene_with(0), frame, black);
    exporter.compose(scene_with(0), frame, black);
    CHECK(exporter.bytes() > std::size_t{4} * side * side);
}

TEST_CASE("A vast window paints a small tile ahead of need, but not a large one") {
    const Image frame(2600, 2000);
    const ui::Scene scene{
        {2600, 2000}, 1, {}, {{picture_of("B"), {0, 0, 60, 60}}, {picture_of("B"), {0, 0, 600, 600}}}};
    Compositor compositor(fonts().typesetter(), nullptr);
    compositor.compose(scene, frame, black);
    compositor.compose(scene, frame, black);
    CHECK(compositor.bytes() > std::size_t{4} * 60 * 60);
    CHECK(compositor.bytes() < std::size_t{4} * 600 * 600);
}

TEST_CASE("Few large tiles are ordered at once, and the rest follow") {
    std::counting_semaphore<> wakes{0};
    PaintingQueue queue([&] { wakes.release(); });
    const Subject first{picture_of("B"), 1100, 1100}, second{picture_of("A"), 600, 600}, small{picture_of("A"), 20, 20};
    PaintingQueue::Orders orders{{first, {{}, true, 1}}, {second, {{}, true, 2}}, {small, {{}, true, 3}}};
    const auto collect_until = [&](const Subject& last) {
        while (orders.contains(last)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            for (const PaintingQueue::Finished& done : queue.collect()) orders.erase(done.subject);
        }
    };
    queue.order(orders);
    collect_until(first);
    collect_until(small);
    CHECK(orders.contains(second));
    CHECK(wakes.try_acquire_for(std::chrono::seconds(120)));

    queue.order(orders);
    collect_until(second);
}

TEST_CASE("What moves and fades is not painted again") {
    Screen screen;
    const auto frame = [](float time) {
        const ui::Rect rect{20 + time * 7.3F, 20 + time * 3.1F, 90.4F, 60.4F};
        const Rgba colour = red.faded(1 - time / 20);
        return ui::Scene{{160, 160},
                         1.25F,
                         {ui::Box{.rect = rect, .radius = 6, .fill = colour, .border = colour, .shadow = colour},
                          ui::Sprite{picture_of("B"), rect, 1 - time / 20}, ui::Text{"+8", rect.centre(), {}, colour}}};
    };
    screen.settle(frame(0));
    const std::size_t cached = screen.painter.cached_bytes();
    for (int time = 1; time < 10; ++time) {
        REQUIRE(screen.painter.paint(frame(time)));
        CHECK(screen.painter.is_final());
    }
    CHECK(screen.painter.cached_bytes() == cached);
}

TEST_CASE("Only what is on the screen is painted") {
    Screen screen;
    ui::Tiles tiles = monasteries({{0, 0}, 100}, 2);
    screen.settle(table_with(tiles));
    tiles.tiles.push_back({{9, 9}, picture_of("C")});
    REQUIRE(screen.painter.paint(table_with(tiles)));
    CHECK(screen.painter.is_final());
}

TEST_CASE("After a reset of the renderer the next frame is whole") {
    Screen screen;
    const ui::Scene scene = table_with(monasteries({{20, 20}, 40}, 2));
    screen.settle(scene);
    const Pixels before = screen.pixels();
    SDL_RenderClear(screen.renderer.get());
    screen.painter.reset();
    REQUIRE(screen.painter.paint(scene));
    CHECK(same(screen.pixels(), before));
}

TEST_CASE("A frame larger than the largest texture is shown in sheets") {
    Screen screen;
    FrameBuffer frames(screen.renderer.get(), 64);
    REQUIRE(frames.show([](const Image& frame) {
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) frame.colours(y)[x] = 0xFF000000U | x << 16 | y;
        }
    }));
    const Pixels shown = screen.pixels();
    for (const int at : {0, 63, 64, 130, 199}) CHECK(shown.at(at, 199 - at) == rgb(at << 16 | (199 - at)));
}

TEST_CASE("Paintings stay within their budget") {
    Screen screen;
    std::size_t painted = 0;
    for (float side = 1400; painted < 2 * PaintingCache::budget; side += 10) {
        screen.settle({{200, 200}, 1, {ui::Sprite{art::SurfacePicture::flourish, {0, 0, side, side}}}});
        painted += static_cast<std::size_t>(side * side * 4);
        CHECK(screen.painter.cached_bytes() <= PaintingCache::budget);
    }
    CHECK(screen.painter.cached_bytes() > PaintingCache::budget / 2);
}

TEST_CASE("A cache drops the large and long unused first, and never what the frame uses") {
    Cache<char, Weight> cache(100);
    cache.add('s', {5});
    cache.add('l', {60});
    cache.end_frame();
    cache.find_or_make('n', [] { return Weight{60}; });
    cache.end_frame();
    CHECK(cache.peek('l') == nullptr);
    CHECK(cache.bytes() == 65);

    cache.find_or_make('h', [] { return Weight{500}; });
    cache.end_frame();
    CHECK(cache.peek('s') != nullptr);
    CHECK(cache.bytes() == 505);
}

TEST_CASE("A cache with room to spare still lets go of what is never used again") {
    Cache<char, Weight> cache(100);
    cache.add('o', {5});
    cache.add('u', {7});
    for (int frame = 0; frame < 3000; ++frame) {
        REQUIRE(cache.find('u') != nullptr);
        cache.end_frame();
    }
    CHECK(cache.bytes() == 7);
}

}  // namespace bastide::paint::test
