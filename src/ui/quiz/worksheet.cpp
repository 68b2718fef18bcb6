#include "ui/quiz/worksheet.hpp"

#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float worksheet_gap = 18;
constexpr Font working_font{Face::sans, 11};
constexpr int rows_a_page = 3;

// Adds a page with its heading, and gives the room below.
Rect begin_page(std::vector<Page>& pages, const Quiz& quiz, const TextMeasure& measure, const std::string& title,
                const std::string& beside) {
    Page& page = pages.emplace_back(measure, a4_page, 1.F, Theme::print);
    backdrop(page);
    Rect rest = page.bounds().inset(48);
    Rect head = rest.cut_top(40, 2);
    page.label(head.cut_right(260), beside, type::note, palette::ink, Align::right);
    page.label(head, title, type::heading, palette::title);
    rest.cut_top(page.paragraph(rest, summary_of(quiz), type::caption, palette::quiet), 12);
    return rest;
}

void print_question(Page& page, Rect rect, const QuizQuestion& question, std::size_t number) {
    page.add(Box{.rect = rect, .radius = 6, .border = palette::rule});
    rect = rect.inset(10);
    const Rect blanks = rect.cut_bottom(28, 8);
    page.label(rect.cut_left(26).cut_top(28), std::to_string(number), type::name, palette::title);
    draw_fitted(page, rect, Tableau(question.state, question.players), 84);
    const int count = static_cast<int>(question.players.size());
    for (int player = 0; player < count; ++player) {
        Rect blank = blanks.column(player, count, 8);
        const std::string name = name_of(question.players[player]);
        page.add(
            figure_sprite(question.players[player].colour, FigureKind::meeple, blank.cut_left(20, 3).centre(), 18));
        blank.cut_left(page.label(blank, name, {Face::serif, 16}), 4);
        page.add(Box{blank.cut_bottom(4).cut_top(1), 0, palette::ink});
    }
}

// The sums and the surprises; who leads can be seen in the picture.
std::string working_of(const QuizQuestion& question) {
    std::vector<std::string> told;
    for (const Award& award : question.awards) {
        Explanation explanation = explain(award, question.players, question.state.rules, question.awards);
        std::erase_if(explanation.lines,
                      [](const Explanation::Line& line) { return line.kind == Explanation::Kind::fact; });
        const std::vector<std::string> lines = as_text(explanation);
        told.insert(told.end(), lines.begin() + 1, lines.end());
    }
    std::string text;
    for (const std::string& line : told) text += line + '\n';
    return text;
}

void print_answers(std::vector<Page>& pages, const Quiz& quiz, const TextMeasure& measure,
                   std::span<const QuizQuestion> questions) {
    Rect both;
    Rect column;
    int columns = 0;
    for (long long number = 1; const QuizQuestion& question : questions) {
        const std::string working = working_of(question);
        constexpr float head = 26;
        if (columns == 0 || head + pages.back().height_of(working, working_font, column.width) > column.height) {
            if (columns % 2 == 0) both = begin_page(pages, quiz, measure, say("Answers"), "");
            column = both.column(columns++ % 2, 2, worksheet_gap);
        }
        pages.back().label(column.cut_top(head),
                           say("{number}. {answer}", {{"number", number++}, {"answer", answer_of(question)}}),
                           type::body, palette::title);
        column.cut_top(pages.back().paragraph(column, working, working_font), 12);
    }
}

}  // namespace

std::vector<Page> worksheet_pages(const Quiz& quiz, const TextMeasure& measure) {
    std::vector<Page> pages;
    std::vector<QuizQuestion> questions;
    Rect rest;
    Rect row;
    for (std::uint32_t at = 0; at < worksheet_questions; ++at) {
        const int rows_left = rows_a_page - static_cast<int>(at / 2) % rows_a_page;
        if (at % (2 * rows_a_page) == 0) {
            rest = begin_page(pages, quiz, measure, say("Who scores how much?"), say("Name: ______________________"));
            pages.back().label(rest.cut_top(24, 8),
                               say("Each game ends as you see it. Write down what every player scores."), type::note);
        }
        if (at % 2 == 0) row = rest.cut_top((rest.height + worksheet_gap) / rows_left - worksheet_gap, worksheet_gap);
        questions.push_back(question_of(quiz, at + 1));
        print_question(pages.back(), row.column(static_cast<int>(at % 2), 2, worksheet_gap), questions.back(), at + 1);
    }
    print_answers(pages, quiz, measure, questions);
    return pages;
}

Export worksheet_of(const Quiz& quiz, const TextMeasure& measure) {
    Export pdf{say("Bastide quiz {seed}", {{"seed", quiz.seed}}), ExportFormat::pdf};
    for (Page& page : worksheet_pages(quiz, measure)) pdf.pages.push_back(std::move(page).scene());
    return pdf;
}

}  // namespace bastide::ui
