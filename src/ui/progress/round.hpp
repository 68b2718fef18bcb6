// A sequence of exercises, fixed or made one at a time: a quiz, a run, the daily puzzle, practice, a retry.
#pragma once

#include <span>

#include "ui/app/app.hpp"
#include "ui/progress/exercise.hpp"

namespace bastide::ui {

class Tableau;

/// An exercise that has come up.
struct Trial {
    Exercise exercise;
    std::optional<Grade> grade;  ///< None if it was skipped, or could not be shown.
    std::shared_ptr<const Tableau> picture;
    bool is_found_later = false;  ///< It was missed, and then found at another try.
    std::optional<Scores> given;  ///< For a question of the quiz.
};

struct RoundPlan {
    std::string title;
    /// Is given all that have come up so far. None ends the round.
    std::function<std::optional<Exercise>(std::span<const Trial>)> next;
    std::optional<int> length;  ///< It ends after so many have been shown.
    std::optional<int> lives;   ///< It ends after so many misses.
    /// After each grade has been stored: the place to note a run, or the daily puzzle.
    std::function<void(App&, std::span<const Trial>)> on_mark;
    /// Once, before the summary.
    std::function<void(App&, std::span<const Trial>)> on_end;
    /// A sentence of its own for the summary: "A new best!"
    std::function<std::string(const App&, std::span<const Trial>)> remark;
    /// If there is one, the summary offers it under this label, and closes before it acts.
    std::string again_label;
    Action again;
    /// A pupil's work: nothing shows an answer before a try, no progress is kept, and `on_end` closes the last screen
    /// in place of a summary.
    bool is_assigned = false;
    int first_number = 1;  ///< For a round that is taken up again. `length` counts those before it too.
};
RoundPlan plan_of(std::string title, std::vector<Exercise> exercises);

class Round : public std::enable_shared_from_this<Round> {
public:
    Round(const App& app, RoundPlan plan);

    const RoundPlan& plan() const { return plan_; }
    const Exercise& current() const { return trials_.back().exercise; }
    /// The current one is the last.
    std::span<const Trial> trials() const { return trials_; }
    /// "3 of 10", or "No. 3" if the length is open, and who is learning; empty in a round of one.
    std::string heading() const;
    int count(Grade grade) const;
    std::optional<int> lives_left() const;
    /// Whether `go_on` is known to lead to the summary.
    bool is_last() const;
    /// Whether answers are being stored, which they are not while presenting.
    bool is_stored() const { return is_stored_; }
    int rating_at_start() const { return rating_at_start_; }
    int rating() const { return rating_; }
    /// What the current one's grade did to the rating, if it was rated.
    std::optional<int> rating_change() const { return rating_change_; }

    /// The current one's board, for the summary.
    void illustrate(const Tableau& tableau);
    /// The first counts, and is stored at once unless presenting.
    void mark(App& app, Grade grade, std::optional<Scores> given = std::nullopt);
    /// The current one stays a miss for the rating and the repeats, but counts as solved.
    void note_found(App& app);
    /// Replaces the top screen by the next exercise, or by the summary.
    void go_on(App& app);
    /// The same, for one that has no grade.
    void skip(App& app) { go_on(app); }
    /// Replaces the top screen by the summary, or just closes it if nothing was answered.
    void leave(App& app);

    friend void start_round(App& app, RoundPlan plan);

private:
    ScreenPtr next_screen(App& app);

    RoundPlan plan_;
    std::vector<Trial> trials_;
    std::string who_;
    int shown_;
    bool is_stored_ = false;
    int rating_at_start_;
    int rating_;
    std::optional<int> rating_change_;
};

/// Opens its first exercise over the present screen, or says that there is none.
void start_round(App& app, RoundPlan plan);

}  // namespace bastide::ui
