#include "ui/table/dragon_walk.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

std::vector<Figure> prey_at(const Draft& draft, Cell cell) {
    Events events;
    before_scoring(draft.base(), std::array{Move::dragon(cell)}, &events);
    std::vector<Figure> prey;
    prey.reserve(events.homecomings.size());
    for (const Homecoming& homecoming : events.homecomings) prey.push_back(homecoming.figure);
    return prey;
}

}  // namespace

void draw_dragon_path(Page& page, const Grid& grid, const Tableau& tableau, const Draft& draft) {
    const State& state = draft.base();
    Line path{.colour = palette::cream, .width = 8};
    for (Cell cell : state.dragon_path) {
        page.add(Box{grid.rect(cell), 0, palette::night.faded(0.38F)});
        path.points.push_back(grid.rect(cell).centre());
    }
    if (path.points.size() > 1) {
        page.add(path);
        page.add(Line{path.points, palette::warning, 4.5F});
    }
    for (Point print : std::span(path.points).first(path.points.size() - 1))
        draw_alert(page, print, art::Icon::paw, 25);

    const Colour chooser = tableau.colour_of(state.turn.to_move);
    for (Side side : all_sides) {
        const Cell cell = beside(*state.dragon, side);
        if (!draft.is_legal(cell)) continue;
        const bool lit = draft.highlighted() == cell;
        const Rect rect = grid.rect(cell).inset(2);
        page.add(Box{.rect = rect,
                     .radius = 6,
                     .fill = palette::cream.faded(lit ? 0.5F : 0.16F),
                     .border = palette::white,
                     .border_width = lit ? 7.F : 5.5F});
        page.add(Box{.rect = rect, .radius = 6, .border = art::rgba_of(chooser), .border_width = lit ? 5.F : 4.F});
    }
}

void mark_dragon_prey(Page& page, const Grid& grid, const Tableau& tableau, const Draft& draft) {
    const Colour chooser = tableau.colour_of(draft.base().turn.to_move);
    for (Side side : all_sides) {
        const Cell cell = beside(*draft.base().dragon, side);
        if (!draft.is_legal(cell)) continue;
        const auto [from, to] = ends_of(grid.rect(*draft.base().dragon).inset(-7), side);
        const Point edge = lerp(from, to, 0.5F);
        disc(page, edge, 22, art::rgba_of(chooser), palette::white);
        icon(page, arrow_towards(side), edge, 15, ink_on(chooser));
        for (const Figure& figure : prey_at(draft, cell)) {
            const Point place =
                anchor_of(grid, tableau.state().board, figure.spot) + Point{1, -1} * (figure_height(grid) * 0.45F);
            draw_alert(page, place, art::Icon::paw, 19);
        }
    }
}

Item step_item(const Tableau& tableau, const Draft& draft, Cell cell) {
    const State& state = draft.base();
    const Side side = *std::ranges::find(all_sides, cell, [&](Side way) { return beside(*state.dragon, way); });
    std::vector<std::string> prey;
    for (const Figure& figure : prey_at(draft, cell)) prey.push_back(describe(figure, tableau.players()));
    return {.name = as_sentences({say("Step to the {side}", {{"side", name_of(side)}}),
                                  prey.empty() ? say("Nothing is lost.") : labelled(say("Lost"), listed(prey))}),
            .description = say("Tile {where}", {{"where", whereabouts(state.board, cell)}})};
}

std::string dragon_warning(const Tableau& tableau, const Draft& draft) {
    Set<Seat> owners;
    int figures = 0;
    for (Cell cell : draft.cells()) {
        if (draft.highlighted() && draft.highlighted() != cell) continue;
        for (const Figure& figure : prey_at(draft, cell)) {
            owners.add(figure.owner);
            ++figures;
        }
    }
    if (figures == 0) return {};
    const std::string names = names_of(owners, tableau.players());
    if (!draft.highlighted()) return say("Within the dragon’s reach: {names}.", {{"names", names}});
    return say_count("This step costs {names} a piece.", "This step costs {names} {count} pieces.", figures,
                     {{"names", names}});
}

}  // namespace bastide::ui
