#include "ui/table/question_card.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/note.hpp"
#include "ui/table/spots.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float question_margin = 14;
constexpr float answer_gap = 5;
constexpr std::size_t most_letters = 6;

std::optional<Move> considered(const Page& page, const Draft& draft) {
    const auto pointed = pointed_move(page);
    return pointed && std::ranges::count(draft.picking()->offers, *pointed) > 0 ? pointed
                                                                                : draft.picking()->highlighted;
}

void draw_letter(Page& page, Point centre, const std::string& letter, Colour colour) {
    pill(page, centre, letter, {Face::bold, 14}, art::rgba_of(colour), ink_on(colour));
}

}  // namespace

QuestionCard::QuestionCard(QuestionWords words, const Draft& draft, std::span<const Player> players, bool with_points)
    : words_(std::move(words)), colour_(players[index(draft.base().turn.to_move)].colour) {
    const State& state = draft.base();
    std::optional<Rect> marked;
    std::size_t letters = 0;
    for (Move move : draft.picking()->offers) {
        Answer answer{{move},
                      target_of(state, move),
                      "",
                      answer_label(state, players, move),
                      answer_note(state, players, move, with_points)};
        const auto twin = std::ranges::find(answers_, answer.target, &Answer::target);
        if (move.kind == MoveKind::pass) {
            declining_ = std::move(answer);
        } else if (twin != answers_.end() && is_any<Quarter>(answer.target)) {
            twin->moves.push_back(move);
        } else {
            answer.letter = twin != answers_.end() ? twin->letter : letter_for(letters++);
            // Every field is on offer at the end. So many letters would bury the board, so the best get them.
            answer.is_marked =
                !state.turn.at_end || (with_points && letters <= most_letters && gains_from(state, move) != Scores{});
            const auto extent = extent_of(state.board, answer.target);
            answer.is_marked = answer.is_marked && extent;
            if (answer.is_marked) marked = marked.value_or(*extent).joined(*extent);
            answers_.push_back(std::move(answer));
        }
    }
    extent_ = marked.value_or(extent_of(state.board.last().cell));
}

void QuestionCard::scroll_to(const Page& page, const Draft& draft) {
    float top = 0;
    for (const Answer& answer : answers_) {
        if (std::ranges::count(answer.moves, draft.picking()->highlighted) > 0) scroll_ = std::max(0.F, top - 40);
        top += row_for(answer, draft, nullptr).height(page, page.sizes().column - 2 * question_margin) + answer_gap;
    }
}

void QuestionCard::outline(Page& page, const Grid& grid, const Draft& draft) const {
    const Board& board = draft.base().board;
    for (const Answer& answer : answers_) {
        if (is_any<OffMap>(answer.target)) continue;
        const bool is_lit = std::ranges::count(answer.moves, considered(page, draft)) > 0;
        if (const auto* spot = std::get_if<Spot>(&answer.target)) {
            if (is_lit || !draft.base().turn.at_end)
                outline_feature(page, grid, board, *spot, is_lit ? art::rgba_of(colour_) : palette::cream);
            continue;
        }
        page.add(Box{.rect = rect_of(grid, *extent_of(board, answer.target)),
                     .radius = 8,
                     .fill = palette::cream.faded(is_lit ? 0.4F : 0),
                     .border = is_lit ? art::rgba_of(colour_) : palette::cream,
                     .border_width = is_lit ? 4 : 2.5F});
    }
}

Point QuestionCard::place_of(const Grid& grid, const Board& board, const Answer& answer) {
    const auto* spot = std::get_if<Spot>(&answer.target);
    if (spot == nullptr) return rect_of(grid, *extent_of(board, answer.target)).corner() + Point{6, 6};
    return anchor_of(grid, board, *spot) + Point{0.8F, -0.8F} * figure_height(grid);  // clear of a figure there
}

View QuestionCard::row_for(const Answer& answer, const Draft& draft, TurnInput* input) const {
    const auto control = [&](Move move, std::string name) {
        const auto spot = spot_of(draft.base(), move);
        return Control{.id = spot_id(move),
                       .press = [input, move](App& app) { input->pick(app, move); },
                       .focusable = false,
                       .on_focus = [input, move](App&) { input->draft.propose(move); },
                       .item = {.role = Role::choice,
                                .name = as_sentences({std::move(name), answer.note}),
                                .description = spot ? whereabouts(draft.base().board, spot->cell) : "",
                                .on = move == draft.picking()->highlighted}};
    };
    const auto letter = [this, text = answer.letter](Page& page, Rect rect) {
        draw_letter(page, rect.centre(), text, colour_);
    };
    View words = column({paragraph(answer.label, type::body, palette::title), paragraph(answer.note, type::small)}, 0);
    Views parts{
        option(control(answer.moves.front(), answer.label),
               row({drawn({26, 26}, letter).when(!answer.letter.empty()), std::move(words).grows()}).padded(8, 6))
            .grows()};
    for (Move move : std::span(answer.moves).subspan(1)) {
        Control other = control(move, label_of(move));
        other.tip = label_of(move);
        parts.push_back(option(std::move(other), drawn({40, 0}, [this, move](Page& page, Rect rect) {
                                   page.add(figure_sprite(colour_, move.figure, rect.centre(), 22));
                               })));
    }
    return row(std::move(parts), 4);
}

void QuestionCard::mark(Page& page, const BoardView& board, const Draft& draft, std::vector<Obstacle>& taken) const {
    for (const Answer& answer : answers_) {
        if (is_any<OffMap>(answer.target)) continue;
        if (answer.is_marked)
            taken.push_back({rect_of(board.camera().final_grid(), *extent_of(draft.base().board, answer.target)), 30});
        if (answer.is_marked || std::ranges::count(answer.moves, considered(page, draft)) > 0)
            draw_letter(page, place_of(board.grid(page.now()), draft.base().board, answer), answer.letter, colour_);
    }
}

void QuestionCard::lay_out(Page& page, Rect room, const BoardView& board, TurnInput& input) {
    constexpr float least_height = 230;
    const Draft& draft = input.draft;
    const bool shares_column = room.y > board.camera().area().y;
    Views rows;
    for (const Answer& answer : answers_) rows.push_back(row_for(answer, draft, &input));
    const View card =
        column({row({meeple_view(colour_, 24), paragraph(words_.heading, type::name, palette::title).grows()}),
                paragraph(words_.why, type::small).when(!page.presenting() && !shares_column),
                scrolling(column(std::move(rows), answer_gap), scroll_),
                declining_ ? row_for(*declining_, draft, &input) : View()},
               6)
            .padded(question_margin, 12);
    if (room.height < least_height * (page.presenting() ? 1.5F : 1)) {
        const float width = page.sizes().column;
        const Size size{width, std::min(card.height(page, width), board.camera().area().height)};
        room = board.place_for(size, rect_of(board.camera().final_grid(), extent_), {});
    }
    draw_sheet(page, room, card);
    const auto highlighted = draft.picking()->highlighted;
    page.walk_with_tab(highlighted ? spot_id(*highlighted) : "");
}

}  // namespace bastide::ui
