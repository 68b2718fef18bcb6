#include "ui/table/spots.hpp"

#include "rules/setup.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/note.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float spot_size = 32;
constexpr float finger_spot_size = 56;
constexpr char twin_mark = '+';  // ends the id of a spot in the panel that is on the board too

Item spot_item(Move move, const Tableau& tableau, const Figuring& figuring) {
    const State& state = figuring.state();
    const Spot spot = figuring.spot_of(move);
    std::vector<std::string> place{describe(state.board.segment_of(state.board.node_at(spot)))};
    if (spot.cell != figuring.tile().cell) place.push_back(whereabouts(state.board, spot.cell));
    return {.role = Role::choice,
            .name = as_sentences(
                {labelled(say("Spot"), label_of(move)), figures_on(state, tableau.players(), spot), joined(place)}),
            .description = shape_of(state, state.board.feature_at(spot)),
            .on = move == figuring.chosen()};
}

// Pushes overlapping spots apart, a little at a time, so that each stays near its anchor.
void spread(std::vector<Point>& places, Rect within, float size) {
    for (int pass = 0; pass < 10; ++pass) {
        for (std::size_t one = 0; one < places.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const Point apart = places[one] - places[other] + Point{0.01F, 0};
                const float overlap = size + 1 - apart.length();
                if (overlap <= 0) continue;
                const Point push = apart * (overlap / 2 / apart.length());
                places[one] = places[one] + push;
                places[other] = places[other] - push;
            }
            places[one] = Rect::around(places[one], size - 8).kept_in(within).centre();
        }
    }
}

// On the board the chosen figure is already standing there, at `standing_height`; on an enlarged tile that is 0.
void lay_out_spot(Page& page, Point place, float size, Move move, float standing_height, const Tableau& tableau,
                  TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    if (page.is_read()) return;
    const Rect rect = Rect::around(place, size);
    const float zoom = size / spot_size;
    const bool chosen = move == figuring.chosen();
    const bool is_twin = page.find(spot_id(move)) != nullptr;
    const Look look = page.control({.id = is_twin ? spot_id(move) + twin_mark : spot_id(move),
                                    .rect = rect,
                                    .press = [move, &input](App& app) { input.choose(app, move); },
                                    .tip = label_of(move),
                                    .focusable = false,
                                    .pointer_only = is_twin});
    const Colour owner = tableau.colour_of(figuring.state().turn.owner);
    const bool is_figure = move.kind == MoveKind::figure;
    const float ring =
        chosen && is_figure ? std::round((standing_height > 0 ? standing_height : 30 * zoom) * 1.5F) : size;
    page.add(Box{
        .rect = Rect::around(place, ring),
        .radius = ring / 2,
        .fill = chosen ? palette::gold.faded(is_figure ? 0 : 1) : palette::cream.faded(look.hovered ? 0.95F : 0.62F),
        .border = chosen ? palette::white : palette::ink.faded(0.85F),
        .border_width = chosen ? 2.5F : 1.5F,
        .shadow = chosen || look.hovered ? palette::gold : Rgba{},
        .shadow_blur = 5,
        .shadow_drop = 0});
    if (!is_figure) return page.add(tool_sprite(tool_of(move), owner, place, 21 * zoom));
    if (chosen && standing_height > 0) return;
    const art::Pose pose = chosen ? pose_on(move.segment.kind, move.figure) : art::Pose::supply;
    Sprite figure = figure_sprite(owner, move.figure, place, zoom * (chosen ? 30.F : look.hovered ? 19.F : 15.F), pose);
    if (pose == art::Pose::supply) figure.opacity = 0.8F;
    page.add(figure);
}

// Whether the provisional tile is too small on the board for its spots, in any rotation.
bool needs_enlarging(const Draft& draft, float tile_size, float size) {
    for (Rotation rotation : all_rotations) {
        const Tile tile{*draft.design(), {}, rotation};
        std::vector<Point> anchors;
        for (std::size_t segment = 0; segment < layout_of(tile).segments.size(); ++segment) {
            const SegmentKind kind = layout_of(tile).segments[segment].kind;
            if (!can_be_held(draft.base().rules, kind)) continue;
            const Point anchor = anchor_in({0, 0, tile_size, tile_size}, tile, static_cast<SegmentIndex>(segment));
            if (std::ranges::any_of(anchors, [&](Point other) { return (other - anchor).length() < size - 2; }))
                return true;
            anchors.push_back(anchor);
        }
    }
    return tile_size < 1.75F * size;
}

// A ring round the follower that a move is about. Once it is chosen, the move's sign goes beside it.
void lay_out_ring(Page& page, const Grid& grid, Move move, const Tableau& tableau, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const Spot spot = figuring.spot_of(move);
    const float side = std::max(spot_size, std::round(figure_height(grid) * 1.5F));
    const Rect rect = Rect::around(anchor_of(grid, tableau.state().board, spot), side);
    const bool chosen = move == figuring.chosen();
    const Look look = page.control({.id = spot_id(move),
                                    .rect = rect,
                                    .press = [spot, &input](App& app) { input.click_on_follower(app, spot); },
                                    .tip = label_of(move),
                                    .focusable = false});
    disc(page, rect.centre(), side + 3, {}, palette::ink, 5.5F);
    disc(page, rect.centre(), side, {}, chosen || look.hovered ? palette::gold : palette::white, 2.5F);
    if (!chosen) return;
    const Point beside = rect.centre() + Point{1, -1} * (side * 0.5F);
    disc(page, beside, 26, palette::gold, palette::white, 2);
    page.add(tool_sprite(tool_of(move), tableau.colour_of(figuring.state().turn.owner), beside, 18));
}

// A portal has no spots: so many would bury the board, and its features are clicked themselves.
void lay_out_far_spots(Page& page, const Grid& grid, const Tableau& tableau, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    if (page.is_read()) return;
    if (const Move move = figuring.chosen(); move.through_portal) {
        const Point anchor = anchor_of(grid, tableau.state().board, figuring.spot_of(move));
        lay_out_spot(page, anchor, spot_size, move, figure_height(grid), tableau, input);
    }
    if (figuring.tool() == Tool::portal) return;
    for (Move move : figuring.offered_afar()) lay_out_ring(page, grid, move, tableau, input);
}

}  // namespace

bool is_for_fingers(const Page& page, const TurnInput& input) { return input.is_staged && is_upright(page); }

void outline_feature(Page& page, const Grid& grid, const Board& board, Spot spot, Rgba rim) {
    Outline outline{grid, {}, rim, palette::cream.faded(0.22F)};
    board.features().for_each_node(board.feature_at(spot), [&](NodeId node) {
        outline.parts.push_back({board.tile_of(node), board.index_of(node)});
    });
    page.add(std::move(outline));
}

std::string spot_id(Move move) { return "@" + write_move(move); }

void read_spots(Page& page, const Grid& grid, const Tableau& tableau, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const Cell shown = figuring.chosen().through_portal ? figuring.chosen().cell : figuring.tile().cell;
    const std::array lists{figuring.offered_in_turn(), figuring.offered_on(figuring.tile().cell),
                           figuring.offered_on(shown), figuring.offered_afar(), std::vector{figuring.chosen()}};
    for (const std::vector<Move>& moves : lists)
        for (Move move : moves) {
            if (move.kind == MoveKind::pass || page.find(spot_id(move)) != nullptr) continue;
            page.control(
                {.id = spot_id(move),
                 .rect = Rect::around(anchor_of(grid, figuring.state().board, figuring.spot_of(move)), spot_size),
                 .press = [move, &input](App& app) { input.choose(app, move); },
                 .focusable = &moves == &lists.front() || move == figuring.chosen(),
                 .item = spot_item(move, tableau, figuring)});
        }
}

void lay_out_tile_spots(Page& page, Tile tile, Rect rect, bool enlarged, const Tableau& tableau, TurnInput& input) {
    const Figuring& figuring = *input.draft.figuring();
    const std::vector<Move> moves = figuring.offered_on(tile.cell);
    std::vector<Point> places;
    places.reserve(moves.size());
    for (Move move : moves) places.push_back(anchor_in(rect, tile, figuring.spot_of(move).segment));
    const bool is_large =
        is_for_fingers(page, input) && (enlarged || !needs_enlarging(input.draft, rect.width, finger_spot_size));
    const float size = is_large ? finger_spot_size : spot_size;
    if (enlarged) spread(places, rect, size);
    const float standing = enlarged ? 0 : figure_height({.tile_size = rect.width});
    for (std::size_t at = 0; at < moves.size(); ++at)
        lay_out_spot(page, places[at], size, moves[at], standing, tableau, input);
}

void lay_out_board_spots(Page& page, const BoardView& board, TurnInput& input) {
    const Grid grid = board.grid(page.now());
    const Tile tile = *input.draft.laid();
    lay_out_far_spots(page, grid, board.tableau(), input);
    if (!needs_enlarging(input.draft, board.camera().final_grid().tile_size, spot_size))
        lay_out_tile_spots(page, tile, grid.rect(tile.cell), false, board.tableau(), input);
}

std::optional<Move> pointed_move(const Page& page) {
    const std::string& hovered = page.attention().hovered;
    if (!hovered.starts_with('@') || page.attention().by_keyboard) return std::nullopt;
    const auto move = read_move(hovered.substr(1, hovered.find(twin_mark) - 1));
    return move ? std::optional(*move) : std::nullopt;
}

}  // namespace bastide::ui
