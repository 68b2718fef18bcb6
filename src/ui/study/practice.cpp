#include "ui/study/practice.hpp"

#include "ai/puzzles/puzzle.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/progress/repeats.hpp"
#include "ui/progress/round.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/study/path.hpp"
#include "ui/study/picker.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// The long strategy lessons take the basic scoring for granted.
bool is_presumed(Subject subject, const Learner& learner) {
    constexpr Set basics{ScoringTopic::roads, ScoringTopic::cities, ScoringTopic::monasteries};
    const auto* topic = std::get_if<ScoringTopic>(&subject);
    return topic != nullptr && basics.has(*topic) &&
           std::ranges::any_of(lessons_of(Track::strategy),
                               [&](const CourseLesson& lesson) { return learner.has_done(lesson.name); });
}

// The lower, the sooner it is practised. None if it is not to be.
std::optional<float> ease_of(Subject subject, const Learner& learner) {
    constexpr float for_presumed = 0.3F;
    constexpr float last_resort = 10;
    const float estimate = learner.strength_in(subject).estimate();
    if (!is_taught(subject, learner))
        return is_presumed(subject, learner) ? std::optional(estimate + for_presumed) : std::nullopt;
    // Its boards have every tile on them.
    return subject == Subject(ai::Theme::last_tiles) && learner.is_child() ? last_resort : estimate;
}

bool can_fill_practice(const Learner& learner) {
    return std::ranges::any_of(all_subjects(),
                               [&](Subject subject) { return ease_of(subject, learner) && has_exercises(subject); });
}

std::string due_words(const Agenda& agenda) {
    return say_count("{count} thing that you missed is due today.", "{count} things that you missed are due today.",
                     agenda.due);
}

std::string practice_remark(const App& app, std::span<const Trial> /*trials*/) {
    const Agenda agenda = agenda_of(Learner(app));
    if (agenda.is_done) return say("Today’s practice is done.");
    return agenda.left == 0 ? ""
                            : say_count("{count} thing is left of today’s practice.",
                                        "{count} things are left of today’s practice.", agenda.left);
}

void practise(App& app, int count) {
    const Learner learner(app);
    RoundPlan plan = plan_of(say_as("a round", "Practice"), practice_for(learner, count, app.random_seed()));
    // Counted for the day that it began on, or one that runs past midnight would use up the next.
    plan.on_mark = [day = learner.today(), before = learner.practised_today()](App& to, std::span<const Trial> trials) {
        const auto answered = std::ranges::count_if(trials, [](const Trial& trial) { return trial.grade.has_value(); });
        note_practised(to, day, before + static_cast<int>(answered));
    };
    plan.remark = practice_remark;
    start_round(app, std::move(plan));
}

Question nothing_to_practise(const Learner& learner, const Agenda& agenda) {
    Question question{say("Nothing to practise yet"),
                      agenda.waiting > 0 ? outlook_words(agenda)
                                         : say("Practice goes over what the lessons have taught you, and brings back "
                                               "what you missed in a puzzle or the quiz.")};
    if (const CourseLesson* lesson = next_lesson_in(part_reached(learner), learner)) {
        question.button = say("Next lesson");
        question.action = lesson_opener(*lesson);
    }
    return question;
}

}  // namespace

Agenda agenda_of(const Learner& learner) {
    Agenda agenda;
    for (const auto& [key, repeat] : learner.progress().repeats) {
        const Day due = due_day(repeat, learner.today());
        if (due <= learner.today() && !exercise_of(repeat)) continue;
        agenda.due += due <= learner.today() ? 1 : 0;
        agenda.tomorrow += due <= learner.today() + 1 ? 1 : 0;
        ++agenda.waiting;
    }
    agenda.left = std::max(0, round_length(learner) - learner.practised_today());
    if (agenda.due < agenda.left && !can_fill_practice(learner)) agenda.left = agenda.due;
    agenda.is_done = agenda.left == 0 && learner.practised_today() > 0;
    return agenda;
}

std::string agenda_note(const Agenda& agenda) {
    if (agenda.is_done) return say("Done for today");
    if (agenda.due > 0) return say_count("{count} is due", "{count} are due", agenda.due);
    if (agenda.left > 0) return say_count("{count} for today", "{count} for today", agenda.left);
    return agenda.tomorrow > 0 ? say_count("{count} for tomorrow", "{count} for tomorrow", agenda.tomorrow)
                               : say("Nothing yet");
}

std::string outlook_words(const Agenda& agenda) {
    return agenda.due > 0 && !agenda.is_done ? due_words(agenda) : tomorrow_words(agenda);
}

std::string tomorrow_words(const Agenda& agenda) {
    const int tomorrow = agenda.tomorrow - (agenda.is_done ? 0 : agenda.due);
    if (tomorrow > 0)
        return say_count("{count} thing is waiting for you tomorrow, turned and in other colours.",
                         "{count} things are waiting for you tomorrow, turned and in other colours.", tomorrow);
    if (agenda.due > 0) return due_words(agenda);
    if (agenda.waiting > 0)
        return say_count("Nothing is due tomorrow. {count} thing comes back later.",
                         "Nothing is due tomorrow. {count} things come back later.", agenda.waiting);
    return say("Nothing is waiting to come back.");
}

std::vector<Exercise> practice_for(const Learner& learner, int count, std::uint32_t seed) {
    std::vector<Exercise> chosen;
    for (Comeback& comeback : learner.comebacks())
        if (comeback.due == learner.today() && std::ssize(chosen) < count)
            chosen.push_back(std::move(comeback.exercise));

    // The weakest comes next, and counts as a little stronger for each time that it has come.
    constexpr float a_turn = 0.12F;
    Dice dice(seed);
    Picker picker(learner, dice.next());
    std::vector<std::pair<float, Subject>> queue;
    for (Subject subject : all_subjects())
        if (const std::optional<float> ease = ease_of(subject, learner))
            queue.emplace_back(*ease + a_turn * dice.fraction(), subject);
    while (std::ssize(chosen) < count && !queue.empty()) {
        const auto weakest = std::ranges::min_element(queue);
        weakest->first += a_turn;
        if (std::optional<Exercise> exercise = picker.for_practice(weakest->second))
            chosen.push_back(std::move(*exercise));
        else
            queue.erase(weakest);
    }
    return chosen;
}

void start_practice(App& app) {
    const Learner learner(app);
    const Agenda agenda = agenda_of(learner);
    if (agenda.is_open()) return practise(app, agenda.left);
    if (!agenda.is_done) return app.push(question_screen(nothing_to_practise(learner, agenda)));
    Question done{say("Done for today"), say("Today’s practice is done.") + ' ' + outlook_words(agenda)};
    if (agenda.due > 0 || can_fill_practice(learner)) {
        done.button = say("Practise more");
        done.action = [](App& to) { practise(to, round_length(Learner(to))); };
    }
    app.push(question_screen(std::move(done)));
}

bool has_exercises(Subject subject) {
    const auto* theme = std::get_if<ai::Theme>(&subject);
    return theme == nullptr || std::ranges::count(ai::puzzles(), *theme, &ai::Puzzle::theme) > 0;
}

void start_exercises(App& app, Subject subject) {
    if (const auto* theme = std::get_if<ai::Theme>(&subject)) return start_round(app, rated_round(app, *theme));
    const Learner learner(app);
    Picker picker(learner, app.random_seed());
    std::vector<Exercise> exercises(5);
    for (Exercise& exercise : exercises) exercise = picker.question_on(std::get<ScoringTopic>(subject));
    RoundPlan plan = plan_of(name_of(subject), std::move(exercises));
    plan.again_label = say("Another round");
    plan.again = [subject](App& to) { start_exercises(to, subject); };
    start_round(app, std::move(plan));
}

}  // namespace bastide::ui
