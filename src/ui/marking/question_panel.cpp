#include "ui/marking/question_panel.hpp"

#include "rules/turn.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/islands.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/table/note.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

Marked QuestionPanel::Card::mark() const {
    if (is_any<NoAnswer>(answer.attempt)) return Marked::blank;
    return answer.mark();
}

void QuestionPanel::show(const Assignment& assignment, const ClassTable& table, TablePlace place) {
    if (place.question != place_.question) scroll_ = 0;
    // An answer stays chosen when it is marked anew, so that the same button undoes that.
    const bool stays = place == place_ && !cards_.empty() && (!place.pupil || pictured_ + 1 < cards_.size());
    const Attempt before = stays ? cards_[pictured_].answer.attempt : Attempt();
    assignment_ = &assignment;
    table_ = &table;
    place_ = place;
    deal_cards();
    auto chosen = std::ranges::find_if(
        cards_, [&](const Card& card) { return stays && !card.answer.is_right && card.answer.attempt == before; });
    if (chosen == cards_.end())
        chosen = place.pupil ? cards_.end() - 1 : std::ranges::find(cards_, Marked::wrong, &Card::mark);
    picture(chosen == cards_.end() ? 0 : static_cast<std::size_t>(chosen - cards_.begin()));
}

void QuestionPanel::add_card(const GivenAnswer& answer, std::string heading, std::string remark) {
    if (answer.count > 0) heading = labelled(heading, say_count("{count} pupil", "{count} pupils", answer.count));
    cards_.push_back({answer, std::move(heading), asked().words_for(answer.attempt), std::move(remark)});
}

void QuestionPanel::deal_cards() {
    constexpr std::size_t most_listed_moves = 8;
    const Asked question = asked();
    const std::vector<GivenAnswer>& given = table_->questions[place_.question].answers;
    const auto as_given = [&](const Attempt& attempt) {
        const auto same =
            std::ranges::find_if(given, [&](const GivenAnswer& one) { return question.is_same(one.attempt, attempt); });
        return same != given.end() ? *same : GivenAnswer{attempt, 0, true};
    };
    const std::vector<Played> right_moves = question.right_moves();
    std::vector<std::string> spaces;
    right_spaces_.clear();
    for (const Played& move : right_moves)
        if (const auto cells = spaces_in(move); !cells.empty() && std::ranges::count(right_spaces_, cells[0]) == 0) {
            right_spaces_.push_back(cells[0]);
            spaces.push_back(question.name_of_space(cells[0]));
        }
    std::ranges::sort(spaces);

    cards_.clear();
    const GivenAnswer solution = as_given(question.right_attempt());
    add_card(solution,
             right_moves.size() > 1 ? say("One of {count} right moves", {{"count", right_moves.size()}})
                                    : say("Right answer"),
             spaces.size() > 1 ? labelled(say("Spaces with a right move"), joined(spaces)) : "");
    for (const GivenAnswer& answer : given) {
        if (answer.is_right) continue;
        const std::string slip = answer.is_allowed ? "" : question.slip_behind(answer.attempt);
        add_card(answer, answer.is_allowed ? say("Counted as right") : say("Wrong"),
                 slip.empty() ? "" : say("“{words}”", {{"words", slip}}));
    }
    for (const GivenAnswer& answer : given)
        if (answer.is_right && answer.attempt != solution.attempt) add_card(answer, say("Also right"));
    if (right_moves.size() <= most_listed_moves)
        for (const Played& move : right_moves)
            if (const GivenAnswer answer = as_given(move);
                answer.count == 0 && !question.is_same(solution.attempt, move))
                add_card(answer, say("Also right"));
    if (!place_.pupil) return;
    const PupilRow& pupil = table_->pupils[*place_.pupil];
    const Attempt& own = pupil.attempts[place_.question];
    const GivenAnswer alike = as_given(own);
    add_card({own, 0, alike.is_right, alike.is_allowed}, isolated(pupil.name));
}

void QuestionPanel::picture(std::size_t card) {
    pictured_ = card;
    const auto* played = std::get_if<Played>(&cards_[card].answer.attempt);
    tableau_.emplace(played != nullptr ? before_scoring(asked().state(), played->moves) : asked().state(),
                     asked().players());
}

void QuestionPanel::draw_table(Page& page, Rect rect) const {
    constexpr float most_tile = 96;
    if (has_wide_gaps(tableau_->state().board)) return draw_fitted(page, rect, *tableau_, most_tile);
    const Asked question = asked();
    const std::span<const Cell> stars =
        question.step() != nullptr ? std::span(question.step()->marks) : std::span<const Cell>();
    std::vector<Cell> spaces = right_spaces_;
    for (const Card& card : cards_)
        for (const Cell space : spaces_in(card.answer.attempt))
            if (std::ranges::count(spaces, space) == 0) spaces.push_back(space);
    // With room for every answer, so that the table holds still from one to the next.
    Rect extent = stars.empty() ? tableau_->bounds() : tableau_->bounds().joined(extent_of(stars));
    if (!spaces.empty()) extent = extent.joined(extent_of(spaces));
    const Grid grid = fitted(extent, rect, most_tile, page.scale());
    const Card& shown = cards_[pictured_];
    const std::vector<Cell> played = spaces_in(shown.answer.attempt);
    const auto mark = [&] {
        if (question.quiz() != nullptr) draw_story(page, grid, *question.quiz());
        for (const Cell space : spaces)
            if (tableau_->state().board.at(space) == nullptr)
                page.add(Box{.rect = grid.rect(space).inset(2), .radius = 4, .border = palette::cream.faded(0.4F)});
        for (const Cell star : stars)
            if (std::ranges::count(played, star) == 0) draw_star(page, grid.rect(star));
        if (!played.empty())
            draw_frame(page, grid.rect(played[0]), shown.mark() == Marked::wrong ? palette::warning : palette::go);
    };
    draw_board(page, grid, *tableau_, {.under_figures = mark});
    for (const Cell space : spaces) {
        const Rect square = grid.rect(space);
        pill(page, {square.x + 14, square.y + 8}, question.name_of_space(space), type::tag,
             std::ranges::count(right_spaces_, space) > 0 ? palette::go : palette::night);
    }
}

View QuestionPanel::card_view(std::size_t at, View tool) {
    const Card& card = cards_[at];
    const View sign =
        drawn({22, 22}, [mark = card.mark()](Page& page, Rect rect) { draw_marked(page, rect.cut_top(22), mark); });
    View face = row({sign, column({paragraph(card.heading, {Face::bold, 13}, palette::quiet),
                                   paragraph(card.words, type::small),
                                   paragraph(card.remark, {Face::italic, 16}, palette::quiet)},
                                  1)
                               .grows()})
                    .padded(8, 5);
    if (at == pictured_) face = std::move(face).on({.radius = 7, .border = palette::title, .border_width = 2});
    face = button({.id = "answer " + std::to_string(at),
                   .press = [this, at](App&) { picture(at); },
                   .item = {.role = Role::choice,
                            .name = as_sentences({labelled(card.heading, card.words), card.remark}),
                            .on = at == pictured_}},
                  std::move(face));
    return row({std::move(face).grows(), std::move(tool).middle()}, 6);
}

View QuestionPanel::view(const Action& remove, const std::function<void(App&, const Attempt&)>& allow) {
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
    const std::size_t listed = cards_.size() - (place_.pupil ? 1 : 0);
    Views list{paragraph(asked().wording(), type::small)};
    for (std::size_t at = 0; at < listed; ++at) list.push_back(card_view(at));
    const View words = column(std::move(list), 6);
    const GivenAnswer& chosen = cards_[pictured_].answer;
    const View ruling =
        button("allow", chosen.is_allowed ? say("Count this as wrong again") : say("Count this as right"),
               [allow, attempt = chosen.attempt](App& app) { allow(app, attempt); },
               {.icon = chosen.is_allowed ? art::Icon::cross : art::Icon::tick,
                .enabled = !chosen.is_right,
                .tip = say("For all who gave the chosen answer"),
                .font = type::note})
            .high(36)
            .when(std::ranges::any_of(cards_, [](const Card& card) { return !card.answer.is_right; }));
    View own;
    if (place_.pupil) {
        const std::string& name = table_->pupils[*place_.pupil].name;
        own = card_view(listed, button("remove", "", remove,
                                       {.tone = Tone::danger,
                                        .icon = art::Icon::bin,
                                        .tip = say("Remove the hand-in of {name}", {{"name", name}})})
                                    .wide(36));
    }
    // The picture has what the words leave, within bounds; past those the words scroll.
    return {[=, this](Page& page, Rect rect) {
        const View rest = column({scrolling(words, scroll_), own, ruling}, 6);
        head.draw(page, rect.cut_top(28, 4));
        const float spare = rect.height - rest.height(page, rect.width) - 8;
        board.draw(page, rect.cut_top(std::floor(std::clamp(spare, rect.height * 0.36F, rect.height * 0.62F)), 8));
        rest.draw(page, rect);
    }};
}

}  // namespace bastide::ui
