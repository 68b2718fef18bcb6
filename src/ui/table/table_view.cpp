#include "ui/table/table_view.hpp"

#include "art/shapes.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/table/aids/preview.hpp"
#include "ui/table/dragon_walk.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/spots.hpp"

namespace bastide::ui {

void draw_chosen_feature(Page& page, const Grid& grid, const TurnInput& input, Colour owner) {
    const Figuring& figuring = *input.draft.figuring();
    const Board& board = figuring.state().board;
    const bool is_pointing = input.pointed && !page.attention().by_keyboard;
    const Move move = pointed_move(page).value_or(is_pointing ? figuring.move_at(*input.pointed) : figuring.chosen());
    // The fields would light up the whole table, so each waits for the pointer.
    if (figuring.tool() == Tool::portal && figuring.chosen() == Move::pass())
        for (Move offer : figuring.offered_afar())
            if (offer.segment.kind != SegmentKind::field)
                outline_feature(page, grid, board, figuring.spot_of(offer), palette::gold);
    if (move.kind != MoveKind::figure || !figuring.allows(move)) return;
    outline_feature(page, grid, board, figuring.spot_of(move),
                    move == figuring.chosen() || move.through_portal ? art::rgba_of(owner) : palette::cream);
}

void draw_tile_to_lay(Page& page, const Grid& grid, const Draft& draft) {
    if (draft.placing() == nullptr) return;
    const std::optional<Cell> cell = draft.highlighted();
    if (!cell || (draft.laid() && draft.laid()->cell == *cell)) return;
    page.add(Sprite{picture_in_hand(draft, draft.placing()->fitted_to(*cell).rotation), grid.rect(*cell),
                    draft.laid() ? 0.5F : 0.88F, grid.zooming});
    if (!draft.laid()) draw_frame(page, grid.rect(*cell), palette::gold);
}

TableView::TableView(const Game& game) : board(Tableau(game.state(), game.players())), to_move_(game.to_move()) {}

void TableView::land_tile(App& app) {
    landing_ = app.animate(0.18);
    app.play(Sound::tile, landing_.length);
}

void TableView::follow_draft(App& app, const Game& game, const Draft& draft, Draft::Change change,
                             Disclosure disclosure) {
    const bool goes_on = draft.step() != Step::over;
    board.show(Tableau(draft.shown(), game.players(), disclosure.shows(Aid::fields)));
    forecast_ =
        disclosure.shows(Aid::forecast) && goes_on ? std::optional(scores_if_ended(draft.shown())) : std::nullopt;
    preview_ = disclosure.shows(Aid::preview) ? preview_of(draft, game.players()) : "";
    odds = disclosure.shows(Aid::odds) && goes_on ? OddsAid(draft) : OddsAid();
    question.reset();
    if (auto words = question_in(draft.base(), game.players()))
        question.emplace(std::move(*words), draft, game.players(), disclosure.explains());
    if (change != Draft::Change::tile_moved) return;
    land_tile(app);
    celebration.dismiss_cards();
    while (celebration.reveal(app)) continue;
    board.clear();
}

void TableView::follow_game(App& app, const Game& game, const Draft& draft, std::optional<std::size_t> from,
                            std::optional<Tile> was_laid) {
    scores_ = game.scores();
    if (const auto due = fairy_point_due(game))
        scores_[due->payments.front().seat] += due->payments.front().sum.total();
    last_tiles_.clear();
    bool is_first_of_two = false;  // a builder's turn has two last tiles
    for (std::size_t moment = game.now(); moment-- > 0;) {
        const Move move = game.record().moves[moment];
        const Seat by = game.state(moment).turn.owner;
        if (move.kind != MoveKind::place) continue;
        if (!is_first_of_two && std::ranges::count(last_tiles_, by, &LastTile::by) > 0) continue;
        last_tiles_.push_back({move.cell, by});
        is_first_of_two = game.state(moment).turn.is_second_tile;
    }
    celebration = from ? Celebration(app, game, *from, board.tableau(), figures_stay) : Celebration();
    const Board& now = game.state().board;
    if (from && now.tiles().size() > game.state(*from).board.tiles().size() && !draft.laid() &&
        was_laid != Tile(now.last()))
        land_tile(app);
    if (game.to_move() != to_move_) {
        moved_before_ = std::exchange(to_move_, game.to_move());
        turn_passing_ = app.animate(0.3);
        app.play(Sound::turn, 0.1);
    }
    if (index(moved_before_) >= game.players().size()) moved_before_ = to_move_;
    keep_play_in_view(app, game, draft, from.has_value());
}

void TableView::keep_play_in_view(App& app, const Game& game, const Draft& draft, bool was_played) {
    Camera& camera = board.camera();
    if (frame) return is_staged ? camera.follow(app, *frame, Staging::most_tile_size) : camera.follow(app, *frame);
    const Rect tiles = board.tableau().bounds();
    const std::vector<Cell> cells = draft.cells();
    const Rect needed = cells.empty() ? tiles : tiles.joined(extent_of(cells));
    board.set_whole(tiles.inset(draft.step() == Step::over ? -0.2F : -1.F));
    if (question && !camera.is_players_own() && !game.player(game.to_move()).computer)
        return camera.fit(app, question->extent().inset(-0.8F), std::max(camera.final_grid().tile_size, 88.F));
    if (!camera.is_players_own()) {
        // With room for the next tiles too, so that it need not move after every turn.
        if (!camera.shows(needed) || game.now() == 0 || !was_played) camera.follow(app, board.whole());
        return;
    }
    // The player's zoom is kept, and the view is moved only if it would show nothing to act on.
    const auto is_shown = [&](Cell cell) { return camera.shows(extent_of(cell)); };
    if (question)
        camera.reveal(app, question->extent());
    else if (draft.step() == Step::dragon)
        camera.reveal(app, extent_of(cells).joined(extent_of(*draft.base().dragon)));
    else if (!last_tiles_.empty() && game.player(last_tiles_.front().by).computer && was_played)
        camera.reveal(app, extent_of(last_tiles_.front().cell));
    else if (!cells.empty() && std::ranges::none_of(cells, is_shown))
        camera.reveal(app, extent_of(cells.front()));
}

Roster TableView::roster(const Game& game, const Draft& draft, Seconds now) const {
    Roster listed{game.players(), &draft.shown(), scores_, draft.shown().supply, forecast_};
    if (draft.step() != Step::over) listed.to_move = to_move_;
    listed.moved_before = moved_before_;
    listed.passed = ease_in_out(turn_passing_.progress(now));
    return listed;
}

void TableView::draw_board(Page& page, const TurnInput& input, const Allowed& allowed,
                           std::span<const Spotlight> lit) const {
    const Grid grid = board.grid(page.now());
    const Tableau& tableau = board.tableau();
    const Draft& draft = input.draft;
    const std::optional<Complaint>& complaint = input.complaint;
    if (allowed.moves && (allowed.spaces || allowed.space_names) && draft.placing() != nullptr)
        for (Cell cell : draft.placing()->cells)
            if (!draft.laid() || draft.laid()->cell != cell)
                draw_open_cell(page, grid.rect(cell), frame && !is_staged,
                               allowed.space_names ? draft.placing()->name_of(cell) : "");

    const Spotlight* light = complaint && complaint->feature ? &*complaint->feature : board.spotlight();
    const auto on_tiles = [&] {
        draw_last_tiles(page, grid, draft, allowed.disclosure.shows(Aid::log) && !page.presenting());
    };
    const auto under_figures = [&] {
        draw_tile_in_play(page, grid, draft, allowed.moves);
        if (light == nullptr && allowed.moves && allowed.figures && draft.laid())
            draw_chosen_feature(page, grid, input, tableau.colour_of(to_move_));
        if (question && allowed.moves) question->outline(page, grid, draft);
        if (draft.step() == Step::dragon) draw_dragon_path(page, grid, tableau, draft);
    };
    if (celebration.has_cards(page.now())) lit = celebration.lights(page.now());
    const std::optional<Tableau>& unscored = celebration.with_staying_figures();
    ui::draw_board(
        page, grid, unscored ? *unscored : tableau,
        {on_tiles, light != nullptr ? one_or_none(light) : lit, under_figures, celebration.dragon(page.now()),
         !complaint && (light != nullptr ? board.revealed(page) : celebration.revealed()) > 0, allowed.seams});
    if (draft.step() == Step::dragon) mark_dragon_prey(page, grid, tableau, draft);
    odds.draw_marks(page, grid, tableau);
    if (complaint) point_out(page, grid, tableau, *complaint);
}

void TableView::draw_last_tiles(Page& page, const Grid& grid, const Draft& draft, bool all) const {
    for (const LastTile& last : last_tiles_) {
        const bool is_newest = &last == &last_tiles_.front();
        if (board.tableau().state().board.at(last.cell) == nullptr || (draft.laid() && draft.laid()->cell == last.cell))
            continue;
        if (!all && last.by != last_tiles_.front().by) break;
        const Rect rect = grid.rect(last.cell);
        const Colour colour = board.tableau().colour_of(last.by);
        if (is_newest) {
            page.add(Box{.rect = rect.inset(-1), .radius = 3, .border = palette::cream, .border_width = 4});
            page.add(Box{.rect = rect, .radius = 2, .border = art::rgba_of(colour), .border_width = 2});
        }
        const Tile tile = *board.tableau().state().board.at(last.cell);
        const art::TilePoint corner = art::clearest_corner(tile.design, tile.rotation);
        const Point place = rect.corner() + Point{corner.x, corner.y} * (rect.width / art::tile_units);
        page.add(Sprite{art::EmblemPicture{colour}, Rect::around(place, 16).kept_in(rect)});
    }
}

void TableView::draw_tile_in_play(Page& page, const Grid& grid, const Draft& draft, bool takes_moves) const {
    const std::vector<Tiles::Laid>& tiles = board.tableau().tiles();
    if (!landing_.is_over(page.now()) && !tiles.empty()) {
        const float height = 1 - landing_.progress(page.now()) * landing_.progress(page.now());
        const Rect rect = grid.rect(tiles.back().cell).inset(-grid.tile_size * 0.07F * height).moved({0, -7 * height});
        draw_loose_tile(page, rect, tiles.back().picture, 1, true);
    } else if (draft.laid()) {
        draw_frame(page, grid.rect(draft.laid()->cell), palette::gold);
    }
    if (!takes_moves || draft.placing() == nullptr) return;
    const Grid resting = board.camera().final_grid();
    for (Rotation rotation : all_rotations) page.add_upcoming({picture_in_hand(draft, rotation), resting.rect({})});
    draw_tile_to_lay(page, grid, draft);
}

}  // namespace bastide::ui
