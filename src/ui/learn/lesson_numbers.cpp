#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// "1,0", or "1,0 before"
int tiles_that_fit(LessonLine space, const LessonStep& step, const Game& table) {
    const std::size_t gap = space.value.rfind(' ');
    const bool is_before = gap != std::string::npos && LessonLine{0, "", space.value.substr(gap)}.word() == "before";
    if (is_before) space.value.erase(gap);
    const State& state = table.state(is_before ? step.waits : step.ends);
    return odds_for(state, space.open_space(state)).copies;
}

}  // namespace

int lesson_number(const LessonLine& name, const LessonStep& step, const Game& table, LessonFaults& faults) {
    const LessonLine said = name.phrase();
    if (said.key == "fit") {
        faults.need_version(3, name.number);
        return tiles_that_fit(said, step, table);
    }
    const Seat who = LessonLine{name.number, "", said.key}.seat_among(table.players());
    if (said.value.empty()) return table.scores()[who] - table.state(step.begins).scores[who];
    if (said.word() == "final") return scores_if_ended(table.state())[who] - table.scores()[who];
    if (said.word() != "total") name.fail(say("write a number as {red}, {red final}, {red total} or {fit 1,0}"));
    faults.need_version(3, name.number);
    return scores_if_ended(table.state())[who];
}

std::string with_braces_filled_in(const LessonLine& sentence, const LessonStep& step, const Game& table,
                                  LessonFaults& faults) {
    std::string text = sentence.value;
    for (std::size_t from = text.find('{'); from != std::string::npos; from = text.find('{', from + 1)) {
        const std::size_t to = text.find('}', from);
        if (to == std::string::npos) sentence.fail(say("a { is never closed"));
        std::string filling(sign_in_braces(std::string_view(text).substr(from)));
        if (filling.empty()) {
            const LessonLine name{sentence.number, "", text.substr(from + 1, to - from - 1)};
            int number = 0;
            faults.attempt([&] { number = lesson_number({name.number, "", name.prose()}, step, table, faults); });
            filling = std::to_string(number);
        }
        text.replace(from, to - from + 1, filling);
    }
    return text;
}

}  // namespace bastide::ui
