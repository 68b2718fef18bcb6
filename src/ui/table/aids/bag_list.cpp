#include "ui/table/aids/bag_list.hpp"

#include <map>

#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr int bag_columns = 4;
constexpr float bag_gap = 8;

struct Heap {
    std::string heading;
    std::map<DesignId, int> copies;
};

Heap heap_in_bag(const Draft& draft) {
    Heap heap;
    int tiles = 0;
    for (DesignId design : all_designs) {
        const int copies = draft.base().bag.count(design) - (design == draft.design() ? 1 : 0);
        if (copies > 0) heap.copies[design] = copies;
        tiles += copies;
    }
    heap.heading = say_count("{count} tile in the bag", "{count} tiles in the bag", tiles);
    return heap;
}

Heap heap_discarded(const Game& game) {
    Heap heap;
    int tiles = 0;
    for (Move move : game.record().moves) {
        if (move.kind != MoveKind::discard) continue;
        ++heap.copies[move.tile];
        ++tiles;
    }
    heap.heading =
        tiles == 0 ? say("No tile discarded") : say_count("{count} tile discarded", "{count} tiles discarded", tiles);
    return heap;
}

}  // namespace

void draw_counted_tile(Page& page, Rect rect, DesignId design, int copies) {
    page.add(Sprite{art::TilePicture{design}, rect});
    if (copies > 1)
        pill(page, {rect.right() - 6, rect.bottom() - 6}, std::to_string(copies),
             {Face::bold, rect.width < 48 ? 10.F : 12.F});
}

void lay_out_bag(Page& page, Rect view, const Game& game, const Draft& draft, float& scroll) {
    const std::array heaps{heap_in_bag(draft), heap_discarded(game)};
    const float side = std::floor(view.column(0, bag_columns, bag_gap).width) - 1;
    const float heading_height = page.line_height(type::body) + 10;
    const auto rows_of = [](const Heap& heap) {
        return static_cast<int>((heap.copies.size() + bag_columns - 1) / bag_columns);
    };
    const float height = 2 * heading_height + (rows_of(heaps[0]) + rows_of(heaps[1])) * (side + bag_gap);

    Rect rest = page.begin_scroll(view, height, scroll);
    for (const Heap& heap : heaps) {
        page.label(rest.cut_top(heading_height), heap.heading, {Face::italic, 20});
        Rect row;
        for (int at = 0; const auto& [design, copies] : heap.copies) {
            if (at++ % bag_columns == 0) row = rest.cut_top(side, bag_gap);
            const Rect place = row.cut_left(side, bag_gap);
            if (page.is_read())
                page.read_also(
                    place, labelled(say_count("{count} tile", "{count} tiles", copies), describe(design, Rotation::r0)),
                    Role::image);
            if (place.overlaps(view)) draw_counted_tile(page, place, design, copies);
        }
    }
    page.end_scroll();
}

}  // namespace bastide::ui
