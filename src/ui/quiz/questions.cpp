#include "ui/quiz/questions.hpp"

#include "ui/progress/round.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

static_assert(index(Topic::mixed) == all_scoring_topics.size() &&
              index(Topic::expansions) == index(ScoringTopic::expansions));

Rules rules_asked(const Quiz& quiz) {
    Rules rules = quiz.rules;
    rules.farmers |= needs_farmers(quiz);
    if (quiz.topic == Topic::expansions && rules.expansions.empty())
        for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
    return rules;
}

std::vector<SegmentKind> kinds_asked(Topic topic, const Rules& rules) {
    std::vector kinds{SegmentKind::road, SegmentKind::city, SegmentKind::monastery, SegmentKind::field};
    if (index(topic) < kinds.size()) return {kinds[index(topic)]};
    if (!rules.farmers) kinds.pop_back();
    return kinds;
}

// For each expansion that has any, its twists that can be asked of these kinds.
std::vector<std::vector<Twist>> twists_by_box(const Rules& rules, const std::vector<SegmentKind>& kinds) {
    std::vector<std::vector<Twist>> boxes(all_expansions.size());
    for (const TwistNeeds& needs : all_twists())
        if (rules.has(needs.box) && rules.has(needs.second_box.value_or(needs.box)) &&
            std::ranges::any_of(kinds, [&](SegmentKind kind) { return needs.kinds.has(kind); }))
            boxes[index(needs.box)].push_back(needs.twist);
    std::erase(boxes, std::vector<Twist>{});
    return boxes;
}

}  // namespace

std::vector<Topic> topics_of(const Quiz& quiz) {
    std::vector<Topic> topics;
    for (std::size_t number = 0; number <= index(Topic::mixed); ++number)
        if (const auto topic = static_cast<Topic>(number); topic == quiz.topic || quiz.other_topics.has(topic))
            topics.push_back(topic);
    return topics;
}

bool needs_farmers(const Quiz& quiz) {
    return std::ranges::any_of(topics_of(quiz), [&](Topic topic) {
        const bool is_of_any_kind = topic == Topic::mixed || topic == Topic::expansions;
        return topic == Topic::fields || (is_of_any_kind && quiz.rules.has_river());
    });
}

// Topics, expansions and their twists are taken in turn, so that none is left out.
QuizQuestion question_of(const Quiz& quiz, std::uint32_t number) {
    if (const std::vector<Topic> topics = topics_of(quiz); topics.size() > 1) {
        Quiz part{topics[(number - 1) % topics.size()], quiz.difficulty, quiz.rules, quiz.seed};
        part.rules.farmers |= needs_farmers(quiz);
        return question_of(part, static_cast<std::uint32_t>((number - 1) / topics.size() + 1));
    }
    Commission commission{.difficulty = quiz.difficulty, .rules = rules_asked(quiz)};
    std::vector<SegmentKind> kinds = kinds_asked(quiz.topic, commission.rules);
    const std::vector<std::vector<Twist>> boxes = twists_by_box(commission.rules, kinds);
    Dice dice((std::uint64_t{quiz.seed} << 32) + number);
    const std::uint32_t before = number - 1;
    const bool is_all_twists = quiz.topic == Topic::expansions;
    if (boxes.empty() || (!is_all_twists && before % 3 == 0)) {
        commission.kind = kinds[(boxes.empty() ? before : before / 3) % kinds.size()];
        return set_question(commission, dice);
    }
    const std::uint64_t turn = std::uint64_t{quiz.seed} + (is_all_twists ? before : before - before / 3 - 1);
    const std::vector<Twist>& twists = boxes[turn % boxes.size()];
    commission.twist = twists[turn / boxes.size() % twists.size()];
    std::erase_if(kinds, [&](SegmentKind kind) { return !needs_of(*commission.twist).kinds.has(kind); });
    commission.kind = kinds[dice.below(kinds.size())];
    return set_question(commission, dice);
}

void start_quiz(App& app, const Quiz& quiz) {
    const auto next = [quiz](std::span<const Trial> so_far) {
        return std::optional(exercise_of(question_of(quiz, static_cast<std::uint32_t>(so_far.size()) + 1)));
    };
    const auto again = [quiz](App& later) {
        Quiz another = quiz;
        another.seed = 1000 + later.random_seed() % 9000;
        start_quiz(later, another);
    };
    start_round(app, {.title = say("Quiz {seed}", {{"seed", quiz.seed}}),
                      .next = next,
                      .length = quiz.length,
                      .again_label = say("Another quiz"),
                      .again = again});
}

Exercise fresh_question(ScoringTopic topic, int level, std::uint32_t seed, Set<Expansion> taught) {
    const bool has_expansions = topic == ScoringTopic::expansions;
    const Rules rules{.farmers = has_expansions, .expansions = has_expansions ? taught : Set<Expansion>{}};
    const auto difficulty = static_cast<Difficulty>(std::clamp(level, 0, 2));
    return exercise_of(question_of({static_cast<Topic>(topic), difficulty, rules, seed}, 1));
}

std::optional<Expansion> expansion_asked(const Exercise& exercise) {
    if (const std::optional<QuizQuestion> question = question_in(exercise))
        for (const TwistNeeds& needs : all_twists())
            if (turns_on(*question, needs.twist)) return needs.box;
    return std::nullopt;
}

std::string name_of(Topic topic) {
    return say(for_this(topic, sentence("Roads"), sentence("Cities"), sentence("Monasteries"), sentence("Fields"),
                        sentence("Expansions"), sentence("Mixed")));
}

std::string name_of(Difficulty difficulty) {
    return say(for_this(difficulty, sentence("Easy"), sentence("Medium"), sentence("Hard")));
}

std::string summary_of(const Quiz& quiz) {
    Rules rules = quiz.rules;
    rules.farmers |= needs_farmers(quiz);
    std::vector<std::string> topics;
    for (const Topic topic : topics_of(quiz)) topics.push_back(name_of(topic));
    return say("{topic} · {difficulty} · {rules} · Quiz {seed}", {{"topic", joined(topics)},
                                                                  {"difficulty", name_of(quiz.difficulty)},
                                                                  {"rules", summary_of(rules)},
                                                                  {"seed", quiz.seed}});
}

}  // namespace bastide::ui
