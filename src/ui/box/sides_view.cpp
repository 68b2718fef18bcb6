#include "ui/box/sides_view.hpp"

#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// A strip that runs in from the middle of a side. Its measures are parts of the square.
Rect strip_at(Rect square, Side side, float breadth, float depth) {
    const bool is_upright = side == Side::north || side == Side::south;
    const float along = std::round(square.width * breadth);
    const float inward = std::round(square.width * depth);
    Rect middle = Rect::around(square.centre(), is_upright ? along : square.width, is_upright ? square.height : along);
    switch (side) {
        case Side::north: return middle.cut_top(inward);
        case Side::east: return middle.cut_right(inward);
        case Side::south: return middle.cut_bottom(inward);
        case Side::west: break;
    }
    return middle.cut_left(inward);
}

}  // namespace

void draw_sides(Page& page, Rect square, std::span<const Terrain> sides, float opacity) {
    constexpr Rgba grass = art::rgb(0x86AB48);
    const auto paint = [&](Rect rect, float radius, Rgba fill, Rgba rim) {
        page.add(Box{.rect = rect,
                     .radius = radius,
                     .fill = mixed(palette::paper, fill, opacity),
                     .border = mixed(palette::paper, rim, opacity)});
    };
    const bool is_whole = sides.size() == all_sides.size();
    paint(square, 3, is_whole ? grass : palette::cream, palette::quiet);
    for (std::size_t at = 0; at < sides.size(); ++at) {
        const auto strip = [&](float breadth, float depth) { return strip_at(square, all_sides[at], breadth, depth); };
        if (!is_whole) paint(strip(0.62F, 0.24F), 2, grass, grass);
        switch (sides[at]) {
            case Terrain::city: paint(strip(0.66F, 0.22F), 3, art::rgb(0xC2562F), art::rgb(0x5E2814)); break;
            case Terrain::road: paint(strip(0.14F, 0.36F), 1, palette::cream, palette::quiet); break;
            case Terrain::river: paint(strip(0.24F, 0.36F), 1, art::rgb(0x4F9BD6), palette::focus); break;
            case Terrain::field: break;
        }
    }
}

std::string sides_in_words(std::span<const Terrain> sides) {
    std::vector<std::string> names;
    names.reserve(sides.size());
    for (Terrain side : sides) names.push_back(name_of(for_this(side, Noun::field, Noun::road, Noun::city, Noun::river)));
    return joined(names);
}

}  // namespace bastide::ui
