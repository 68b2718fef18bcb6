#include "ui/table/complaint.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

Complaint complaint_of(const Refusal& refusal, const Tableau& tableau) {
    Complaint complaint{describe(refusal, tableau.players(), Voice::table), refusal.cell, refusal};
    if (refusal.move.kind == MoveKind::place) {
        complaint.about = refusal.move.cell;
        if (refusal.objection != Objection::cell_taken)
            complaint.tile = tableau.next_picture(refusal.move.tile, refusal.move.rotation);
        if (refusal.objection == Objection::sides_differ)
            complaint.text = say("It does not fit here, however it is turned.") + '\n' + complaint.text;
    }
    if (refusal.figure) complaint.feature = spotlight_on(tableau, refusal.figure->spot);
    return complaint;
}

void point_out(Page& page, const Grid& grid, const Tableau& tableau, const Complaint& complaint) {
    if (!complaint.refusal) return;
    const Refusal& refusal = *complaint.refusal;
    const Rect cell = grid.rect(complaint.about);
    if (complaint.tile) {
        page.add(Sprite{*complaint.tile, cell, 0.8F, grid.zooming});
        draw_frame(page, cell, palette::warning);
    }
    if (refusal.figure) {
        const Point place = anchor_of(grid, tableau.state().board, refusal.figure->spot);
        const float side = figure_height(grid) * 1.9F;
        page.add(Box{.rect = Rect::around(place, side),
                     .radius = side / 2,
                     .border = palette::white,
                     .border_width = 3,
                     .shadow = palette::warning,
                     .shadow_drop = 0});
        disc(page, place, side + 8, {}, palette::warning, 4.5F);
    } else if (refusal.objection == Objection::sides_differ || refusal.objection == Objection::river_u_turn ||
               refusal.objection == Objection::river_joins_twice) {
        const auto [from, to] = ends_of(cell, refusal.side);
        page.add(Line{{from, to}, palette::white, 8});
        page.add(Line{{from, to}, palette::warning, 5});
        // Off the middle, where the terrains that differ must be seen.
        draw_alert(page, lerp(from, to, 0.12F), art::Icon::cross, 25);
    } else if (refusal.cell != complaint.about || refusal.move.kind == MoveKind::dragon) {
        page.add(
            Box{.rect = grid.rect(refusal.cell).inset(3), .radius = 5, .border = palette::warning, .border_width = 3});
        draw_alert(page, grid.rect(refusal.cell).centre(), art::Icon::cross, 25);
    }
}

std::vector<Obstacle> obstacles_of(const Grid& grid, const Complaint& complaint) {
    std::vector<Obstacle> obstacles{{grid.rect(complaint.about), vital}};
    if (!complaint.refusal) return obstacles;
    obstacles.push_back({grid.rect(complaint.refusal->cell), vital});
    if (complaint.refusal->figure) obstacles.push_back({grid.rect(complaint.refusal->figure->spot.cell), vital});
    return obstacles;
}

}  // namespace bastide::ui
