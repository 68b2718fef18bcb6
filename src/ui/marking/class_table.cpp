#include "ui/marking/class_table.hpp"

#include <map>

#include "record/characters.hpp"
#include "record/digest.hpp"
#include "record/spreadsheet.hpp"
#include "record/text.hpp"
#include "ui/classwork/code.hpp"
#include "ui/classwork/code_symbols.hpp"
#include "ui/words/language.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::vector<PupilRow> pupils_in(const Assignment& assignment, std::span<const std::string> codes) {
    std::multimap<std::string, PupilRow> by_name;
    std::map<std::string, int> namesakes;
    for (const std::string& code : codes) {
        std::optional<HandIn> hand_in = hand_in_under_tag(assignment, code);
        if (!hand_in) continue;
        std::string name = hand_in->name.empty() ? say("No name") : hand_in->name;
        const std::string key = alphabetical_key(name);
        if (const int number = ++namesakes[folded(name)]; number > 1)
            name = say("{name} ({number})", {{"name", name}, {"number", number}});
        by_name.emplace(key, PupilRow{code, std::move(name), std::move(hand_in->attempts)});
    }
    std::vector<PupilRow> pupils;
    pupils.reserve(by_name.size());
    for (auto& [key, pupil] : by_name) pupils.push_back(std::move(pupil));
    return pupils;
}

bool gives_answer(const Asked& asked, const Attempt& given, const Attempt& attempt) {
    return !is_any<NoAnswer>(given) && asked.is_same(given, attempt);
}

// Each different answer is judged once, since a move must be played to be judged.
QuestionTally mark_question(const Asked& asked, std::size_t question, std::vector<PupilRow>& pupils,
                            std::span<const PupilRow> allowed) {
    QuestionTally tally;
    for (PupilRow& pupil : pupils) {
        const Attempt& attempt = pupil.attempts[question];
        if (is_any<NoAnswer>(attempt)) {
            pupil.marks.push_back(Marked::blank);
            continue;
        }
        auto same = std::ranges::find_if(tally.answers,
                                         [&](const GivenAnswer& one) { return asked.is_same(one.attempt, attempt); });
        if (same == tally.answers.end()) {
            same = tally.answers.insert(same, {attempt, 0, asked.is_right(attempt)});
            same->is_allowed = !same->is_right && std::ranges::any_of(allowed, [&](const PupilRow& one) {
                return gives_answer(asked, one.attempts[question], attempt);
            });
        }
        const bool counts = same->is_right || same->is_allowed;
        ++same->count;
        ++(counts ? tally.right : tally.wrong);
        pupil.right += counts ? 1 : 0;
        pupil.marks.push_back(same->mark());
    }
    std::ranges::stable_sort(tally.answers, std::greater(), &GivenAnswer::count);
    return tally;
}

// An answer that is a plain number stays one, and so needs no apostrophe.
SheetCell cell_for(const Asked& asked, const Attempt& attempt) {
    if (is_any<NoAnswer>(attempt)) return "";
    std::string words = asked.words_for(attempt);
    const std::optional<int> number = read_integer<int>(words);
    return number && std::to_string(*number) == words ? SheetCell(*number) : SheetCell(std::move(words));
}

}  // namespace

ClassTable class_table_of(const Assignment& assignment, std::span<const std::string> codes,
                          std::span<const std::string> allowed) {
    ClassTable table{pupils_in(assignment, codes)};
    const std::vector<PupilRow> allowed_rows = pupils_in(assignment, allowed);
    const auto hardness = [&](std::size_t at) {
        return std::pair(table.questions[at].wrong, -table.questions[at].right);
    };
    for (std::size_t at = 0, count = question_count(assignment); at < count; ++at) {
        table.questions.push_back(mark_question(Asked(assignment, at), at, table.pupils, allowed_rows));
        if (table.questions[at].wrong > 0 && count > 1 && (!table.hardest || hardness(at) > hardness(*table.hardest)))
            table.hardest = at;
    }
    return table;
}

void toggle_allowed(std::vector<std::string>& allowed, const Assignment& assignment, std::size_t question,
                    const Attempt& attempt) {
    const auto allows_it = [&](const std::string& code) {
        const std::optional<HandIn> one = hand_in_under_tag(assignment, code);
        return one && gives_answer(Asked(assignment, question), one->attempts[question], attempt);
    };
    if (std::erase_if(allowed, allows_it) > 0) return;
    HandIn only{"", std::vector<Attempt>(question + 1)};
    only.attempts[question] = attempt;
    allowed.push_back(symbols_in(code_of(assignment, only)));
}

Assignment as_marked(Assignment assignment, const ClassTable& table) {
    auto* lesson = std::get_if<Lesson>(&assignment.work);
    if (lesson == nullptr) return assignment;
    for (std::size_t question = 0; const std::size_t at : question_steps(*lesson)) {
        LessonStep& step = lesson->steps[at];
        for (const GivenAnswer& answer : table.questions[question++].answers) {
            if (!answer.is_allowed) continue;
            if (const auto* picked = std::get_if<Picked>(&answer.attempt)) step.choices[picked->choice].reply.clear();
            if (const auto* played = std::get_if<Played>(&answer.attempt))
                step.accepted.insert(step.accepted.begin(), pattern_of(*played));  // the last is the solution
        }
    }
    return assignment;
}

ClassTable without_names(ClassTable table) {
    std::ranges::sort(table.pupils, {}, [](const PupilRow& pupil) { return lasting_hash(pupil.code) % 65521; });
    for (int number = 1; PupilRow & pupil : table.pupils) pupil.name = say("Pupil {number}", {{"number", number++}});
    return table;
}

std::string csv_of(const Assignment& assignment, const ClassTable& table) {
    std::vector<SheetRow> rows{{say("Name"), say("Right answers")}};
    for (const PupilRow& pupil : table.pupils) rows.push_back({pupil.name, pupil.right});
    for (std::size_t at = 0; at < table.questions.size(); ++at) {
        rows[0].emplace_back(say("Question {number}", {{"number", at + 1}}));
        for (std::size_t row = 1; const PupilRow& pupil : table.pupils)
            rows[row++].push_back(
                pupil.marks[at] == Marked::blank ? SheetCell() : SheetCell(pupil.marks[at] == Marked::wrong ? 0 : 1));
    }
    for (std::size_t at = 0; at < table.questions.size(); ++at) {
        rows[0].emplace_back(say("Answer {number}", {{"number", at + 1}}));
        const Asked asked(assignment, at);
        for (std::size_t row = 1; const PupilRow& pupil : table.pupils)
            rows[row++].push_back(cell_for(asked, pupil.attempts[at]));
    }
    // Excel splits at a semicolon wherever the comma is the decimal sign.
    return write_csv(rows, spoken() == Language::english ? ',' : ';');
}

}  // namespace bastide::ui
