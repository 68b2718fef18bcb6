#include "ui/progress/round.hpp"

#include "record/text.hpp"
#include "ui/app/progress_shelf.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/tableau.hpp"
#include "ui/progress/learner.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string short_learner_name(const App& app) {
    constexpr std::size_t most = 9;
    const std::string name = learner_name(app);
    const std::string start(trimmed(cut_to(name, most)));
    return name.empty() ? name : isolated(start == name ? name : start + "…");
}

}  // namespace

RoundPlan plan_of(std::string title, std::vector<Exercise> exercises) {
    const int length = static_cast<int>(exercises.size());
    const auto next = [exercises = std::move(exercises)](std::span<const Trial> so_far) {
        return so_far.size() < exercises.size() ? std::optional(exercises[so_far.size()]) : std::nullopt;
    };
    return {std::move(title), next, length};
}

Round::Round(const App& app, RoundPlan plan)
    : plan_(std::move(plan)),
      shown_(plan_.first_number - 1),
      rating_at_start_(Learner(app).rating()),
      rating_(rating_at_start_) {}

std::string Round::heading() const {
    if (plan_.length == 1) return {};
    const std::string place = plan_.length ? say("{number} of {all}", {{"number", shown_}, {"all", *plan_.length}})
                                           : say("No. {number}", {{"number", shown_}});
    return who_.empty() ? place : place + " · " + who_;
}

int Round::count(Grade grade) const {
    return static_cast<int>(std::ranges::count(trials_, std::optional(grade), &Trial::grade));
}

std::optional<int> Round::lives_left() const {
    return plan_.lives ? std::optional(*plan_.lives - count(Grade::missed)) : std::nullopt;
}

bool Round::is_last() const { return (plan_.length && shown_ >= *plan_.length) || lives_left().value_or(1) <= 0; }

void Round::illustrate(const Tableau& tableau) { trials_.back().picture = std::make_shared<const Tableau>(tableau); }

void Round::mark(App& app, Grade grade, std::optional<Scores> given) {
    if (trials_.back().grade) return;
    trials_.back().grade = grade;
    trials_.back().given = given;
    if (plan_.is_assigned) return plan_.on_mark(app, trials_);
    if (app.presenting()) return;
    is_stored_ = true;
    const bool is_rated = current().kind == Exercise::Kind::puzzle && !Learner(app).has_tried(current().code);
    note_answer(app, current(), grade);
    if (is_rated) {
        const int before = std::exchange(rating_, Learner(app).rating());
        rating_change_ = rating_ - before;
    }
    if (plan_.on_mark) plan_.on_mark(app, trials_);
}

void Round::note_found(App& app) {
    trials_.back().is_found_later = true;
    if (!app.presenting() && current().kind == Exercise::Kind::puzzle)
        app.progress().add(app, {.name = learner_name(app), .solved = {current().code}});
}

ScreenPtr Round::next_screen(App& app) {
    constexpr int most_unreadable = 50;
    rating_change_.reset();
    who_ = app.presenting() || plan_.is_assigned ? "" : short_learner_name(app);
    for (int unreadable = 0; !is_last() && unreadable < most_unreadable; ++unreadable) {
        std::optional<Exercise> exercise = plan_.next(trials_);
        if (!exercise) break;
        trials_.push_back({std::move(*exercise)});
        ++shown_;
        if (ScreenPtr screen = exercise_screen(shared_from_this())) return screen;
        --shown_;
        drop_from_practice(app, current());
    }
    return nullptr;
}

void Round::go_on(App& app) {
    if (ScreenPtr screen = next_screen(app)) return app.replace(std::move(screen));
    leave(app);
}

void Round::leave(App& app) {
    if (plan_.is_assigned) return plan_.on_end(app, trials_);
    if (const auto on_end = std::exchange(plan_.on_end, nullptr)) on_end(app, trials_);
    if (std::ranges::any_of(trials_, [](const Trial& trial) { return trial.grade.has_value(); }))
        app.replace(round_end_screen(shared_from_this()));
    else
        app.pop();
}

void start_round(App& app, RoundPlan plan) {
    app.progress().learner = learner_name(app);
    if (ScreenPtr screen = std::make_shared<Round>(app, std::move(plan))->next_screen(app))
        app.push(std::move(screen));
    else
        app.notify(say("There is nothing here to answer just now."));
}

}  // namespace bastide::ui
