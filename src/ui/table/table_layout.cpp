// Drawing the table: the board, and what floats over it.
#include "rules/turn.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/dragon_walk.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/note.hpp"
#include "ui/table/spots.hpp"
#include "ui/table/table.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Puts a note where it covers least, and keeps later ones off it.
void float_note(Page& page, const BoardView& board, std::string_view text, bool is_warning, Rect subject,
                std::vector<Obstacle>& taken) {
    if (text.empty()) return;
    std::vector<Obstacle> obstacles = tiles_as_obstacles(board.camera().final_grid(), board.tableau());
    obstacles.insert(obstacles.end(), taken.begin(), taken.end());
    const Rect place = best_place(note_size(page, text), board.camera().area(), subject, obstacles, 50);
    draw_note(page, place, text, is_warning);
    taken.push_back({place.inset(-4), 50});
}

}  // namespace

Table::Places Table::places(const Page& page) const {
    Rect rest = page.bounds().inset(10);
    rest.cut_right(panel_rect(page).width, 22);
    float column = drawer_.width(page);
    if (!drawer_.is_open())
        for (const Coach* coach : coaches_) column = std::max(column, coach->column_width(page));
    Places where{.column = rest.cut_left(column, column > 0 ? 10 : 0)};
    where.prompt = rest.cut_bottom(prompt_height, 6);
    rest.cut_left(BoardView::buttons_size.width, 6);
    where.board = rest;
    return where;
}

Prompt Table::prompt() const {
    Prompt line = prompt_for(game(), draft_);
    if (final_scoring_due_) line = {say("The game has ended. The final scoring follows.")};
    for (const Coach* coach : coaches_)
        if (const auto text = coach->prompt())
            line = takes_moves() ? Prompt{*text, line.to, false, line.keys} : Prompt{*text};
    return line;
}

std::string Table::save_warning() const {
    const auto& failure = session_->save_failure();
    if (!failure) return {};
    return say("The game could not be saved: {reason}. Play goes on, and each move tries again.",
               {{"reason", *failure}});
}

void Table::lay_out(const App& app, Page& page) {
    const Places where = places(page);
    const Grid grid = board_.grid(page.now());
    backdrop(page);
    draw_board(page, grid);
    read_choices(page, grid);
    for (Coach* coach : coaches_) coach->mark(page, parts(), grid);
    lay_out_cards(page, where);

    board_.lay_out_buttons(page, {where.prompt.x, where.board.bottom()});
    draw_prompt(page, where.prompt, prompt());
    drawer_.lay_out(page, where.column, game(), draft_, board_);
    const Homes homes = lay_out_panel(app, page);
    if (!drawer_.is_open())
        for (Coach* coach : coaches_) coach->lay_out(app, page, parts(), where.column);
    celebration_.draw_flights(page, grid, board_.tableau(), homes);
    read_board(page, grid, board_.tableau());
}

void Table::draw_board(Page& page, const Grid& grid) {
    const Tableau& tableau = board_.tableau();
    const bool is_walk = draft_.phase() == Draft::Phase::dragon;
    if (takes_moves() && !is_walk)
        for (Cell cell : draft_.cells())
            if (!draft_.laid() || draft_.laid()->cell != cell) draw_open_cell(page, grid.rect(cell));
    const Spotlight* light = complaint_ && complaint_->feature ? &*complaint_->feature : board_.spotlight();
    const auto under_figures = [&] {
        draw_tile_in_play(page, grid);
        if (light == nullptr) draw_chosen_feature(page, grid);
        if (is_walk) draw_dragon_path(page, grid, tableau, draft_);
    };
    ui::draw_board(
        page, grid, tableau,
        {[&] { draw_last_tiles(page, grid); }, light != nullptr ? one_or_none(light) : celebration_.lights(page.now()),
         under_figures, celebration_.dragon(page.now()),
         !complaint_ && (light != nullptr ? board_.revealed(page) : celebration_.revealed()) > 0});
    if (is_walk) mark_dragon_prey(page, grid, tableau, draft_);
    odds_.draw_marks(page, grid, tableau);
    if (complaint_) point_out(page, grid, tableau, *complaint_);
}

void Table::draw_last_tiles(Page& page, const Grid& grid) const {
    for (const LastTile& last : last_tiles_) {
        const bool is_newest = &last == &last_tiles_.front();
        if (board_.tableau().state().board.at(last.cell) == nullptr ||
            (draft_.laid() && draft_.laid()->cell == last.cell))
            continue;
        if (!is_newest && (!disclosure_.shows(Aid::log) || page.presenting())) break;
        const Rect rect = grid.rect(last.cell);
        const Colour colour = game().player(last.by).colour;
        if (is_newest) {
            page.add(Box{.rect = rect.inset(-1), .radius = 3, .border = palette::cream, .border_width = 4});
            page.add(Box{.rect = rect, .radius = 2, .border = art::rgba_of(colour), .border_width = 2});
        }
        page.add(Sprite{art::EmblemPicture{colour}, Rect::around(rect.corner() + Point{9, 9}, 16)});
    }
}

void Table::draw_tile_in_play(Page& page, const Grid& grid) const {
    const std::vector<Tiles::Laid>& tiles = board_.tableau().tiles();
    if (!landing_.is_over(page.now()) && !tiles.empty()) {
        const float height = 1 - landing_.progress(page.now()) * landing_.progress(page.now());
        const Rect rect = grid.rect(tiles.back().cell).inset(-grid.tile_size * 0.07F * height).moved({0, -7 * height});
        draw_loose_tile(page, rect, tiles.back().picture, 1, true);
    } else if (draft_.laid()) {
        draw_frame(page, grid.rect(draft_.laid()->cell), palette::gold);
    }
    if (!takes_moves() || !draft_.design()) return;
    const Grid resting = board_.camera().final_grid();
    for (Rotation rotation : all_rotations) page.add_upcoming({picture_in_hand(draft_, rotation), resting.rect({})});
    const std::optional<Cell> cell = draft_.highlighted();
    if (!cell || (draft_.laid() && draft_.laid()->cell == *cell)) return;
    page.add(Sprite{picture_in_hand(draft_, draft_.fitted_to(*cell).rotation), grid.rect(*cell),
                    draft_.laid() ? 0.5F : 0.88F, grid.zooming});
    if (!draft_.laid()) draw_frame(page, grid.rect(*cell), palette::gold);
}

// The whole of the feature that a figure would claim, since that is what the choice is really about.
void Table::draw_chosen_feature(Page& page, const Grid& grid) const {
    if (!draft_.laid() || !takes_moves()) return;
    const Move move = pointed_move(page).value_or(draft_.chosen());
    if (move.kind != MoveKind::figure || refusal_of(draft_.with_tile(), move)) return;
    const Board& board = draft_.with_tile().board;
    const Rgba rim = move == draft_.chosen() ? art::rgba_of(game().player(game().to_move()).colour) : palette::cream;
    Outline outline{grid, {}, rim, palette::cream.faded(0.22F)};
    board.features().for_each_node(board.feature_at(draft_.spot_of(move)), [&](NodeId node) {
        outline.parts.push_back({board.tile_of(node), board.index_of(node)});
    });
    page.add(std::move(outline));
}

void Table::lay_out_cards(Page& page, const Places& where) {
    const Grid resting = board_.camera().final_grid();
    std::vector<Obstacle> taken;
    for (Cell cell : draft_.cells())
        taken.push_back(
            {resting.rect(cell), draft_.highlighted() == cell && page.attention().by_keyboard ? 6.F : 0.6F});
    if (draft_.laid() && takes_moves()) {
        const Rect tray = lay_out_tray(page, board_, draft_, tray_actions());
        taken.push_back({tray.inset(-4), 50});
        taken.push_back({resting.rect(draft_.laid()->cell), 50});
        if (!complaint_) float_note(page, board_, preview_, false, tray, taken);
    }
    if (complaint_) {
        for (const Obstacle& obstacle : obstacles_of(resting, *complaint_)) taken.push_back(obstacle);
        float_note(page, board_, complaint_->text, complaint_->refusal.has_value(), resting.rect(complaint_->about),
                   taken);
    }
    if (draft_.phase() == Draft::Phase::dragon) {
        const Rect reach = rect_of(resting, extent_of(*draft_.base().dragon).inset(-1));
        float_note(page, board_, dragon_warning(board_.tableau(), draft_), false, reach, taken);
        taken.push_back({reach, 10});
    }
    float_note(page, board_, save_warning(), true, {where.board.centre().x, where.board.y - 12, 0, 0}, taken);
    if (session_->save_failure() && taken.back().rect.y < 100) page.keep_notice_below(taken.back().rect.bottom() - 10);
    float_note(page, board_, celebration_.news(page.now()), false, where.prompt, taken);
    if (draft_.phase() == Draft::Phase::unplaceable) return lay_out_unplaceable(page, where.board);

    if (board_.spotlight() != nullptr)
        board_.draw_card(page, taken);
    else if (celebration_.has_cards(page.now()))
        celebration_.draw_cards(page, board_, taken);
    else
        odds_.draw_card(page, board_, taken);
}

void Table::lay_out_unplaceable(Page& page, Rect area) {
    const bool goes_back = draft_.moves().front().kind == MoveKind::put_back;
    const std::string text =
        goes_back
            ? say("However it is turned, no space takes it. It goes back in the bag, and the same player draws again.")
            : say("However it is turned, no space takes it. It is out of the game, and the same player draws again.");
    constexpr float side = 120;
    const float text_width = page.presenting() ? 330 : 260;
    const float height = std::max(side, 40 + page.height_of(text, type::note, text_width) + 12 + button_height);
    const Size size{side + 18 + text_width + 40, height + 36};
    const Rect card = best_place(size, area, {area.centre().x, area.y, 0, 0},
                                 tiles_as_obstacles(board_.camera().final_grid(), board_.tableau()));
    celebration_.draw_cards(page, board_, {{card, 50}});
    sheet(page, card);
    Rect rest = card.inset(20, 18);
    draw_loose_tile(page, Rect::around(rest.cut_left(side, 18).centre(), side),
                    picture_in_hand(draft_, draft_.rotation()));
    page.label(rest.cut_top(34, 4), say("This tile fits nowhere"), {Face::serif, 26}, palette::title);
    const Rect foot = rest.cut_bottom(takes_moves() ? button_height : 0);
    page.paragraph(rest, text, type::note);
    if (takes_moves())
        button(page, "@draw again", foot, say("Draw another tile"), [this](App& app) { confirm(app); },
               {.tone = Tone::primary, .focusable = page.is_read()});
}

}  // namespace bastide::ui
