#pragma once

#include <catch2/catch.hpp>

#include "ai/puzzles/puzzle.hpp"
#include "ui/app/progress_shelf.hpp"
#include "ui/app/screens.hpp"
#include "ui/progress/learner.hpp"
#include "ui/progress/round.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {

/// Somebody at the program on the first of May.
struct Learning {
    Learning() {
        driver.app().set(setting::motion, false);
        go_to_day(1);
    }

    App& app() { return driver.app(); }
    Learner learner() { return Learner(app()); }
    void go_to_day(int day_of_may, int year = 2026) {
        driver.today = day_of_may <= 31 ? LocalTime{year, 5, day_of_may} : LocalTime{year, 6, day_of_may - 31};
        driver.wait(0.1);
    }
    void do_lessons(std::initializer_list<const char*> names) {
        for (const char* name : names) note_lesson_done(app(), name);
    }
    /// Plays a round to its summary, with these grades.
    void play_round(RoundPlan plan, const std::vector<Grade>& grades) {
        const auto round = std::make_shared<Round>(app(), std::move(plan));
        app().push(learn_screen());
        for (Grade grade : grades) {
            round->go_on(app());
            round->mark(app(), grade);
        }
        round->go_on(app());
        driver.wait(0.1);
    }

    Driver driver;
};

}  // namespace bastide::ui::test
