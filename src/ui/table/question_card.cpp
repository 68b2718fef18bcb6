#include "ui/table/question_card.hpp"

#include "rules/survey.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/table/note.hpp"
#include "ui/table/spots.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float question_margin = 14;
constexpr float answer_gap = 5;
constexpr std::size_t most_letters = 7;  // H is the hint's key

std::optional<Move> considered(const Page& page, const Draft& draft) {
    const auto pointed = pointed_move(page);
    return pointed && std::ranges::count(draft.picking()->offers, *pointed) > 0 ? pointed
                                                                                : draft.picking()->highlighted;
}

void draw_letter(Page& page, Point centre, const std::string& letter, Colour colour) {
    pill(page, centre, letter, {Face::bold, 14}, art::rgba_of(colour), ink_on(colour));
}

// A field may reach across the table, so it is pointed out near its middle, on a tile with no figure if it has one.
Target heart_of(const State& state, const Target& target) {
    const auto* spot = std::get_if<Spot>(&target);
    if (spot == nullptr || !state.turn.at_end) return target;
    const Feature field = survey(state, state.board.feature_at(*spot));
    const Point middle = extent_of(field.tiles).centre();
    return std::ranges::min(field.segments, {}, [&](Spot part) {
        const auto is_there = [&](const PlacedFigure& figure) {
            return state.board.tile_of(figure.node).cell == part.cell;
        };
        return std::pair(std::ranges::any_of(state.figures, is_there),
                         (extent_of(part.cell).centre() - middle).length());
    });
}

// A quarter's goes on its outer corner, clear of those who wait there, and a feature's clear of its figure.
Point letter_place(const Grid& grid, const Board& board, const Target& target) {
    if (const auto* spot = std::get_if<Spot>(&target)) {
        const bool is_field = board.features().kind(board.feature_at(*spot)) == SegmentKind::field;
        return anchor_of(grid, board, *spot) + Point{0.9F, -0.9F} * (is_field ? 0 : figure_height(grid));
    }
    const Rect own = rect_of(grid, *extent_of(board, target)).inset(-4);
    Rect all = own;
    for (Quarter quarter : all_quarters) all = all.joined(quarter_rect(grid, board, quarter));
    return {own.centre().x < all.centre().x ? own.x : own.right(),
            own.centre().y < all.centre().y ? own.y : own.bottom()};
}

}  // namespace

QuestionCard::QuestionCard(QuestionWords words, const Draft& draft, std::span<const Player> players, bool with_points)
    : words_(std::move(words)),
      colour_(players[index(draft.base().turn.to_move)].colour),
      extent_(extent_of(draft.base().board.last().cell)) {
    const State& state = draft.base();
    std::size_t letters = 0;
    for (Move move : draft.picking()->offers) {
        Answer answer{{move},
                      heart_of(state, target_of(state, move)),
                      "",
                      answer_label(state, players, move),
                      answer_note(state, players, move, with_points)};
        const auto twin = std::ranges::find(answers_, answer.target, &Answer::target);
        const auto* quarter = std::get_if<Quarter>(&answer.target);
        if (twin != answers_.end() && quarter != nullptr) {
            twin->moves.push_back(move);
            continue;
        }
        // Every field is on offer at the end, and most would change nothing, or do just what another does.
        const bool is_repeat = std::ranges::any_of(
            answers_, [&](const Answer& other) { return other.label == answer.label && other.note == answer.note; });
        answer.matters = !state.turn.at_end || move.kind == MoveKind::pass ||
                         (with_points && !is_repeat && gains_from(state, move) != Scores{});
        if (const auto extent = extent_of(state.board, answer.target); extent && answer.matters) {
            extent_ = extent_.joined(*extent);
            if (twin != answers_.end())
                answer.letter = twin->letter;
            else if (letters < most_letters)
                answer.letter = letter_for(quarter != nullptr ? index(*quarter) : letters++);
        }
        answers_.push_back(std::move(answer));
    }
    if (state.rules.has(Expansion::count))
        for (Quarter quarter : all_quarters) extent_ = extent_.joined(*extent_of(state.board, quarter));
}

std::optional<Move> QuestionCard::offer_for(const KeyPressed& key) const {
    for (const Answer& answer : answers_)
        if (!answer.letter.empty() && key.is(static_cast<char>(answer.letter.front() - 'A' + 'a')))
            return answer.moves.front();
    return std::nullopt;
}

void QuestionCard::advise(const Aside& aside) {
    awaits_advice_ = aside.advice && aside.advice->empty();
    for (Answer& answer : answers_) {
        const std::size_t before = std::exchange(answer.rank, 0);
        for (std::size_t rank = aside.advice ? aside.advice->size() : 0; rank > 0; --rank) {
            const auto& [move, reasons] = (*aside.advice)[rank - 1];
            if (std::ranges::count(answer.moves, move) == 0) continue;
            answer.rank = rank;
            answer.reasons = as_sentences({move == answer.moves.front() ? "" : label_of(move), reasons});
        }
        if (answer.rank != before) scroll_ = 0;
    }
}

std::vector<const QuestionCard::Answer*> QuestionCard::listed(const Page& page, const Draft& draft) const {
    std::vector<const Answer*> rows;
    for (const Answer& answer : answers_)
        if (answer.matters || answer.rank > 0 || page.is_read() || answer.moves.front() == draft.picking()->highlighted)
            rows.push_back(&answer);
    std::ranges::stable_sort(rows, {}, [](const Answer* row) { return std::pair(row->rank == 0, row->rank); });
    return rows;
}

void QuestionCard::scroll_to(const Page& page, const Draft& draft) {
    float top = 0;
    for (const Answer* answer : listed(page, draft)) {
        if (std::ranges::count(answer->moves, draft.picking()->highlighted) > 0) scroll_ = std::max(0.F, top - 20);
        top += row_for(*answer, draft, nullptr, false).height(page, page.sizes().column - 2 * question_margin) +
               answer_gap;
    }
}

void QuestionCard::outline(Page& page, const Grid& grid, const Draft& draft) const {
    const Board& board = draft.base().board;
    for (const Answer& answer : answers_) {
        const bool is_lit = std::ranges::count(answer.moves, considered(page, draft)) > 0;
        const Rgba rim = is_lit ? art::rgba_of(colour_) : palette::cream;
        if (const auto* spot = std::get_if<Spot>(&answer.target)) {
            if (is_lit || !draft.base().turn.at_end) outline_feature(page, grid, board, *spot, rim);
        } else if (const auto extent = extent_of(board, answer.target)) {
            page.add(Box{rect_of(grid, *extent), 8, palette::cream.faded(is_lit ? 0.4F : 0), std::nullopt, rim,
                         is_lit ? 4 : 2.5F});
        }
    }
}

View QuestionCard::row_for(const Answer& answer, const Draft& draft, TurnInput* input, bool is_brief) const {
    const auto control = [&](Move move, std::string name) {
        const auto spot = spot_of(draft.base(), move);
        return Control{
            .id = spot_id(move),
            .press = [input, move](App& app) { input->pick(app, move); },
            .focusable = false,
            .on_focus = [input, move](App&) { input->draft.propose(move); },
            .item = {.role = Role::choice,
                     .name = as_sentences({std::move(name), answer.note, answer.rank > 0 ? answer.reasons : ""}),
                     .description = spot ? whereabouts(draft.base().board, spot->cell) : "",
                     .on = move == draft.picking()->highlighted}};
    };
    const auto letter = [this, text = answer.letter](Page& page, Rect rect) {
        draw_letter(page, rect.centre(), text, colour_);
    };
    const std::string hint =
        answer.rank > 0 ? labelled(say("Hint {number}", {{"number", answer.rank}}), answer.reasons) : "";
    View words =
        column({paragraph(answer.label, type::body, palette::title),
                paragraph(answer.note, type::small).when(!is_brief), paragraph(hint, type::small, palette::go)},
               0);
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

void QuestionCard::mark(Page& page, const BoardView& board, TurnInput& input, std::vector<Obstacle>& taken) const {
    const Board& table = input.draft.base().board;
    std::string drawn_letters;
    for (const Answer& answer : answers_) {
        if (answer.letter.empty() || drawn_letters.find(answer.letter) != std::string::npos) continue;
        drawn_letters += answer.letter;
        taken.push_back({rect_of(board.camera().final_grid(), *extent_of(table, answer.target)), vital});
        // It may lie over another feature, and a click on it must still mean its own.
        const Point place = letter_place(board.grid(page.now()), table, answer.target);
        const Rect rect = Rect::around(place, 30);
        const Move move = answer.moves.front();
        if (board.camera().area().contains(rect) && page.control_at(rect.centre()) == nullptr)
            page.control({.id = spot_id(move) + ' ',
                          .rect = rect,
                          .press = [&input, move](App& app) { input.pick(app, move); },
                          .focusable = false,
                          .pointer_only = true});
        draw_letter(page, place, answer.letter, colour_);
    }
}

View QuestionCard::list_view(const Page& page, TurnInput& input, bool is_in_lesson) {
    const Draft& draft = input.draft;
    Views rows;
    View declining;
    for (const Answer* answer : listed(page, draft)) {
        View row = row_for(*answer, draft, &input, is_in_lesson && is_any<Quarter>(answer->target));
        (answer->moves.front() == Move::pass() ? declining : rows.emplace_back()) = std::move(row);
    }
    if (std::ranges::count(answers_, false, &Answer::matters) > 0)
        rows.push_back(paragraph(say("Any field can be picked on the board."), type::aside, palette::quiet));
    return column({row({meeple_view(colour_, 24), paragraph(words_.heading, type::name, palette::title).grows()}),
                   paragraph(awaits_advice_ ? say("Looking for the best moves…") : words_.why, type::small)
                       .when(!page.presenting() && !is_in_lesson),
                   scrolling(column(std::move(rows), answer_gap), scroll_), declining},
                  6);
}

void QuestionCard::lay_out(Page& page, Rect& room, const BoardView& board, TurnInput& input) {
    const Draft& draft = input.draft;
    const View card = list_view(page, input, room.y > board.camera().area().y).padded(question_margin, 12);
    if (room.height < (page.presenting() ? 345.F : 230.F)) {
        const float width = page.sizes().column;
        const Size size{width, std::min(card.height(page, width), board.camera().area().height)};
        room = board.place_for(size, rect_of(board.camera().final_grid(), extent_), {});
    }
    draw_sheet(page, room, card);
    const auto highlighted = draft.picking()->highlighted;
    page.walk_with_tab(highlighted ? spot_id(*highlighted) : "");
}

}  // namespace bastide::ui
