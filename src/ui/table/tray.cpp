#include "ui/table/tray.hpp"

#include "rules/setup.hpp"
#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/spots.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float tray_margin = 9;
constexpr float tray_gap = 7;
constexpr float chip_size = 38;
constexpr float chip_gap = 4;
constexpr int chips_a_row = 5;
constexpr float enlarged_tile = 160;

int chips_wide(Tool tool) { return tool == Tool::recall ? 3 : 1; }

// Each tool's place, from the top left of the first.
std::vector<Rect> chip_places(std::span<const Tool> tools, float width) {
    const float each = (width + chip_gap) / chips_a_row;
    std::vector<Rect> places;
    int column = 0;
    float top = 0;
    for (Tool tool : tools) {
        if (column + chips_wide(tool) > chips_a_row) {
            column = 0;
            top += chip_size + chip_gap;
        }
        places.push_back({column * each, top, chips_wide(tool) * each - chip_gap, chip_size});
        column += chips_wide(tool);
    }
    return places;
}

std::string tool_name(Tool tool) {
    switch (tool) {
        case Tool::recall: return label_of(Move::recall());
        case Tool::fairy: return say("Move the fairy beside one of your followers");
        case Tool::princess: return say("The princess sends a knight of her city home");
        case Tool::portal: return say("Go through the portal to any tile");
        default: return name_of(static_cast<FigureKind>(tool));
    }
}

int recall_worth(const Draft& draft) {
    State after = draft.with_tile();
    Events events;
    play(after, Move::recall(), &events);
    return std::ranges::find(events.awards, Occasion::recalled, &Award::occasion)->payments.front().sum.total();
}

void lay_out_chip(Page& page, Rect rect, Tool tool, int key, Colour owner, const Draft& draft,
                  const TrayActions& actions) {
    const std::vector<Tool> usable = draft.tools();
    const bool enabled = std::ranges::find(usable, tool) != usable.end();
    const Move chosen = draft.chosen();
    const bool in_use = chosen.kind != MoveKind::pass &&
                        (tool_of(chosen) == tool || (chosen.through_portal && index(chosen.figure) == index(tool)));
    const std::string tip = say("{tool} (key {key})", {{"tool", tool_name(tool)}, {"key", key}});
    const std::string recall = tool != Tool::recall ? ""
                               : enabled            ? say("Recall: +{points}", {{"points", recall_worth(draft)}})
                                                    : say("Recall");
    // One that cannot be used can still be pressed, to be told why.
    const Look look = page.control({.id = "@tool " + std::to_string(index(tool)),
                                    .rect = rect,
                                    .press = [tool, use = actions.use](App& app) { use(app, tool); },
                                    .tip = tip,
                                    .focusable = false,
                                    .item = {.role = Role::choice,
                                             .name = tip,
                                             .description = !enabled ? say("Not possible now") : recall,
                                             .on = in_use}});
    const Rgba ink = button_face(page, rect, look, {.tone = enabled ? Tone::plain : Tone::dark, .enabled = enabled});
    if (in_use)
        page.add(Box{
            .rect = rect.inset(-2), .radius = 9, .fill = palette::gold, .border = palette::white, .border_width = 2});
    const Point corner = rect.corner();
    Sprite picture = tool_sprite(tool, owner, (tool == Tool::recall ? rect.cut_left(32) : rect).centre(), 23);
    picture.opacity = enabled ? 1 : 0.3F;
    page.add(picture);
    if (enabled && !page.presenting())
        page.stamp(corner + Point{6, 8}, std::to_string(key), {Face::bold, 10}, palette::quiet);
    page.label(rect, recall, type::note, ink);
}

std::string end_turn_label(const Draft& draft) {
    return draft.chosen().kind == MoveKind::pass ? say("End turn, no meeple") : say("End turn");
}

Rect tray_place(const BoardView& board, const Draft& draft, Size size) {
    const Grid resting = board.camera().final_grid();
    const Rect tile = resting.rect(draft.laid()->cell);
    std::vector<Obstacle> obstacles = tiles_as_obstacles(resting, board.tableau());
    for (Obstacle& obstacle : obstacles)
        if (obstacle.rect.overlaps(tile.inset(-2))) obstacle.weight = 3;  // the neighbours show what the tile joins
    for (Cell cell : draft.cells()) obstacles.push_back({resting.rect(cell), 1.5F});
    for (const PlacedFigure& figure : draft.base().figures)
        obstacles.push_back({resting.rect(draft.base().board.tile_of(figure.node).cell), 2});
    obstacles.push_back({tile, 40});
    return best_place(size, board.camera().area(), tile, obstacles, 75);
}

}  // namespace

std::vector<Tool> tray_tools(const Draft& draft) {
    const State& state = draft.base();
    std::vector<Tool> tools;
    for (FigureKind kind : all_figure_kinds)
        if (figures_owned(state.rules, kind) > 0) tools.push_back(static_cast<Tool>(kind));
    if (state.rules.has(Expansion::princess_dragon)) tools.push_back(Tool::fairy);
    const Design& design = design_of(*draft.design());
    if (design.symbol == Symbol::portal) tools.push_back(Tool::portal);
    if (std::ranges::any_of(design.layouts[0].segments,
                            [](const Segment& segment) { return segment.marks.has(Mark::princess); }))
        tools.push_back(Tool::princess);
    if (state.rules.has(Expansion::abbot) && state.in_supply(state.turn.owner, FigureKind::abbot) == 0)
        tools.push_back(Tool::recall);
    return tools.size() > 1 ? tools : std::vector<Tool>();
}

Rect lay_out_tray(Page& page, const BoardView& board, const Draft& draft, const TrayActions& actions) {
    const Grid grid = board.grid(page.now());
    const Tableau& tableau = board.tableau();
    const bool enlarged = needs_enlarging(draft, board.camera().final_grid().tile_size);
    lay_out_far_spots(page, grid, enlarged, tableau, draft, actions);
    if (!enlarged)
        lay_out_tile_spots(page, *draft.laid(), grid.rect(draft.laid()->cell), false, tableau, draft, actions);

    const float width = page.presenting() ? 250 : enlarged_tile + tray_gap + button_height;
    const std::vector<Tool> tools = tray_tools(draft);
    const std::vector<Rect> chips = chip_places(tools, width);
    const float top_height = enlarged ? enlarged_tile : chip_size;
    const float chips_height = chips.empty() ? 0 : chips.back().bottom() + tray_gap;
    const Rect tray = tray_place(
        board, draft,
        {width + 2 * tray_margin, top_height + tray_gap + chips_height + button_height + 2 + 2 * tray_margin});
    page.add(Box{.rect = tray,
                 .radius = 12,
                 .fill = palette::night.faded(0.94F),
                 .border = palette::rule,
                 .shadow = palette::shadow});
    page.block(tray);

    Rect rest = tray.inset(tray_margin);
    Rect top = rest.cut_top(top_height, tray_gap);
    if (enlarged) {
        const Rect picture = top.cut_left(enlarged_tile, tray_gap);
        const Cell cell = draft.chosen().through_portal ? draft.chosen().cell : draft.laid()->cell;
        page.add(Sprite{std::ranges::find(tableau.tiles(), cell, &Tiles::Laid::cell)->picture, picture});
        for (Rotation other : all_rotations) page.add_upcoming({picture_in_hand(draft, other), picture});
        const Tile tile = *tableau.state().board.at(cell);
        const auto try_segment = [tile, picture, try_spot = actions.try_spot](App& app, Point at) {
            if (const auto segment = picture.contains(at) ? segment_at(tile, picture, at) : std::nullopt)
                try_spot(app, {tile.cell, *segment});
        };
        page.control(
            {.id = "@enlarged tile", .rect = picture, .focusable = false, .slide = try_segment, .pointer_only = true});
        lay_out_tile_spots(page, tile, picture, true, tableau, draft, actions);
    }
    const Rect take_back = enlarged ? top.cut_top(button_height, tray_gap) : top.cut_right(button_height, tray_gap);
    button(page, "@take back", take_back, "", actions.take_back,
           {.tone = Tone::dark, .icon = art::Icon::undo, .tip = say("Take the tile back (Esc)"), .focusable = false});
    button(page, "@rotate", top, enlarged ? "" : say("Rotate"), actions.rotate,
           {.tone = draft.can_rotate() ? Tone::plain : Tone::dark,
            .icon = art::Icon::rotate,
            .enabled = draft.can_rotate(),
            .tip = say("The next way that fits (R)"),
            .focusable = false});
    const Colour owner = tableau.colour_of(draft.base().turn.owner);
    for (std::size_t at = 0; at < tools.size(); ++at)
        lay_out_chip(page, chips[at].moved(rest.corner()), tools[at], static_cast<int>(at) + 1, owner, draft, actions);
    rest.cut_top(chips_height);
    button(page, "@end turn", rest, end_turn_label(draft), actions.end_turn,
           {.tone = Tone::primary, .focusable = page.is_read()});
    return tray;
}

}  // namespace bastide::ui
