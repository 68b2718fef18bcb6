#include "ui/quiz/worksheet.hpp"

#include "ui/board/grid.hpp"
#include "ui/forms/views.hpp"
#include "ui/kit/print.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/working.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float worksheet_gap = 18;
constexpr float worksheet_margin = 48;

View worksheet_head(const Quiz& quiz, std::string title, std::string beside) {
    return column(
        {row({label(std::move(title), type::heading, palette::title).grows(), label(std::move(beside), type::note)}),
         paragraph(summary_of(quiz), type::caption, palette::quiet)},
        6);
}

// What this question has that the head of the page does not tell.
std::string printed_note(const QuizQuestion& question) {
    const Rules& rules = question.game.rules();
    std::vector<std::string> boxes;
    for (Expansion expansion : all_expansions)
        if (rules.has(expansion)) boxes.push_back(name_of(expansion));
    std::string note = as_sentences({joined(boxes), question.has_last_turn() ? story_of(question) : ""});
    if (const std::vector<std::string> held = holdings_of(question); !held.empty()) {
        note += '\n' + say("Before this tile");
        for (const std::string& line : held) note += "\n· " + line;
    }
    return note;
}

View printed_question(const QuizQuestion& question, std::uint32_t number) {
    const View line = View{[](Page& page, Rect rect) {
                          page.add(Box{rect.cut_bottom(4).cut_top(1), 0, palette::ink});
                      }}.grows();
    Views blanks;
    for (const Player& player : question.players())
        blanks.push_back(row({player_view(player, {Face::serif, 16}, 18).grows(0), line}, 4).high(28));
    const View board{[&](Page& page, Rect rect) {
        const Tableau tableau(question.state(), question.players());
        const Grid grid = fitted(tableau.bounds(), rect, 84, page.scale());
        draw_board(page, grid, tableau, {.under_figures = [&] { draw_story(page, grid, question); }});
    }};
    const std::string note = printed_note(question);
    return column(
               {row({column({label(std::to_string(number), type::name, palette::title)}).wide(26), View(board).grows()},
                    0)
                    .grows(),
                paragraph(note, {Face::serif, 15}).when(!note.empty()), columns(std::move(blanks))})
        .padded(10, 10)
        .on({.radius = 6, .border = palette::rule});
}

// The sums and the surprises; who leads can be seen in the picture.
std::string printed_working(const QuizQuestion& question) {
    std::string text;
    for (Spotlight& step : working_of(question, Tableau(question.state_as_scored(), question.players()))) {
        std::vector<Explanation::Line>& lines = step.explanation.lines;
        if (std::ranges::count(lines, Explanation::Kind::sum, &Explanation::Line::kind) > 0)
            std::erase_if(lines, [](const Explanation::Line& line) { return line.kind == Explanation::Kind::fact; });
        const std::vector<std::string> told = as_text(step.explanation);
        for (const std::string& line : std::span(told).subspan(1)) text += line + '\n';
    }
    return text;
}

View printed_answer(const QuizQuestion& question, std::uint32_t number) {
    return column({label(say("{number}. {answer}", {{"number", number}, {"answer", answer_of(question)}}), type::body,
                         palette::title),
                   paragraph(printed_working(question), {Face::sans, 11})},
                  2);
}

}  // namespace

std::vector<Page> worksheet_pages(const Quiz& quiz, const TextMeasure& measure) {
    std::vector<QuizQuestion> questions;
    for (std::uint32_t number = 1; number <= worksheet_questions; ++number)
        questions.push_back(question_of(quiz, number));
    // The City, and the story of a last turn, need more room.
    const auto is_plain = [](const QuizQuestion& question) { return question.game.rules().expansions.empty(); };
    const std::uint32_t questions_a_page = std::ranges::all_of(questions, is_plain) ? 6 : 4;
    std::vector<Page> pages;
    const auto print = [&](Views parts) {
        pages.push_back(paper(measure, column(std::move(parts), 12).padded(worksheet_margin, worksheet_margin)));
    };
    const auto asked = [&](std::uint32_t at) { return printed_question(questions[at], at + 1); };
    for (std::uint32_t first = 0; first < worksheet_questions; first += questions_a_page) {
        Views parts{
            worksheet_head(quiz, say("Who scores how much?"), say("Name: ______________________")),
            label(say("Each game’s last tile is placed, and not yet scored. Write down what every player scores."),
                  type::note)};
        for (std::uint32_t at = first; at < first + questions_a_page; at += 2)
            parts.push_back(columns({asked(at), asked(at + 1)}, worksheet_gap).high(0).grows());
        print(std::move(parts));
    }
    Views answers;
    for (std::uint32_t at = 0; at < worksheet_questions; ++at) answers.push_back(printed_answer(questions[at], at + 1));
    const View head = worksheet_head(quiz, say("Answers"), "");
    const Rect inside = pages.front().bounds().inset(worksheet_margin);
    const Size room{inside.column(0, 2, worksheet_gap).width,
                    inside.height - head.height(pages.front(), inside.width) - 12};
    const Views parts = broken_up(std::move(answers), pages.front(), room, 12);
    for (std::size_t at = 0; at < parts.size(); at += 2)
        print({head, columns({parts[at], at + 1 < parts.size() ? parts[at + 1] : blank(0)}, worksheet_gap)});
    return pages;
}

Export worksheet_of(const Quiz& quiz, const TextMeasure& measure) {
    Export pdf{say("Bastide quiz {seed}", {{"seed", quiz.seed}}), ExportFormat::pdf};
    for (Page& page : worksheet_pages(quiz, measure)) pdf.pages.push_back(std::move(page).scene());
    return pdf;
}

}  // namespace bastide::ui
