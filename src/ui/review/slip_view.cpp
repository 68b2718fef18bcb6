#include "ui/review/slip_view.hpp"

#include "rules/turn.hpp"
#include "ui/advice/advice_words.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {

namespace {

// Where the two tiles lie alike, the difference is where the figure move takes place, which may be far from them.
// Declining to deploy is shown where the other choice deploys. A choice between quarters has no cell.
std::optional<Cell> cell_to_show(const State& state, const ai::Choice& choice, const ai::Choice& other) {
    if (choice.then && choice.move == other.move)
        return spot_of(ai::before_scoring(state, {choice.move}), *choice.then).value_or(Spot{choice.move.cell}).cell;
    if (state.turn.step == Step::send || state.turn.step == Step::count) return std::nullopt;
    return (choice.move == Move::pass() ? other : choice).move.cell;
}

std::optional<Quarter> quarter_to_show(const State& state, Move move) {
    if (move.kind == MoveKind::send || move.kind == MoveKind::count) return move.quarter;
    return state.turn.step == Step::count ? std::optional(state.count) : std::nullopt;
}

// The middle of the City, where there is no cell.
Rect extent_to_show(std::optional<Cell> cell) {
    return extent_of(cell.value_or(Cell{})).joined(extent_of(cell.value_or(Cell{-1, 0})));
}

}  // namespace

SlipView::Pane::Pane(const Game& game, std::size_t moment, const ai::Hint& hint, const ai::Choice& other,
                     const char* heading, Rgba accent)
    : tableau(ai::before_scoring(game.state(moment), hint.choice), game.players()),
      cell(cell_to_show(game.state(moment), hint.choice, other)),
      quarter(quarter_to_show(game.state(moment), hint.choice.move)),
      title(say(heading, {{"figure", label_beside(game.state(moment), hint.choice, other)}})),
      reasons(reasons_of(game.state(moment), hint, game.players())),
      colour(accent) {}

SlipView::SlipView(const Game& game, const ai::Review::Slip& slip)
    : played_(game, slip.moment, slip.played, slip.better.choice, sentence("Played: {figure}"), palette::warning),
      better_(game, slip.moment, slip.better, slip.played.choice, sentence("Better: {figure}"), palette::go) {}

std::string SlipView::in_words() const {
    return as_sentences({played_.title, played_.reasons, better_.title, better_.reasons});
}

void SlipView::draw(Page& page, Rect rect) const {
    constexpr float gap = 16;
    const float width = rect.column(0, 2, gap).width;
    const float words =
        std::max({page.height_of(played_.reasons, type::note, width),
                  page.height_of(better_.reasons, type::note, width), 3 * page.line_height(type::note)});
    const float titles =
        std::max(page.height_of(played_.title, type::body, width), page.height_of(better_.title, type::body, width));
    for (const Pane* pane : {&played_, &better_}) {
        Rect column = rect.column(pane == &played_ ? 0 : 1, 2, gap);
        page.paragraph(column.cut_top(titles, 6), pane->title, type::body, mixed(pane->colour, palette::ink, 0.25F));
        page.paragraph(column.cut_bottom(words, 8), pane->reasons, type::note);
        draw_pane(page, column, *pane);
    }
}

// Both panes show the same part of the board if that leaves the tiles large enough, since it is easier to compare.
Grid SlipView::grid_for(const Pane& pane, Rect rect, float scale) const {
    constexpr float least_tile = 40;
    constexpr float most_tile = 76;
    const Rect whole = played_.tableau.bounds().joined(better_.tableau.bounds()).inset(-0.25F);
    for (Rect both : {whole, extent_to_show(played_.cell).joined(extent_to_show(better_.cell)).inset(-1.3F)})
        if (const Grid grid = fitted(both, rect, most_tile, scale); grid.tile_size >= least_tile) return grid;
    // Round a tile at the edge, it shows the board and not the bare table.
    constexpr float near_tile = 56;
    const Rect around = Rect::around(extent_to_show(pane.cell).centre(), std::min(whole.width, rect.width / near_tile),
                                     std::min(whole.height, rect.height / near_tile));
    return fitted(around.kept_in(whole), rect, near_tile, scale);
}

void SlipView::draw_pane(Page& page, Rect rect, const Pane& pane) const {
    const Grid grid = grid_for(pane, rect, page.scale());
    page.add(Box{.rect = rect, .fill = mixed(palette::night, palette::ink, 0.7F)});
    const Board& board = pane.tableau.state().board;
    if (page.is_read() && pane.cell && board.at(*pane.cell) != nullptr)
        page.read_also(rect, tile_in_words(board, *board.at(*pane.cell)), Role::image);
    page.add(Clip{rect});
    const auto frame = [&] {
        if (!pane.cell && !pane.quarter) return;
        const Rect shown = pane.cell ? grid.rect(*pane.cell) : quarter_rect(grid, board, *pane.quarter);
        draw_frame(page, shown, pane.colour);
        page.add(Box{.rect = shown.inset(-5), .radius = 6, .border = pane.colour, .border_width = 3});
    };
    draw_board(page, grid, pane.tableau, {.on_tiles = frame});
    page.add(Clip{});
    page.add(Box{.rect = rect.inset(-1), .radius = 3, .border = pane.colour, .border_width = 3});
}

}  // namespace bastide::ui
