#include "ui/marking/question_panel.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/table/note.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

void QuestionPanel::show(const Assignment& assignment, const ClassTable& table, TablePlace place) {
    if (place.question != place_.question) scroll_ = 0;
    assignment_ = &assignment;
    table_ = &table;
    place_ = place;
    const auto answer = [question = asked()](const Attempt& attempt, Marked mark) {
        return Answer{attempt, mark, question.slip_behind(attempt)};
    };
    answers_ = {answer(asked().right_attempt(), Marked::right), answer(tally().commonest_wrong, Marked::wrong)};
    if (place.pupil) {
        const PupilRow& pupil = table.pupils[*place.pupil];
        answers_[index(Card::pupil)] = answer(pupil.attempts[place.question], pupil.marks[place.question]);
    }
    picture(place.pupil ? Card::pupil : tally().wrong > 0 ? Card::commonest : Card::right);
}

void QuestionPanel::picture(Card card) {
    pictured_ = card;
    const auto* played = std::get_if<Played>(&answers_[index(card)].attempt);
    tableau_.emplace(played != nullptr ? before_scoring(asked().state(), played->moves) : asked().state(),
                     asked().players());
}

void QuestionPanel::draw_table(Page& page, Rect rect) const {
    constexpr float most_tile = 96;
    if (has_wide_gaps(tableau_->state().board)) return draw_fitted(page, rect, *tableau_, most_tile);
    const Asked question = asked();
    const std::span<const Cell> stars =
        question.step() != nullptr ? std::span(question.step()->marks) : std::span<const Cell>();
    const auto cell_of = [](const Answer& answer) {
        const auto* played = std::get_if<Played>(&answer.attempt);
        return played != nullptr && played->moves[0].kind == MoveKind::place ? std::optional(played->moves[0].cell)
                                                                             : std::nullopt;
    };
    // With room for every answer, so that the table holds still from one to the next.
    Rect extent = stars.empty() ? tableau_->bounds() : tableau_->bounds().joined(extent_of(stars));
    for (const Answer& answer : answers_)
        if (const auto cell = cell_of(answer)) extent = extent.joined(extent_of(*cell));
    const Grid grid = fitted(extent, rect, most_tile, page.scale());
    const Answer& shown = answers_[index(pictured_)];
    const auto mark = [&] {
        if (question.quiz() != nullptr) draw_story(page, grid, *question.quiz());
        for (const Cell star : stars)
            if (star != cell_of(shown)) draw_star(page, grid.rect(star));
        if (const auto cell = cell_of(shown))
            draw_frame(page, grid.rect(*cell), shown.mark == Marked::right ? palette::go : palette::warning);
    };
    draw_board(page, grid, *tableau_, {.under_figures = mark});
}

View QuestionPanel::card_view(Card card, const std::string& heading, View tool) {
    const Answer& answer = answers_[index(card)];
    const std::string words = asked().words_for(answer.attempt);
    // A pupil's card stays in sight below the rest, so it has no room for the slip.
    const std::string slip =
        card == Card::pupil || answer.slip.empty() ? "" : say("“{words}”", {{"words", answer.slip}});
    const View sign =
        drawn({22, 22}, [mark = answer.mark](Page& page, Rect rect) { draw_marked(page, rect.cut_top(22), mark); });
    View face = row({sign, column({paragraph(heading, {Face::bold, 13}, palette::quiet), paragraph(words, type::small),
                                   paragraph(slip, {Face::italic, 16}, palette::quiet)},
                                  1)
                               .grows()})
                    .padded(8, 5);
    if (!asked().is_task() || is_any<NoAnswer>(answer.attempt)) {
        face =
            std::move(face).on({.radius = 7, .fill = palette::cream.faded(0.8F), .border = palette::rule.faded(0.4F)});
    } else {
        if (card == pictured_) face = std::move(face).on({.radius = 7, .border = palette::title, .border_width = 2});
        face = button({.id = "answer " + std::to_string(index(card)),
                       .press = [this, card](App&) { picture(card); },
                       .item = {.role = Role::choice,
                                .name = as_sentences({labelled(heading, words), slip}),
                                .on = card == pictured_}},
                      std::move(face));
    }
    return row({std::move(face).grows(), std::move(tool).middle()}, 6);
}

View QuestionPanel::view(const Action& remove) {
    const View hardest = label(say("The hardest"), {Face::bold, 13}, palette::white, Align::centre)
                             .padded(10, 3)
                             .on({.radius = 12, .fill = palette::warning})
                             .middle()
                             .when(table_->hardest == place_.question);
    const View head =
        row({label(say("Question {number}", {{"number", place_.question + 1}}), type::name, palette::title), spring(),
             hardest});
    const View board = View{[this](Page& page, Rect rect) { draw_table(page, rect.inset(8)); }}
                           .on({.radius = 6, .fill = art::rgb(0x3E2718)})
                           .read_as("");
    const int count = tally().commonest_count;
    const std::string commonest =
        count == 1 && tally().wrong > 1
            ? say("One of {count} different wrong answers", {{"count", tally().wrong}})
            : say_count("Commonest wrong answer: {count} pupil", "Commonest wrong answer: {count} pupils", count);
    const View words = column({paragraph(asked().wording(), type::small), card_view(Card::right, say("Right answer")),
                               count > 0 ? card_view(Card::commonest, commonest) : View()},
                              6);
    View own;
    if (place_.pupil) {
        const std::string& name = table_->pupils[*place_.pupil].name;
        own = card_view(Card::pupil, isolated(name),
                        button("remove", "", remove,
                               {.tone = Tone::danger,
                                .icon = art::Icon::bin,
                                .tip = say("Remove the hand-in of {name}", {{"name", name}})})
                            .wide(36));
    }
    // The picture has what the words leave, within bounds; past those the words scroll.
    return {[=, this](Page& page, Rect rect) {
        const View rest = column({scrolling(words, scroll_), own}, 6);
        head.draw(page, rect.cut_top(28, 4));
        const float spare = rect.height - rest.height(page, rect.width) - 8;
        board.draw(page, rect.cut_top(std::floor(std::clamp(spare, rect.height * 0.28F, rect.height * 0.62F)), 8));
        rest.draw(page, rect);
    }};
}

}  // namespace bastide::ui
