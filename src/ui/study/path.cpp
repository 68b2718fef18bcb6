#include "ui/study/path.hpp"

#include "ui/app/screens.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

const CourseLesson* find_lesson(std::string_view name) {
    const std::size_t place = lesson_called(name);
    return place < course().size() ? &course()[place] : nullptr;
}

const CourseLesson* lesson_in_track(Track track, ai::Theme theme) {
    const std::span<const CourseLesson> lessons = lessons_of(track);
    const auto found = std::ranges::find(lessons, std::optional(theme), &CourseLesson::theme);
    return found == lessons.end() ? nullptr : &*found;
}

const char* lesson_name_of(Expansion expansion) {
    return for_this(expansion, "river", "river", "abbot", "inns-cathedrals", "traders-builders", "dragon", "king",
                    "cult", "count");
}

// The first that they have not done, or else the last, which is the most particular.
const CourseLesson* first_new(const std::vector<const char*>& names, const Learner& learner) {
    const auto name = std::ranges::find_if(names, [&](const char* each) { return !learner.has_done(each); });
    return find_lesson(name == names.end() ? names.back() : *name);
}

std::vector<const char*> lessons_behind(ScoringTopic topic) {
    switch (topic) {
        case ScoringTopic::roads: return {"roads"};
        case ScoringTopic::cities: return {"cities"};
        case ScoringTopic::monasteries: return {"monasteries"};
        case ScoringTopic::fields: return {"farmers", "fields"};
        case ScoringTopic::expansions: break;
    }
    return {"inns-cathedrals", "traders-builders", "abbot", "dragon", "king", "cult", "count"};
}

std::vector<const char*> lessons_behind(ScoringTopic topic, const std::vector<Award>& awards) {
    const auto is_unfinished = [](const Award& award) { return !award.feature.finished; };
    const auto is_contested = [](const Award& award) {
        return std::ranges::count_if(award.strength, [](int followers) { return followers > 0; }) > 1;
    };
    const bool is_field = topic == ScoringTopic::fields;
    std::vector<const char*> names = lessons_behind(topic);
    if (!is_field && std::ranges::any_of(awards, is_unfinished)) names.push_back("final-scoring");
    if (std::ranges::any_of(awards, is_contested)) names.push_back(is_field ? "sharing-fields" : "sharing");
    return names;
}

}  // namespace

std::span<const CourseLesson> lessons_in(CoursePart part, const Learner& learner) {
    if (part == CoursePart::strategy) return lessons_of(learner.is_child() ? Track::children : Track::strategy);
    const std::span<const CourseLesson> rules = lessons_of(Track::rules);
    const auto base_game =
        static_cast<std::size_t>(std::ranges::find(rules, "river", &CourseLesson::name) - rules.begin());
    return part == CoursePart::rules ? rules.first(base_game) : rules.subspan(base_game);
}

int lessons_done_in(CoursePart part, const Learner& learner) {
    return static_cast<int>(std::ranges::count_if(
        lessons_in(part, learner), [&](const CourseLesson& lesson) { return learner.has_done(lesson.name); }));
}

const CourseLesson* next_lesson_in(CoursePart part, const Learner& learner) {
    const std::span<const CourseLesson> lessons = lessons_in(part, learner);
    const auto is_done = [&](const CourseLesson& lesson) { return learner.has_done(lesson.name); };
    auto next = std::find_if(lessons.rbegin(), lessons.rend(), is_done).base();
    if (next == lessons.end()) next = std::ranges::find_if_not(lessons, is_done);
    return next == lessons.end() ? nullptr : &*next;
}

CoursePart part_reached(const Learner& learner) {
    const std::span<const CourseLesson> rules = lessons_in(CoursePart::rules, learner);
    const int done = lessons_done_in(CoursePart::rules, learner);
    const bool has_begun_strategy = lessons_done_in(CoursePart::strategy, learner) > 0;
    const bool knows_rules = learner.has_done(rules.back().name) ||
                             (done == 0 && (has_begun_strategy || learner.puzzles_solved() > 0)) ||
                             (has_begun_strategy && learner.has_done("first-game"));
    if (!knows_rules) return CoursePart::rules;
    for (CoursePart part : {CoursePart::strategy, CoursePart::expansions, CoursePart::rules})
        if (next_lesson_in(part, learner) != nullptr) return part;
    return CoursePart::strategy;
}

Set<Expansion> expansions_taught(const Learner& learner) {
    Set<Expansion> taught;
    for (Expansion expansion : all_expansions)
        if (learner.has_done(lesson_name_of(expansion))) taught.add(expansion);
    for (Expansion scores_nothing : {Expansion::river, Expansion::river_2}) taught.remove(scores_nothing);
    return taught;
}

bool is_taught(Subject subject, const Learner& learner) {
    constexpr int proof = 2;  // One right answer may be luck.
    const bool has_shown = learner.strength_in(subject).right >= proof;
    if (const auto* theme = std::get_if<ai::Theme>(&subject))
        return has_shown || std::ranges::any_of(course(), [&](const CourseLesson& lesson) {
                   return lesson.theme == *theme && learner.has_done(lesson.name);
               });
    if (std::holds_alternative<OwnGames>(subject)) return false;
    switch (std::get<ScoringTopic>(subject)) {
        case ScoringTopic::roads: return has_shown || learner.has_done("roads");
        case ScoringTopic::cities: return has_shown || learner.has_done("cities");
        case ScoringTopic::monasteries: return has_shown || learner.has_done("monasteries");
        case ScoringTopic::fields: return has_shown || learner.has_done("farmers");
        case ScoringTopic::expansions: break;
    }
    return !expansions_taught(learner).empty();
}

const CourseLesson* lesson_on(Subject subject, const Learner& learner) {
    if (const auto* theme = std::get_if<ai::Theme>(&subject)) {
        const CourseLesson* brief = learner.is_child() ? lesson_in_track(Track::children, *theme) : nullptr;
        return brief != nullptr ? brief : lesson_in_track(Track::strategy, *theme);
    }
    if (std::holds_alternative<OwnGames>(subject)) return nullptr;
    return first_new(lessons_behind(std::get<ScoringTopic>(subject)), learner);
}

const CourseLesson* lesson_on(const Exercise& exercise, const Learner& learner) {
    const auto* topic = std::get_if<ScoringTopic>(&exercise.subject);
    const std::optional<QuizQuestion> question = topic != nullptr ? question_in(exercise) : std::nullopt;
    if (!question) return lesson_on(exercise.subject, learner);
    if (const std::optional<Expansion> expansion = expansion_asked(exercise))
        return find_lesson(lesson_name_of(*expansion));
    return first_new(lessons_behind(*topic, question->awards), learner);
}

Action lesson_opener(const CourseLesson& lesson) {
    return [name = lesson.name](App& app) { open_lesson(app, name); };
}

}  // namespace bastide::ui
