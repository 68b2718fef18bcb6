#include "ui/marking/class_table.hpp"

#include <map>

#include "record/characters.hpp"
#include "record/digest.hpp"
#include "record/spreadsheet.hpp"
#include "record/text.hpp"
#include "ui/classwork/code.hpp"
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

// Each different answer is judged once, since a move must be played to be judged.
QuestionTally mark_question(const Asked& asked, std::size_t question, std::vector<PupilRow>& pupils) {
    struct Answer {
        const Attempt* attempt;
        bool is_right;
        int count = 0;
    };
    std::vector<Answer> answers;
    QuestionTally tally;
    for (PupilRow& pupil : pupils) {
        const Attempt& attempt = pupil.attempts[question];
        if (is_any<NoAnswer>(attempt)) {
            pupil.marks.push_back(Marked::blank);
            continue;
        }
        auto same =
            std::ranges::find_if(answers, [&](const Answer& one) { return asked.is_same(*one.attempt, attempt); });
        if (same == answers.end()) same = answers.insert(same, {&attempt, asked.is_right(attempt)});
        ++same->count;
        ++(same->is_right ? tally.right : tally.wrong);
        pupil.right += same->is_right ? 1 : 0;
        pupil.marks.push_back(same->is_right ? Marked::right : Marked::wrong);
    }
    for (const Answer& answer : answers) {
        if (answer.is_right || answer.count < tally.commonest_count) continue;
        if (answer.count == tally.commonest_count && !asked.slip_behind(tally.commonest_wrong).empty()) continue;
        tally.commonest_wrong = *answer.attempt;
        tally.commonest_count = answer.count;
    }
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

ClassTable class_table_of(const Assignment& assignment, std::span<const std::string> codes) {
    ClassTable table{pupils_in(assignment, codes)};
    const auto hardness = [&](std::size_t at) {
        return std::pair(table.questions[at].wrong, -table.questions[at].right);
    };
    for (std::size_t at = 0, count = question_count(assignment); at < count; ++at) {
        table.questions.push_back(mark_question(Asked(assignment, at), at, table.pupils));
        if (table.questions[at].wrong > 0 && count > 1 && (!table.hardest || hardness(at) > hardness(*table.hardest)))
            table.hardest = at;
    }
    return table;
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
                pupil.marks[at] == Marked::blank ? SheetCell() : SheetCell(pupil.marks[at] == Marked::right ? 1 : 0));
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
