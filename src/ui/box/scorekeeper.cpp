#include "ui/box/scorekeeper.hpp"

#include "record/deal.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/table/note.hpp"
#include "ui/table/question_words.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string why_not_drawn(const Game& game, const Refusal& refusal) {
    if (refusal.objection == Objection::no_copy_left)
        return say_count("This game has only one such tile, and it has been played.",
                         "This game has only {count} such tiles, and all have been played.",
                         copies_in_game(refusal.move.tile, game.rules())) +
               ' ' +
               say("Look for one like it here, or check those with a warning sign. If one is wrong, undo back to it.");
    const std::string reason = refusal.objection == Objection::tile_just_returned
                                   ? say("This tile has just fitted nowhere.")
                                   : describe(refusal, game.players(), Voice::table);
    return reason + ' ' + say("Put it back, and draw another.");
}

void ask_if_box_is_empty(App& app, Session& session) {
    const int left = tiles_to_come(session.game().state());
    app.push(question_screen(
        {say("Is your box empty?"),
         say_count("Bastide expects {count} more tile. The game can end without it, and you can undo this.",
                   "Bastide expects {count} more tiles. The game can end without them, and you can undo this.", left),
         say("Finish and score"), [&session](App& to) { session.play(to, Move::end()); }}));
}

}  // namespace

void Scorekeeper::limit(const App& /*app*/, Allowed& allowed) const { allowed.moves &= !awaits_tile_; }

bool Scorekeeper::on(App& app, TableParts table, const TableEvent& event) {
    if (is_any<GameChanged>(event)) follow(table);
    const auto* key = std::get_if<KeyPressed>(&event);
    if (key == nullptr || !picker_) return false;
    if (std::exchange(refused_, std::nullopt) && key->key == Key::escape) return true;
    return picker_->on_key(app, *key, picking(table));
}

void Scorekeeper::follow(TableParts table) {
    const Game& game = table.session.game();
    Draft& draft = table.draft;
    goes_on_ = game.step() != Step::over;
    awaits_tile_ = game.awaits_tile();
    carry_over_ = goes_on_ ? CarryOver(game) : CarryOver();
    refused_.reset();
    scroll_ = 0;
    picker_.reset();
    if (draft.base().turn.step == Step::tile && !forced_draw(draft.base()))
        picker_.emplace(draft.base(), draft.design());

    // The right tile takes the place of a wrong one, as far as it can.
    std::vector<Move> moves = std::exchange(drafted_, {});
    if (moves.empty() || draft.placing() == nullptr || !draft.is_legal(moves.front().cell)) return;
    const Sides sides = layout_of(moves.front().laid()).sides;
    moves.front() = Move::place(draft.placing()->fitted_to(moves.front().cell));
    for (Rotation rotation : all_rotations)
        if (layout_of(*draft.design(), rotation).sides == sides &&
            draft.placing()->fits({*draft.design(), moves.front().cell, rotation})) {
            moves.front().rotation = rotation;
            break;
        }
    draft.propose(moves);
}

TilePicker::Pick Scorekeeper::picking(TableParts table) {
    return [this, table](App& app, std::optional<DesignId> design) { pick(app, table, design); };
}

void Scorekeeper::pick(App& app, TableParts table, std::optional<DesignId> design) {
    refused_.reset();
    if (design == table.draft.design()) return;
    Game game = table.session.game();
    if (game.step() == Step::figure) game.undo();
    if (!game.name_tile(design)) {
        refused_ = {*design, why_not_drawn(game, *refusal_of(game.state(), Move::discard(*design)))};
        return app.play(Sound::refusal);
    }
    if (table.draft.laid() && !game.player(game.to_move()).computer) drafted_ = table.draft.moves();
    table.session.replace(app, std::move(game));
    app.play(Sound::rotate);
}

void Scorekeeper::add_news(const App& /*app*/, const Draft& /*draft*/, News& news) const {
    if (picker_) news.push_back(picker_->typed_in_words());
    if (refused_) news.push_back(refused_->why);
}

void Scorekeeper::mark(Page& page, TableParts table, const Grid& grid) {
    if (!table.draft.laid()) carry_over_.mark(page, grid, table.board.tableau());
    // Where the turn that is being mended was.
    if (const std::vector<Move>& undone = table.session.game().record().redo;
        !table.draft.laid() && !undone.empty() && undone.front().kind == MoveKind::place)
        draw_frame(page, grid.rect(undone.front().cell), palette::cream);
    if (!refused_ || table.draft.base().bag.count(refused_->design) > 0) return;
    for (const Tile& tile : table.draft.base().board.tiles())
        if (tile.design == refused_->design) {
            const Rect rect = grid.rect(tile.cell);
            const Point corner = rect.corner() + Point{rect.width - 6, 6};
            draw_frame(page, rect, palette::warning);
            disc(page, corner, 30, palette::warning, palette::white);
            icon(page, art::Icon::warning, corner - Point{0, 1}, 20, palette::white);
        }
}

View Scorekeeper::remarks(TableParts table) const {
    const Game& game = table.session.game();
    if (refused_) return paragraph(refused_->why, type::note, palette::warning);
    if (const auto later = std::ranges::count(game.record().redo, MoveKind::place, &Move::kind); later > 0)
        return column({carry_over_.view(),
                       paragraph(say_count("Redo brings back the tile that was entered next.",
                                           "Redo brings back the {count} tiles that were entered next.", later),
                                 type::note, palette::title)});
    if (game.now() > 0) return carry_over_.view();
    return paragraph(say("Turn your tiles as the screen shows them: its top is the far side of your table."),
                     type::note);
}

void Scorekeeper::lay_out(Page& page, TableParts table, Rect& column) {
    constexpr float least_room = 420;  // with less, the hints have the column
    const bool is_question = question_in(table.draft.base(), table.session.game().players()).has_value();
    if (!goes_on_ || is_question || column.height < least_room) return;
    View said = remarks(table);
    Rect below;
    if (said.draw) {
        said = scrolling(std::move(said), scroll_).padded(16, 12);
        below = column.cut_bottom(std::min(said.height(page, column.width), column.height * 0.42F), 8);
    }
    if (picker_) {
        View end = button("box is empty", say("Our box is empty"),
                          [table](App& app) { ask_if_box_is_empty(app, table.session); }, {.font = type::note})
                       .high(32)
                       .when(awaits_tile_ && table.session.game().now() > 0);
        draw_sheet(page, column, picker_->view(page, picking(table), std::move(end)).padded(16, 12));
        picker_->start_focus(page);
    }
    if (refused_) below.y = column.y;  // right under the tile that was pressed
    if (said.draw) draw_sheet(page, below, said);
}

}  // namespace bastide::ui
