#include "ui/advice/hint_card.hpp"

#include "ui/advice/advice_words.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/table/draft.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float hint_padding = 10;
constexpr float hint_gap = 8;
constexpr float hint_heading = 30;

std::string hint_id(std::size_t number) { return "hint " + std::to_string(number + 1); }

// Where on the board a hint is shown, if anywhere.
std::optional<Cell> cell_to_mark(const ai::Choice& choice) {
    const MoveKind kind = choice.move.kind;
    return kind == MoveKind::place || kind == MoveKind::dragon ? std::optional(choice.move.cell) : std::nullopt;
}

void draw_rank(Page& page, Point centre, std::size_t number) {
    const float side = page.line_height(type::tag) + 9;
    page.add(Box{.rect = Rect::around(centre, side),
                 .radius = side / 2,
                 .fill = number == 0 ? palette::go : palette::night,
                 .border = palette::cream,
                 .border_width = 2});
    page.stamp(centre, std::to_string(number + 1), {Face::bold, 14}, palette::white);
}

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

}  // namespace

void HintCard::open(App& app, const Game& game) { app.ask(FindHints{request_.renew(app), situation_of(app, game)}); }

void HintCard::close(App& app) {
    request_.stop(app);
    hints_.clear();
    reasons_.clear();
    scroll_ = 0;
}

void HintCard::word_reasons(const Game& game) {
    reasons_.clear();
    for (const ai::Hint& hint : hints_) reasons_.push_back(reasons_of(hint, game.players()));
}

void HintCard::on_result(App& app, TableParts table, const Input& result) {
    const auto* found = request_.take<HintsFound>(result);
    if (found == nullptr) return;
    hints_ = *found->hints;
    word_reasons(table.session.game());
    table.board.camera().follow(app, table.board.whole());
    if (const auto cell = cell_to_mark(hints_.front().choice); cell && !table.board.camera().shows(extent_of(*cell)))
        table.board.camera().reveal(app, extent_of(*cell));
}

void HintCard::try_hint(App& app, TableParts table, std::size_t number) const {
    const ai::Choice& choice = hints_[number].choice;
    if (const auto cell = cell_to_mark(choice)) {
        table.draft.propose(choice.moves());
        table.board.camera().reveal(app, extent_of(*cell));
    } else if (table.draft.laid()) {
        table.draft.choose(choice.move);
    }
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

bool HintCard::on_gesture(App& app, TableParts table, const Gesture& gesture) {
    if (gesture.kind != Gesture::Kind::click) return false;
    const Cell cell = cell_at(table.board.grid(app.now()), gesture.at);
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
    parts.insert(parts.end(), {figure_label(choice), reasons_[number]});
    return as_sentences(parts);
}

void HintCard::add_news(const Draft& draft, News& news) const {
    for (std::size_t number = 0; number < hints_.size(); ++number) news.push_back(in_words(draft, number));
}

float HintCard::width(const Page& page) const { return !is_open() ? 0 : page.presenting() ? 330 : 280; }

void HintCard::mark(Page& page, TableParts table, const Grid& grid) const {
    const std::optional<Tile>& laid = table.draft.laid();
    for (std::size_t number = 0; number < hints_.size(); ++number) {
        const ai::Choice& choice = hints_[number].choice;
        const std::optional<Cell> cell = cell_to_mark(choice);
        if (!cell || (laid && laid->cell == *cell)) continue;
        const bool is_lit = page.attention().hovered == hint_id(number) || (!laid && number == 0);
        if (choice.then) draw_suggested_tile(page, grid, table.board.tableau(), choice, is_lit || !laid ? 1 : 0.45F);
        if (is_lit || !laid) draw_frame(page, grid.rect(*cell), number == 0 ? palette::go : palette::gold);
    }
    // Over all the tiles, since one may lie beside another.
    for (std::size_t number = 0; number < hints_.size(); ++number)
        if (const auto cell = cell_to_mark(hints_[number].choice); cell && !(laid && laid->cell == *cell))
            draw_rank(page, grid.rect(*cell).corner() + Point{4, 4}, number);
}

float HintCard::row_height(const Page& page, std::size_t number, float width) const {
    return hint_heading + page.height_of(reasons_[number], type::note, width - 2 * hint_padding) + 2 * hint_padding;
}

void HintCard::lay_out(Page& page, TableParts table, Rect column) {
    if (!is_open()) return;
    constexpr float margin = 14;
    constexpr float head = 38;
    const float row_width = column.width - 2 * margin;
    float content = hints_.empty() ? 36 : -hint_gap;
    for (std::size_t number = 0; number < hints_.size(); ++number)
        content += row_height(page, number, row_width) + hint_gap;
    column.height = std::min(column.height, content + head + hint_gap + 2 * margin);
    sheet(page, column);

    Rect inside = column.inset(margin);
    Rect heading = inside.cut_top(head, hint_gap);
    button(page, "close hints", heading.cut_right(head), "", [this](App& app) { close(app); },
           {.icon = art::Icon::cross, .tip = say("Put the hints away (H)"), .focusable = false});
    page.label(heading, say("Hints"), type::heading, palette::title);
    if (hints_.empty()) {
        page.label(inside, say("Looking for the best moves…"), type::aside, palette::quiet);
        return;
    }
    Rect rows = page.begin_scroll(inside, content, scroll_);
    for (std::size_t number = 0; number < hints_.size(); ++number)
        lay_out_row(page, table, number, rows.cut_top(row_height(page, number, row_width), hint_gap));
    page.end_scroll();
}

void HintCard::lay_out_row(Page& page, TableParts table, std::size_t number, Rect row) {
    const ai::Choice& choice = hints_[number].choice;
    const bool is_tried = table.draft.laid() && table.draft.moves() == choice.moves();
    const Look look = page.control(
        {.id = hint_id(number),
         .rect = row,
         .press = [this, table, number](App& app) { try_hint(app, table, number); },
         .focusable = false,
         .item = {.role = Role::choice, .name = page.is_read() ? in_words(table.draft, number) : "", .on = is_tried}});
    page.add(Box{.rect = row,
                 .radius = 8,
                 .fill = look.hovered || is_tried ? palette::white : palette::cream,
                 .border = is_tried ? palette::go : palette::rule.faded(look.hovered ? 1 : 0.55F),
                 .border_width = is_tried ? 2.5F : 1});
    Rect inside = row.inset(hint_padding);
    Rect heading = inside.cut_top(hint_heading - 4, 4);
    draw_rank(page, heading.cut_left(28, 8).centre(), number);
    page.label(heading, figure_label(choice), type::body, palette::title);
    page.paragraph(inside, reasons_[number], type::note);
}

}  // namespace bastide::ui
