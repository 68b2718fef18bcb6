#include "ui/table/tray.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/spots.hpp"
#include "ui/words/move_words.hpp"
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

int recall_worth(const Figuring& figuring) {
    State after = figuring.state();
    Events events;
    play(after, Move::recall(), &events);
    return std::ranges::find(events.awards, Occasion::recalled, &Award::occasion)->payments.front().sum.total();
}

void lay_out_chip(Page& page, Rect rect, Tool tool, int key, Colour owner, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const std::vector<Tool> usable = figuring.tools();
    const bool enabled = std::ranges::find(usable, tool) != usable.end();
    const Move chosen = figuring.chosen();
    const bool in_use = chosen.kind != MoveKind::pass &&
                        (tool_of(chosen) == tool || (chosen.through_portal && index(chosen.figure) == index(tool)));
    const std::string tip = say("{tool} (key {key})", {{"tool", name_of(tool)}, {"key", key}});
    const std::string recall = tool != Tool::recall ? ""
                               : enabled            ? say("Recall: +{points}", {{"points", recall_worth(figuring)}})
                                                    : say("Recall");
    // One that cannot be used can still be pressed, to be told why.
    const Look look = page.control({.id = "@tool " + std::to_string(index(tool)),
                                    .rect = rect,
                                    .press = [tool, &input](App& app) { input.use(app, tool); },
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

Rect tray_place(const BoardView& board, const Draft& draft, Size size) {
    const Grid resting = board.camera().final_grid();
    const Rect tile = resting.rect(draft.laid()->cell);
    std::vector<Obstacle> obstacles;
    for (Cell cell : cells_round(draft.laid()->cell))  // the neighbours show what the tile joins
        if (draft.base().board.at(cell) != nullptr) obstacles.push_back({resting.rect(cell), 2});
    for (Cell cell : draft.cells()) obstacles.push_back({resting.rect(cell), 1.5F});
    for (const PlacedFigure& figure : draft.base().figures)
        obstacles.push_back({resting.rect(draft.base().board.tile_of(figure.node).cell), 2});
    obstacles.push_back({tile, 42});
    return board.place_for(size, tile, std::move(obstacles), 75);
}

}  // namespace

Rect lay_out_tray(Page& page, const BoardView& board, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const Draft& draft = input.draft;
    const Grid grid = board.grid(page.now());
    const Tableau& tableau = board.tableau();
    const bool enlarged = needs_enlarging(draft, board.camera().final_grid().tile_size);
    lay_out_far_spots(page, grid, enlarged, tableau, input);
    if (!enlarged) lay_out_tile_spots(page, *draft.laid(), grid.rect(draft.laid()->cell), false, tableau, input);

    const float width = page.presenting() ? 250 : enlarged_tile + tray_gap + button_height;
    std::vector<Tool> tools = tools_for(draft.base(), *draft.design());
    if (tools.size() == 1) tools.clear();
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
        const Cell cell = figuring.chosen().through_portal ? figuring.chosen().cell : draft.laid()->cell;
        page.add(Sprite{std::ranges::find(tableau.tiles(), cell, &Tiles::Laid::cell)->picture, picture});
        for (Rotation other : all_rotations) page.add_upcoming({picture_in_hand(draft, other), picture});
        const Tile tile = *tableau.state().board.at(cell);
        const auto try_segment = [tile, picture, &input](App& app, Point at) {
            if (const auto segment = picture.contains(at) ? segment_at(tile, picture, at) : std::nullopt)
                input.try_spot(app, {tile.cell, *segment});
        };
        page.control(
            {.id = "@enlarged tile", .rect = picture, .focusable = false, .slide = try_segment, .pointer_only = true});
        lay_out_tile_spots(page, tile, picture, true, tableau, input);
    }
    const Rect take_back = enlarged ? top.cut_top(button_height, tray_gap) : top.cut_right(button_height, tray_gap);
    button(page, "@take back", take_back, "", [&input](App&) { input.draft.take_back(); },
           {.tone = Tone::dark, .icon = art::Icon::undo, .tip = say("Take the tile back (Esc)"), .focusable = false});
    const bool can_rotate = figuring.placing.can_rotate(figuring.tile().cell);
    button(page, "@rotate", top, enlarged ? "" : say("Rotate"), [&input](App& app) { input.rotate(app); },
           {.tone = can_rotate ? Tone::plain : Tone::dark,
            .icon = art::Icon::rotate,
            .enabled = can_rotate,
            .tip = say("The next way that fits (R)"),
            .focusable = false});
    const Colour owner = tableau.colour_of(draft.base().turn.owner);
    for (std::size_t at = 0; at < tools.size(); ++at)
        lay_out_chip(page, chips[at].moved(rest.corner()), tools[at], static_cast<int>(at) + 1, owner, input);
    rest.cut_top(chips_height);
    const bool is_whole = figuring.allows(figuring.chosen());
    button(page, "@end turn", rest,
           figuring.state().turn.is_last              ? say("End the game")
           : figuring.chosen().kind != MoveKind::pass ? say("End turn")
           : is_whole                                 ? say("End turn, no meeple")
                                                      : say("A meeple is needed"),
           [&input](App& app) { input.confirm(app); },
           {.tone = figuring.state().turn.is_last ? Tone::danger
                    : is_whole                    ? Tone::primary
                                                  : Tone::dark,
            .focusable = page.is_read()});
    return tray;
}

}  // namespace bastide::ui
