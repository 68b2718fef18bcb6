#include "ui/progress/learner.hpp"

#include <cmath>

#include "record/text.hpp"
#include "ui/app/progress_shelf.hpp"
#include "ui/people/names_book.hpp"
#include "ui/progress/glicko.hpp"
#include "ui/progress/people.hpp"
#include "ui/progress/repeats.hpp"

namespace bastide::ui {
namespace {

const Preference<std::string> last_learner{"learner", ""};
/// Begins the stored name, or one like "007" would come back as a number.
constexpr std::string_view learner_mark = "is ";

std::vector<Rating> rating_history(const Progress& progress) {
    constexpr double puzzle_deviation = 100;  // A puzzle's own rating is an estimate.
    constexpr double lowest_rating = 100;
    std::vector<Progress::FirstTry> tries;
    tries.reserve(progress.first_tries.size());
    for (const auto& [puzzle, first] : progress.first_tries) tries.push_back(first);
    std::ranges::sort(tries);

    std::vector<Rating> history(1);
    for (const auto& [answer, rating] : tries) {
        Bout bout{{static_cast<double>(rating), puzzle_deviation}, answer.grade == Grade::right ? 1.0 : 0.0};
        // Half a win, except that a hint never raises a rating.
        if (answer.grade == Grade::helped) bout.score = std::min(0.5, expected_score(history.back(), bout.opponent));
        Rating next = rated(history.back(), {&bout, 1});
        next.value = std::clamp<double>(next.value, lowest_rating, highest_rating);
        next.deviation = std::min(next.deviation, Rating().deviation);
        next.volatility = std::min(next.volatility, 2 * Rating().volatility);
        history.push_back(next);
    }
    return history;
}

// The random part keeps apart what two copies of the program store in the same minute.
Progress::Stamp next_stamp(App& app, const Progress& known) {
    constexpr std::int64_t a_minute = 10'000;
    const LocalTime now = app.today();
    const std::int64_t hours = std::int64_t{24} * static_cast<int>(day_of(now)) + now.hour;
    Progress::Stamp last = std::max(Progress::Stamp((hours * 60 + now.minute) * a_minute), known.form.chosen);
    for (const auto& [subject, answers] : known.answers)
        if (!answers.empty()) last = std::max(last, answers.rbegin()->stamp);
    return std::min(latest_stamp, Progress::Stamp(static_cast<std::int64_t>(last) + 1 + app.random_seed() % 500));
}

void store_gain(App& app, Progress gain) {
    gain.name = learner_name(app);
    app.progress().learner = gain.name;
    if (!is_blank(gain)) app.progress().add(app, gain);
}

}  // namespace

Day day_of(LocalTime time) { return bastide::day_of(time.year, time.month, time.day); }

Learner::Learner(const App& app) : Learner(app, learner_name(app)) {}

Learner::Learner(const App& app, std::string_view name)
    : name_(present_name(app, name)),
      progress_(app.progress().joined(progress_of(app, name_))),
      today_(day_of(app.today())) {}

bool Learner::has_done(std::string_view lesson) const { return progress_->lessons.contains(lesson); }

bool Learner::is_child() const {
    if (progress_->form != Progress::Form{}) return progress_->form.is_short;
    return std::ranges::any_of(progress_->lessons, [](const std::string& name) { return name.starts_with("short-"); });
}

int Learner::rating() const { return ratings().back(); }

std::vector<int> Learner::ratings() const {
    std::vector<int> values;
    for (const Rating& each : rating_history(*progress_)) values.push_back(static_cast<int>(std::lround(each.value)));
    return values;
}

bool Learner::is_provisional() const { return puzzles_tried() < 10; }

int Learner::puzzles_tried() const { return static_cast<int>(progress_->first_tries.size()); }

int Learner::puzzles_solved() const { return static_cast<int>(progress_->solved.size()); }

bool Learner::has_tried(std::string_view puzzle) const { return progress_->first_tries.contains(puzzle); }

bool Learner::has_solved(std::string_view puzzle) const { return progress_->solved.contains(puzzle); }

Strength Learner::strength_in(Subject subject) const {
    const auto answers = progress_->answers.find(word_for(subject));
    if (answers == progress_->answers.end()) return {};
    const auto count = [&](Grade grade) {
        return static_cast<int>(std::ranges::count(answers->second, grade, &Progress::Answer::grade));
    };
    return {count(Grade::right), count(Grade::helped), count(Grade::missed)};
}

bool Learner::has_done_daily() const { return progress_->dailies.contains(today_); }

int Learner::daily_streak() const {
    const Day last = has_done_daily() ? today_ : today_ - 1;
    int streak = 0;
    while (progress_->dailies.contains(last - streak)) ++streak;
    return streak;
}

int Learner::best_run() const { return progress_->best_run; }

std::vector<Comeback> Learner::comebacks() const {
    std::vector<Comeback> all;
    for (const auto& [key, repeat] : progress_->repeats)
        if (auto exercise = exercise_of(repeat)) all.push_back({std::move(*exercise), due_day(repeat, today_)});
    std::ranges::stable_sort(all, {}, &Comeback::due);
    for (Comeback& comeback : all) comeback.due = std::max(comeback.due, today_);
    return all;
}

bool Learner::will_repeat(const Exercise& exercise) const { return progress_->repeats.contains(repeat_key(exercise)); }

int Learner::practised_today() const {
    const auto found = progress_->practised.find(today_);
    return found == progress_->practised.end() ? 0 : found->second;
}

std::string learner_name(const App& app) {
    if (app.progress().learner) return present_name(app, *app.progress().learner);
    const std::string stored = plain_text(app.get(last_learner));
    if (!stored.starts_with(learner_mark)) return {};
    return present_name(app, trimmed(cut_to(std::string_view(stored).substr(learner_mark.size()), max_name_length)));
}

void choose_learner(App& app, const std::string& name) {
    app.progress().learner = name;
    app.set(last_learner, name.empty() ? "" : std::string(learner_mark) + name);
}

bool has_done_lesson(const App& app, std::string_view lesson) { return Learner(app).has_done(lesson); }

void note_lesson_done(App& app, std::string_view lesson) { store_gain(app, {.lessons = {std::string(lesson)}}); }

void prefer_short_course(App& app, bool is_short) {
    store_gain(app, {.form = {next_stamp(app, Learner(app).progress()), is_short}});
}

void note_daily_done(App& app) { store_gain(app, {.dailies = {day_of(app.today())}}); }

void note_run(App& app, int length) { store_gain(app, {.best_run = std::clamp(length, 0, most_answers)}); }

void note_practised(App& app, Day day, int count) { store_gain(app, {.practised = {{day, count}}}); }

void note_answer(App& app, const Exercise& exercise, Grade grade) {
    const Learner learner(app);
    const Progress& known = learner.progress();
    const Progress::Answer answer{next_stamp(app, known), grade};
    const bool is_puzzle = exercise.kind == Exercise::Kind::puzzle;
    const bool is_first_try = is_puzzle && !learner.has_tried(exercise.code);
    const auto waiting = known.repeats.find(repeat_key(exercise));
    const bool is_telling =
        waiting == known.repeats.end() ? !is_puzzle : due_day(waiting->second, learner.today()) <= learner.today();

    Progress gain;
    if (is_first_try) gain.first_tries[exercise.code] = {answer, std::clamp(exercise.rating, 0, highest_rating)};
    if (is_puzzle && grade != Grade::missed) gain.solved.insert(exercise.code);
    if (is_first_try || is_telling) gain.answers[word_for(exercise.subject)].insert(answer);
    schedule(known, gain, exercise, grade, learner.today());
    store_gain(app, std::move(gain));
}

void add_to_practice(App& app, std::string_view person, const Exercise& exercise) {
    const Learner learner(app, person);
    if (learner.will_repeat(exercise) || learner.progress().retired.contains(repeat_key(exercise))) return;
    Progress gain{learner.name()};
    schedule(learner.progress(), gain, exercise, Grade::missed, learner.today());
    if (!is_blank(gain)) app.progress().add(app, gain);
}

void drop_from_practice(App& app, const Exercise& exercise) {
    const Learner learner(app);
    const auto waiting = learner.progress().repeats.find(repeat_key(exercise));
    if (waiting != learner.progress().repeats.end())
        store_gain(app, {.retired = {{waiting->first, {waiting->second.answers, learner.today()}}}});
}

}  // namespace bastide::ui
