// The plan may be right and the picture still mislead, so these read the painted pixels as an eye would.
#include <algorithm>
#include <catch2/catch.hpp>
#include <string>

#include "art/canvas/image.hpp"
#include "art/draw.hpp"
#include "art/shapes.hpp"
#include "every_tile.hpp"

namespace bastide::art {
namespace {

/// A painted tile, sorted into unbroken patches of green.
class Greenery {
public:
    Greenery(const TilePicture& tile, int size) : size_(size), patch_(size * size, bare) {
        Image image(size, size, CAIRO_FORMAT_RGB24);
        draw(image.pen().context(), tile, size, size, 1);
        for (int y = 0; y < size; ++y)
            for (int x = 0; std::uint32_t pixel : image.pixels(y)) {
                const std::uint32_t red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
                patch_[y * size + x++] = green >= red && green > blue + 24 ? unsorted : bare;
            }
        for (int at = 0; at < size * size; ++at) {
            if (patch_[at] == unsorted) flood(at);
            const int row = at / size;
            const TilePoint point{(at % size + .5F) * 100 / size, (row + .5F) * 100 / size};
            const auto segment = segment_at(tile.design, tile.rotation, point);
            if (segment && patch_[at] != bare) areas_[patch_[at]][index(*segment)] += 100.F * 100 / size / size;
        }
    }

    /// By patch, its area on each segment, in square units.
    const std::vector<std::array<float, max_segments_a_tile>>& areas() const { return areas_; }
    int main_patch_of(SegmentIndex field) const {
        const auto largest = std::ranges::max_element(areas_, {}, [&](const auto& on) { return on[index(field)]; });
        return static_cast<int>(largest - areas_.begin());
    }
    int patch_at(TilePoint point) const {
        const auto line = [&](float units) { return std::clamp(static_cast<int>(units * size_ / 100), 0, size_ - 1); };
        return patch_[line(point.y) * size_ + line(point.x)];
    }

    static constexpr int bare = -1;

private:
    static constexpr int unsorted = -2;

    void flood(int from) {
        for (std::vector waiting{from}; !waiting.empty();) {
            const int at = waiting.back();
            waiting.pop_back();
            if (patch_[at] != unsorted) continue;
            patch_[at] = static_cast<int>(areas_.size());
            if (at % size_ > 0) waiting.push_back(at - 1);
            if (at % size_ < size_ - 1) waiting.push_back(at + 1);
            if (at >= size_) waiting.push_back(at - size_);
            if (at < size_ * (size_ - 1)) waiting.push_back(at + size_);
        }
        areas_.emplace_back();
    }

    int size_;
    std::vector<int> patch_;
    std::vector<std::array<float, max_segments_a_tile>> areas_;
};

/// Whether a patch takes up a fair stretch of a half-side.
bool comes_out_at(const Greenery& greenery, int patch, std::size_t half_side) {
    int stretch = 0;
    for (int step = 0; step < 50; ++step)
        stretch += greenery.patch_at(on_side(all_sides[half_side / 2], half_side % 2 * 50.F + step)) == patch ? 1 : 0;
    return stretch >= 8;
}

bool passes_under_a_city(const TilePicture& tile) { return tile.design == design_named("RB4"); }

}  // namespace

TEST_CASE("Painted grass runs unbroken between the sides of one field, and never from one field to another",
          "[geometry]") {
    const int size = GENERATE(56, 110);
    INFO(size << " px");
    for_every_tile([&](const TilePicture& tile) {
        const Layout& layout = layout_of(tile.design, tile.rotation);
        const Greenery greenery(tile, size);
        for (const auto& areas : greenery.areas()) {
            int fields = 0;
            for (std::size_t at = 0; at < layout.segments.size(); ++at)
                fields += layout.segments[at].kind == SegmentKind::field && areas[at] > 60 ? 1 : 0;
            if (fields > 1) FAIL_CHECK("one patch of grass lies in " << fields << " fields");
        }
        for (std::size_t half = 0; half < layout.at_half_side.size() && !passes_under_a_city(tile); ++half) {
            INFO("half-side " << half);
            if (reaches_half(layout, half))
                CHECK(comes_out_at(greenery, greenery.main_patch_of(layout.at_half_side[half]), half));
        }
    });
}

TEST_CASE("Where fields pass under a city, the city is a bridge that hides little of them", "[geometry]") {
    const int size = GENERATE(40, 88, 240);
    for (Rotation rotation : all_rotations) {
        INFO(size << " px, turned " << 90 * index(rotation));
        const Greenery greenery({design_named("RB4"), rotation}, size);
        for (float bank : {30.F, 70.F}) {
            int hidden = 0;
            for (int step = 0; step < 100; ++step) {
                const float along = step + .5F;
                const TilePoint point = index(rotation) % 2 == 0 ? TilePoint{bank, along} : TilePoint{along, bank};
                hidden += greenery.patch_at(point) == Greenery::bare ? 1 : 0;
            }
            CHECK(hidden < 28);
        }
    }
}

TEST_CASE("Paint every tile on a sheet, one for each rotation, to be looked at", "[.sheet]") {
    constexpr int across = 12, size = 128, pitch = size + 8;
    const bool is_painted = GENERATE(true, false);
    for (Rotation rotation : all_rotations) {
        Image sheet(across * pitch, (design_count + across - 1) / across * pitch, CAIRO_FORMAT_RGB24);
        cairo_t* context = sheet.pen().context();
        for (int at = 0; at < static_cast<int>(design_count); ++at) {
            const int row = at / across;
            const Frame frame(sheet.pen(), Point{at % across + 0., row + 0.} * pitch);
            (is_painted ? draw : draw_line_art)(context, TilePicture{static_cast<DesignId>(at), rotation}, size, size,
                                                1);
        }
        const std::string name = (is_painted ? "tiles-" : "line-art-") + std::to_string(90 * index(rotation)) + ".png";
        CHECK(cairo_surface_write_to_png(cairo_get_target(context), name.c_str()) == CAIRO_STATUS_SUCCESS);
    }
}

}  // namespace bastide::art
