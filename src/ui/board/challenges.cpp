#include "ui/board/challenges.hpp"

#include "ui/board/grid.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Rgba challenge_dark = art::rgb(0x2F2A4E), challenge_ember = art::rgb(0xFFB54A);

void draw_tie(Page& page, const Grid& grid, Point shrine, Point monastery) {
    const float width = std::max(2.F, std::round(grid.tile_size / 36));
    page.add(Line{{shrine, monastery}, challenge_dark, width + 3});
    page.add(Line{{shrine, monastery}, challenge_ember, width, 2.5F * width});
}

/// The first free place in widening rings round a follower, beneath it for choice, and on its own tile if it can be.
Rect tag_place(Size size, Point follower, Rect tile, std::span<const Rect> taken) {
    constexpr std::array<Point, 8> bearings{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}, {-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};
    constexpr int rings = 30;
    for (const bool on_tile : {true, false})
        for (int ring = 3; ring < rings; ++ring)
            for (Point bearing : bearings) {
                const float reach = 3.F * ring;
                const Point away{bearing.x * (reach + size.width / 2), bearing.y * (reach + size.height / 2)};
                const Rect rect = Rect::around(follower + away, size.width, size.height);
                if (on_tile && !tile.inset(size.width * 0.4F, 0).contains(rect.centre())) continue;
                if (std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(rect); })) return rect;
            }
    return Rect::around(tile.centre(), size.width, size.height);
}

}  // namespace

void draw_challenges(Page& page, const Grid& grid, const Tableau& tableau, std::vector<Rect> taken) {
    if (tableau.state().turn.step == Step::over) return;  // nobody loses one in the final scoring
    const Board& board = tableau.state().board;
    for (const auto& [shrine, monastery] : tableau.challenges())
        draw_tie(page, grid, anchor_of(grid, board, shrine.spot), anchor_of(grid, board, monastery.spot));
    if (page.theme() == Theme::photocopy) return;  // the tags would do a pupil's counting, and hide the tiles' edges
    const Font font = page.legible({Face::bold, grid.tile_size < 56 ? 10.F : 12.F});
    for (const Tableau::Challenge& challenge : tableau.challenges())
        for (const Tableau::Rival& rival : challenge) {
            const Rect tile = grid.rect(rival.spot.cell);
            const float height = font.size + 5;
            const auto width_for = [&](const std::string& text) { return std::ceil(page.width_of(text, font)) + 10; };
            std::string text = say_count(plural("{count} to go"), rival.lacking);
            // A bare number would be taken for points, so a little tile stands for the words.
            const bool is_brief = width_for(text) > tile.width * 0.85F || tile.width < 68;
            if (is_brief) text = std::to_string(rival.lacking);
            Rect tag = tag_place({width_for(text) + (is_brief ? 10 : 0), height}, anchor_of(grid, board, rival.spot),
                                 tile, taken);
            taken.push_back(tag);
            if (!tag.overlaps(page.bounds())) continue;
            page.add(Box{.rect = tag, .radius = 4, .fill = challenge_dark, .border = challenge_ember});
            if (is_brief)
                page.add(Box{.rect = Rect::around(tag.cut_right(10).centre() - Point{4, 0}, 9),
                             .radius = 2,
                             .fill = art::rgb(0x8DB858)});
            page.stamp(tag.centre(), text, font, palette::cream);
        }
}

}  // namespace bastide::ui
