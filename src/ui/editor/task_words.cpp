#include "ui/editor/task_words.hpp"

#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::editor {
namespace {

std::string condition_in_words(const Condition& condition, const TaskSurvey& task) {
    using enum Condition::Kind;
    const auto cell = cell_named_by(condition);
    const Named space{"space", cell ? task.letter_of(*cell) : ""};
    const int number = condition.number;
    switch (condition.kind) {
        case at: return say("The tile goes on {space}, however it is turned.", {space});
        case claims: return labelled(say("A piece claims"), name_of(noun_for(condition.ground, false)));
        case gains: return say_count("It scores {count} point.", "It scores {count} points.", number);
        case joins: return say("The tile joins the feature on tile {space}.", {space});
        case holds: return say("The player then leads the feature on tile {space}.", {space});
        case finishes: return say("The feature on tile {space} is then finished.", {space});
        case leaves:
            return say_count("At most {count} tile then fits {space}.", "At most {count} tiles then fit {space}.",
                             number, {space});
        case leads:
            return say_count("The player would then end at least {count} point ahead.",
                             "The player would then end at least {count} points ahead.", number);
        case move: break;
    }
    if (condition.move.kind == MoveKind::dragon) return say("The dragon goes to {space}.", {space});
    return cell ? say("The tile goes on {space}, turned as shown.", {space}) : label_of(condition.move);
}

}  // namespace

std::string pattern_in_words(const Pattern& pattern, const TaskSurvey& task) {
    if (pattern.empty()) return say("Any move.");
    std::vector<std::string> words;
    words.reserve(pattern.size());
    for (const Condition& condition : pattern) words.push_back(condition_in_words(condition, task));
    return as_sentences(words);
}

std::string offer_in_words(const TaskSurvey::Offer& offer, std::span<const Move> solution) {
    using enum TaskSurvey::Offer::Kind;
    switch (offer.kind) {
        case any_way: return say("The right spaces, however turned, with any meeple or none");
        case same_score: return say("Any move that scores as much");
        case same_finish: return say("Any move that finishes the same feature");
        case same_claim: break;
    }
    return labelled(say("Any move that claims"), name_of(noun_for(solution.back().segment.kind, false)));
}

}  // namespace bastide::ui::editor
