#include "ui/table/aids/bag_list.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {

View heap_view(const Page& page, const TileCopies& copies, const std::function<std::string(int)>& heading,
               std::size_t across) {
    Views tiles;
    int all = 0;
    for (const auto& [design, count] : copies) {
        if (count == 0) continue;
        all += count;
        const std::string words =
            page.is_read() ? labelled(say_count("{count} tile", "{count} tiles", count), describe(design, Rotation::r0))
                           : "";
        tiles.push_back(counted_tile(design, count).read_as(words, Role::image));
    }
    return column({label(heading(all), {Face::italic, 20}), grid(std::move(tiles), across)});
}

View counted_tile(DesignId design, int copies) {
    const auto draw = [=](Page& page, Rect rect) {
        if (!rect.overlaps(page.bounds())) return;  // so that a long list is not painted all at once
        rect.width = rect.height;
        page.add(Sprite{art::TilePicture{design}, rect});
        if (copies > 1)
            pill(page, {rect.right() - 6, rect.bottom() - 6}, std::to_string(copies),
                 {Face::bold, rect.width < 48 ? 10.F : 12.F});
    };
    return {draw, [](const Page&, float width) { return std::floor(width); }};
}

View bag_view(const Page& page, const Game& game, const Draft& draft) {
    TileCopies left;
    for (DesignId design : all_designs)
        left[design] = draft.base().bag.count(design) - (design == draft.design() ? 1 : 0);
    TileCopies discarded;
    for (Move move : game.record().moves)
        if (move.kind == MoveKind::discard) ++discarded[move.tile];
    const int to_come = tiles_to_come(draft.base());
    return column({paragraph(say_count("In this short game, only {count} more will be laid.",
                                       "In this short game, only {count} more will be laid.",
                                       to_come - (draft.design() ? 1 : 0)),
                             type::aside, palette::quiet)
                       .when(to_come > 0 && to_come < draft.base().bag.size()),
                   heap_view(
                       page, left,
                       [](int all) { return say_count("{count} tile in the bag", "{count} tiles in the bag", all); }),
                   heap_view(page, discarded,
                             [](int all) {
                                 return all == 0 ? say("No tile discarded")
                                                 : say_count("{count} tile discarded", "{count} tiles discarded", all);
                             })},
                  12)
        .padded(2, 4);
}

}  // namespace bastide::ui
