#include "ui/advice/hint_card.hpp"

#include "ui/advice/advice_words.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/note.hpp"
#include "ui/table/question_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

std::string hint_id(std::size_t number) { return "hint " + std::to_string(number + 1); }

// Where on the board a hint is shown, if anywhere.
std::optional<Rect> extent_to_mark(const Draft& draft, const ai::Choice& choice) {
    if (choice.move.kind != MoveKind::place && draft.picking() == nullptr) return std::nullopt;
    const auto extent = extent_of(draft.base().board, target_of(draft.base(), choice.move));
    return draft.laid() && extent == extent_of(draft.laid()->cell) ? std::nullopt : extent;
}

void draw_rank(Page& page, Point centre, std::size_t number) {
    disc(page, centre, page.line_height(type::tag) + 9, number == 0 ? palette::go : palette::night, palette::cream, 2);
    page.stamp(centre, std::to_string(number + 1), {Face::bold, 14}, palette::white);
}

}  // namespace

void draw_suggested_tile(Page& page, const Grid& grid, const Tableau& tableau, const ai::Choice& choice,
                         float opacity) {
    const Tile tile = choice.move.laid();
    const Rect rect = grid.rect(tile.cell);
    page.add(Sprite{tableau.next_picture(tile.design, tile.rotation), rect, opacity, grid.zooming});
    const Move move = *choice.then;
    if (move.kind != MoveKind::figure || (move.through_portal && move.cell != tile.cell)) return;
    Sprite figure = figure_sprite(tableau.colour_of(tableau.state().turn.owner), move.figure,
                                  anchor_in(rect, tile, *layout_of(tile).find(move.segment)), figure_height(grid),
                                  pose_on(move.segment.kind, move.figure));
    figure.opacity = opacity;
    figure.passing = grid.zooming;
    page.add(figure);
}

bool HintCard::on(App& app, TableParts table, const TableEvent& event) {
    if (const auto* key = std::get_if<KeyPressed>(&event)) return on_key(app, table, *key);
    if (const auto* gesture = std::get_if<Gesture>(&event))
        return gesture->kind == Gesture::Kind::click && on_click(app, table, gesture->at);
    if (const auto* result = std::get_if<Input>(&event)) on_result(app, table, *result);
    if (is_any<HintWanted>(event))
        is_for_question_ = question_in(table.draft.base(), table.session.game().players()).has_value();
    const auto* settled = std::get_if<Settled>(&event);
    if (std::holds_alternative<HintWanted>(event) && !is_open())
        app.ask(FindHints{request_.renew(app), situation_of(app, table.session.game())});
    else if (is_any<HintWanted, GameChanged, TableClosed>(event) ||
             (settled != nullptr && !settled->allowed.disclosure.shows(Aid::hints)))
        close(app);
    return false;
}

void HintCard::describe(Aside& aside) const {
    aside.has_column |= is_open();
    if (!is_open() || !is_for_question_) return;
    aside.advice.emplace();
    for (const ai::Hint& hint : hints_)
        aside.advice->emplace_back(hint.choice.move, reasons_of(*state_, hint, players_));
}

void HintCard::close(App& app) {
    request_.stop(app);
    hints_.clear();
    scroll_ = 0;
}

void HintCard::on_result(App& app, TableParts table, const Input& result) {
    const auto* found = request_.take<HintsFound>(result);
    if (found == nullptr) return;
    hints_ = *found->hints;
    state_ = table.session.game().state();
    players_ = table.session.game().players();
    if (is_for_question_) return;
    table.board.camera().follow(app, table.board.whole());
    if (const auto extent = extent_to_mark(table.draft, hints_.front().choice);
        extent && !table.board.camera().shows(*extent))
        table.board.camera().reveal(app, *extent);
}

void HintCard::try_hint(App& app, TableParts table, std::size_t number) const {
    table.draft.propose(hints_[number].choice.moves());
    if (const auto extent = extent_to_mark(table.draft, hints_[number].choice))
        table.board.camera().reveal(app, *extent);
}

bool HintCard::on_key(App& app, TableParts table, const KeyPressed& key) {
    if (!is_open() || table.draft.laid()) return false;
    if (key.key == Key::escape) {
        close(app);
        return true;
    }
    for (std::size_t number = 0; number < hints_.size(); ++number) {
        if (!key.is(static_cast<char>('1' + number))) continue;
        try_hint(app, table, number);
        return true;
    }
    return false;
}

bool HintCard::on_click(App& app, TableParts table, Point at) {
    const Cell cell = cell_at(table.board.grid(app.now()), at);
    if (table.draft.laid() && table.draft.laid()->cell == cell) return false;
    for (std::size_t number = 0; number < hints_.size(); ++number) {
        if (!hints_[number].choice.then || hints_[number].choice.move.cell != cell) continue;
        try_hint(app, table, number);
        return true;
    }
    return false;
}

std::string HintCard::in_words(const Draft& draft, std::size_t number) const {
    const ai::Choice& choice = hints_[number].choice;
    std::vector<std::string> parts{say("Hint {number}", {{"number", number + 1}})};
    const Board& board = draft.base().board;
    if (choice.move.kind == MoveKind::place) parts.push_back(tile_in_words(board, choice.move.laid()));
    if (choice.move.kind == MoveKind::dragon) parts.push_back(tile_in_words(board, *board.at(choice.move.cell)));
    parts.insert(parts.end(), {figure_label(draft.base(), choice), reasons_of(*state_, hints_[number], players_)});
    return as_sentences(parts);
}

void HintCard::add_news(const App& /*app*/, const Draft& draft, News& news) const {
    for (std::size_t number = 0; number < hints_.size(); ++number) news.push_back(in_words(draft, number));
}

void HintCard::mark(Page& page, TableParts table, const Grid& grid) {
    if (is_for_question_) return;
    const std::optional<Tile> laid = table.draft.laid();
    for (std::size_t number = 0; number < hints_.size(); ++number) {
        const ai::Choice& choice = hints_[number].choice;
        const auto extent = extent_to_mark(table.draft, choice);
        if (!extent) continue;
        const bool is_lit = page.attention().hovered == hint_id(number) || (!laid && number == 0);
        if (choice.then) draw_suggested_tile(page, grid, table.board.tableau(), choice, is_lit || !laid ? 1 : 0.45F);
        if (is_lit || !laid) draw_frame(page, rect_of(grid, *extent), number == 0 ? palette::go : palette::gold);
    }
    // Over all the tiles, since one may lie beside another.
    for (std::size_t number = 0; number < hints_.size(); ++number)
        if (const auto extent = extent_to_mark(table.draft, hints_[number].choice))
            draw_rank(page, rect_of(grid, *extent).corner() + Point{4, 4}, number);
}

void HintCard::lay_out(Page& page, TableParts table, Rect& column) {
    if (!is_open() || is_for_question_) return;
    Views rows{label(say("Looking for the best moves…"), type::aside, palette::quiet).when(hints_.empty())};
    for (std::size_t number = 0; number < hints_.size(); ++number) rows.push_back(row_for(page, table, number));
    const View heading =
        row({label(say("Hints"), type::heading, palette::title).grows(),
             button("close hints", "", [this](App& app) { close(app); },
                    {.icon = art::Icon::cross, .tip = say("Put the hints away (H)"), .focusable = false})});
    draw_sheet(page, column, ui::column({heading, scrolling(ui::column(std::move(rows)), scroll_)}).padded(14, 14));
}

View HintCard::row_for(const Page& page, TableParts table, std::size_t number) {
    const ai::Hint& hint = hints_[number];
    const bool is_tried = table.draft.moves() == hint.choice.moves();
    const View rank = drawn({28, 26}, [number](Page& on, Rect rect) { draw_rank(on, rect.centre(), number); });
    return option(
        {.id = hint_id(number),
         .press = [this, table, number](App& app) { try_hint(app, table, number); },
         .focusable = false,
         .item = {.role = Role::choice, .name = page.is_read() ? in_words(table.draft, number) : "", .on = is_tried}},
        column({row({rank, label(figure_label(table.draft.base(), hint.choice), type::body, palette::title).grows()}),
                paragraph(reasons_of(*state_, hint, players_), type::note)},
               4)
            .padded(10, 10));
}

}  // namespace bastide::ui
