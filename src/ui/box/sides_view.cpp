#include "ui/box/sides_view.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Draws on a square as if one of its sides were the top. Lengths are parts of the square.
struct SidePen {
    Page* page;
    Rect square;
    Side side;
    float opacity;

    Rgba faded(Rgba colour) const { return mixed(palette::paper, colour, opacity); }
    Point at(float along, float inward) const {
        Point from_centre{along - 0.5F, inward - 0.5F};
        for (std::size_t turn = 0; turn < index(side); ++turn) from_centre = {-from_centre.y, from_centre.x};
        return square.centre() + from_centre * square.width;
    }
    void strip(float breadth, float depth, Rgba fill, Rgba rim) const {
        const Rect rect =
            Rect::around(at(0.5F - breadth / 2, 0), 0).joined(Rect::around(at(0.5F + breadth / 2, depth), 0));
        page->add(Box{.rect = rect, .fill = faded(fill), .border = faded(rim)});
    }
    // Roofs behind a wall that bows into the tile, as on the tiles themselves.
    void city() const {
        constexpr Rgba roofs = art::rgb(0xC65F36);
        constexpr Rgba stone = art::rgb(0xE3D5BC);
        strip(0.68F, 0.1F, roofs, roofs);
        strip(0.46F, 0.21F, roofs, roofs);
        const std::vector wall{at(0.13F, 0.04F), at(0.2F, 0.15F), at(0.33F, 0.23F),
                               at(0.67F, 0.23F), at(0.8F, 0.15F), at(0.87F, 0.04F)};
        page->add(Line{wall, faded(palette::ink), square.width * 0.085F});
        page->add(Line{wall, faded(stone), square.width * 0.05F});
        for (float along : {0.33F, 0.67F})
            disc(*page, at(along, 0.23F), square.width * 0.14F, faded(stone), faded(palette::ink), 1);
    }
};

}  // namespace

void draw_sides(Page& page, Rect square, std::span<const Terrain> sides, float opacity) {
    constexpr Rgba grass = art::rgb(0x8DB24C);
    const bool is_whole = sides.size() == all_sides.size();
    SidePen pen{&page, square, Side::north, opacity};
    page.add(Box{.rect = square.inset(-1),
                 .radius = 2,
                 .fill = pen.faded(is_whole ? grass : palette::cream),
                 .fill_below = pen.faded(is_whole ? art::rgb(0x779F3E) : palette::cream),
                 .border = pen.faded(palette::rule)});
    for (std::size_t at = 0; at < sides.size(); ++at) {
        pen.side = all_sides[at];
        if (!is_whole) pen.strip(0.6F, 0.24F, grass, grass);
        switch (sides[at]) {
            case Terrain::city: pen.city(); break;
            case Terrain::road: pen.strip(0.13F, 0.36F, art::rgb(0xF5ECD2), palette::rule); break;
            case Terrain::river: pen.strip(0.24F, 0.36F, art::rgb(0x4F9BD6), palette::focus); break;
            case Terrain::field: break;
        }
    }
}

std::string sides_in_words(std::span<const Terrain> sides) {
    std::vector<std::string> names;
    names.reserve(sides.size());
    for (Terrain side : sides)
        names.push_back(name_of(for_this(side, Noun::field, Noun::road, Noun::city, Noun::river)));
    return joined(names);
}

}  // namespace bastide::ui
