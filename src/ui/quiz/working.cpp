#include "ui/quiz/working.hpp"

#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/miscounts.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Rules that decide an answer by what they leave out of it, so that no award tells of them.
constexpr std::array<std::pair<Miscount, const char*>, 4> silent_rules{{
    {Miscount::builder_counted, sentence("A builder does not count towards the lead.")},
    {Miscount::pig_counted, sentence("A pig does not count towards the lead.")},
    {Miscount::river_crossed, sentence("The river divides fields, even at a bridge.")},
    {Miscount::challenge_at_the_end, sentence("Neither side has finished, so no one loses the challenge.")},
}};

}  // namespace

std::vector<Spotlight> working_of(const QuizQuestion& question, const Tableau& scored) {
    std::vector<Spotlight> steps;
    steps.reserve(question.awards.size() + 1);
    for (const Award& award : question.awards) steps.push_back(spotlight_on(scored, award));
    if (steps.empty()) return {{.explanation = {.title = say("No one scores anything here.")}}};
    for (const auto& [miscount, rule] : silent_rules)
        if (turns_on(question, miscount))
            steps.front().explanation.lines.push_back({Explanation::Kind::surprise, say(rule)});
    if (auto turn = last_turn_spotlight(question)) steps.insert(steps.begin(), *std::move(turn));
    return steps;
}

}  // namespace bastide::ui
