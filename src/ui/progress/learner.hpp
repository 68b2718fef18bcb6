// A person who learns: what they have done, how strong they are, and what is to come back.
#pragma once

#include "record/calendar.hpp"
#include "ui/app/app.hpp"
#include "ui/progress/exercise.hpp"

namespace bastide::ui {

Day day_of(LocalTime time);

/// The latest answers on a subject.
struct Strength {
    int right = 0;
    int helped = 0;
    int missed = 0;

    int answers() const { return right + helped + missed; }
    /// From 0 to 1. It starts in the middle, and a few answers move it only a little.
    float estimate() const {
        return static_cast<float>(2 * right + helped + 2) / static_cast<float>(2 * answers() + 4);
    }
};

/// Something that was missed, and is not yet known.
struct Comeback {
    Exercise exercise;  ///< In its next disguise.
    Day due{};          ///< Today at the earliest.
};

/// A person's progress as it is at this moment. It is cheap to make.
class Learner {
public:
    /// The person now learning.
    explicit Learner(const App& app);
    /// By any name that they have had; an empty one is whoever has given none.
    Learner(const App& app, std::string_view name);

    const std::string& name() const { return name_; }
    const Progress& progress() const { return *progress_; }
    Day today() const { return today_; }

    bool has_done(std::string_view lesson) const;
    /// They have chosen the short lessons, or have done one and never chosen otherwise.
    bool is_child() const;

    /// An estimate, from their first tries at puzzles. It goes through them all, so keep it if it is needed often.
    int rating() const;
    /// Before their first puzzle, and after each.
    std::vector<int> ratings() const;
    /// While it rests on too few puzzles to mean much.
    bool is_provisional() const;
    int puzzles_tried() const;
    int puzzles_solved() const;
    bool has_tried(std::string_view puzzle) const;
    /// At any time, with hints or without.
    bool has_solved(std::string_view puzzle) const;
    Strength strength_in(Subject subject) const;

    bool has_done_daily() const;
    /// Days in a row with the daily puzzle, up to today or yesterday.
    int daily_streak() const;
    int best_run() const;

    /// What has waited longest comes first.
    std::vector<Comeback> comebacks() const;
    bool will_repeat(const Exercise& exercise) const;
    int practised_today() const;

private:
    std::string name_;
    std::shared_ptr<const Progress> progress_;
    Day today_;
};

/// Empty for somebody who has given none.
std::string learner_name(const App& app);
void choose_learner(App& app, const std::string& name);

// Each of these is for the person now learning, and is stored at once.
bool has_done_lesson(const App& app, std::string_view lesson);
void note_lesson_done(App& app, std::string_view lesson);
void prefer_short_course(App& app, bool is_short);
void note_daily_done(App& app);
/// Keeps the higher.
void note_run(App& app, int length);
void note_practised(App& app, Day day, int count);
/// For `Round`. Only a first try at a puzzle is rated, and an answer before its repeat is due proves nothing.
void note_answer(App& app, const Exercise& exercise, Grade grade);

/// It comes up tomorrow, as if it had been missed today; nothing changes if they have had it before.
/// `person` is a name as `Learner` takes it.
void add_to_practice(App& app, std::string_view person, const Exercise& exercise);
/// For one that can no longer be shown.
void drop_from_practice(App& app, const Exercise& exercise);

}  // namespace bastide::ui
