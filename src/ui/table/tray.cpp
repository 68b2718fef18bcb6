#include "ui/table/tray.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/spots.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float tray_gap = 6;
constexpr float rail_margin = 5;
constexpr float chip_size = rail_width - 2 * rail_margin;
constexpr float chip_gap = 4;

int recall_worth(const Figuring& figuring) {
    State after = figuring.state();
    Events events;
    play(after, Move::recall(), &events);
    return std::ranges::find(events.awards, Occasion::recalled, &Award::occasion)->payments.front().sum.total();
}

void lay_out_chip(Page& page, Rect rect, Tool tool, int key, Colour owner, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const bool enabled = figuring.can_use(tool);
    const Move chosen = figuring.chosen();
    const bool in_use =
        chosen.kind == MoveKind::pass
            ? tool == Tool::portal && figuring.tool() == tool
            : (tool_of(chosen) == tool || (chosen.through_portal && index(chosen.figure) == index(tool)));
    const std::string tip = say("{tool} (key {key})", {{"tool", name_of(tool)}, {"key", key}});
    const int worth = tool == Tool::recall && enabled ? recall_worth(figuring) : 0;
    const std::string recall = worth > 0 ? say("Recall: +{points}", {{"points", worth}}) : "";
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
    button_face(page, rect, look, {.tone = enabled ? Tone::plain : Tone::dark, .enabled = enabled});
    if (in_use)
        page.add(Box{
            .rect = rect.inset(-2), .radius = 9, .fill = palette::gold, .border = palette::white, .border_width = 2});
    Sprite picture = tool_sprite(tool, owner, rect.centre(), 25);
    picture.opacity = enabled ? 1 : 0.3F;
    page.add(picture);
    if (enabled && !page.presenting())
        page.stamp(rect.corner() + Point{6, 8}, std::to_string(key), {Face::bold, 10}, palette::quiet);
    if (worth > 0) pill(page, {rect.right() - 8, rect.bottom() - 8}, "+" + std::to_string(worth));
}

}  // namespace

void lay_out_enlarged_tile(Page& page, Rect picture, const BoardView& board, TurnInput& input) {
    const Draft& draft = input.draft;
    const Tableau& tableau = board.tableau();
    const Move chosen = draft.figuring()->chosen();
    const Cell cell = chosen.through_portal ? chosen.cell : draft.laid()->cell;
    draw_loose_tile(page, picture, std::ranges::find(tableau.tiles(), cell, &Tiles::Laid::cell)->picture);
    for (Rotation other : all_rotations) page.add_upcoming({picture_in_hand(draft, other), picture});
    if (!input.offers_figures) return;
    const Tile tile = *tableau.state().board.at(cell);
    const auto try_segment = [tile, picture, &input](App& app, Point at) {
        if (const auto segment = picture.contains(at) ? segment_at(tile, picture, at) : std::nullopt)
            input.try_spot(app, {tile.cell, *segment});
    };
    page.control(
        {.id = "@enlarged tile", .rect = picture, .focusable = false, .slide = try_segment, .pointer_only = true});
    lay_out_tile_spots(page, tile, picture, true, tableau, input);
}

void lay_out_end_turn(Page& page, Rect rect, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const bool is_whole = figuring.allows(figuring.chosen());
    const bool is_last = figuring.state().turn.is_last;
    const std::string text = is_last                                    ? say("End the game")
                             : !input.offers_figures                    ? say("Check")
                             : figuring.chosen().kind != MoveKind::pass ? say("End turn")
                             : is_whole                                 ? say("End turn, no meeple")
                                                                        : say("A meeple is needed");
    const Look look = page.control({.id = "@end turn",
                                    .rect = rect,
                                    .press = [&input](App& app) { input.confirm(app); },
                                    .focusable = page.is_read(),
                                    .item = {.name = text}});
    const Rgba ink = button_face(page, rect, look,
                                 {.tone = is_last    ? Tone::danger
                                          : is_whole ? Tone::primary
                                                     : Tone::dark});
    const Rect inside = rect.inset(4, 0);
    if (rect.height < 2 * page.line_height(type::small)) {
        page.label(inside, text, type::body, ink, Align::centre);
        return;
    }
    const Font font = is_for_fingers(page, input) ? type::heading : type::small;
    const float height = page.height_of(text, font, inside.width);
    page.paragraph(Rect::around(rect.centre(), inside.width, height), text, font, ink, Align::centre);
}

void lay_out_tray(Page& page, Rect room, const BoardView& board, TurnInput& input, bool with_tiles_left) {
    constexpr float least_side = 112;
    const Draft& draft = input.draft;
    if (page.is_read())
        page.read_also(room, labelled(say("Tile in hand"), describe(*draft.design(), draft.rotation())), Role::image,
                       "hand");
    // Everything hangs from the foot of the panel, so that it lies in the same place in every turn.
    const bool is_large = is_for_fingers(page, input);
    const bool is_roomy = !is_large && room.height >= least_side + 4 + tray_gap + button_height;
    Rect rest = room.cut_bottom(std::min(room.height, roomy_tray_height));
    if (const float line = page.line_height(type::name) + 14; room.height >= line && with_tiles_left)
        page.label(room.cut_bottom(line), tiles_left_words(draft), type::name, palette::ink, Align::centre);
    Rect end_turn;
    if (is_roomy) end_turn = rest.cut_bottom(button_height, tray_gap + 4);
    const float side = std::floor(is_roomy || is_large ? rest.height : std::min(rest.height - 4, least_side));
    const Rect picture =
        Rect::around(rest.cut_left(side, tray_gap + 2).centre() - Point{0, is_roomy ? 0.F : 2.F}, side);
    lay_out_enlarged_tile(page, picture, board, input);

    Rect take_back;
    Rect rotate;
    if (is_roomy) {
        take_back = rest.cut_top(button_height, tray_gap);
        rotate = rest;
    } else {
        rotate = is_large ? rest.cut_top(76, 12) : rest.cut_top(30, 4);
        take_back = is_large ? rotate.cut_right(76, 8) : rotate.cut_right(button_height, 4);
        end_turn = rest;
    }
    button(page, "@take back", take_back, "", [&input](App&) { input.draft.take_back(); },
           {.icon = art::Icon::undo, .tip = say("Take the tile back (Esc)"), .focusable = false});
    const bool has_words = rotate.width >= button_width(page, say("Rotate"), {.icon = art::Icon::rotate}) - 20;
    button(page, "@rotate", rotate, has_words ? say("Rotate") : "", [&input](App& app) { input.rotate(app); },
           {.icon = art::Icon::rotate,
            .enabled = draft.placing()->can_rotate(draft.laid()->cell),
            .tip = say("The next way that fits (R)"),
            .focusable = false,
            .name = say("Rotate")});
    lay_out_end_turn(page, end_turn, input);
}

void lay_out_rail(Page& page, Rect room, const Tableau& tableau, TurnInput& input) {
    const Draft& draft = input.draft;
    const std::vector<Tool> tools = tools_for(draft.base(), *draft.design());
    if (tools.size() < 2) return;
    const Rect rail =
        room.cut_bottom(static_cast<float>(tools.size()) * (chip_size + chip_gap) - chip_gap + 2 * rail_margin);
    page.add(Box{.rect = rail,
                 .radius = 11,
                 .fill = page.presenting() ? palette::white : palette::night,
                 .border = palette::rule});
    page.block(rail);
    // From the foot up, since the tools that come and go are the last.
    Rect rest = rail.inset(rail_margin);
    const Colour owner = tableau.colour_of(draft.base().turn.owner);
    for (int key = 1; Tool tool : tools)
        lay_out_chip(page, rest.cut_bottom(chip_size, chip_gap), tool, key++, owner, input);
}

}  // namespace bastide::ui
