// Ten things for today, or five for a child: what is due, then the weakest of what has been taught.
#pragma once

#include "ui/progress/learner.hpp"

namespace bastide::ui {

/// Where today's practice stands. It is cheap to work out.
struct Agenda {
    int due = 0;
    int tomorrow = 0;  ///< With what is left over from today.
    int waiting = 0;   ///< On any day.
    int left = 0;      ///< Of today's round, as far as there is anything to fill them with.
    bool is_done = false;

    bool is_open() const { return left > 0; }
};
Agenda agenda_of(const Learner& learner);
/// A few words for a button: "3 are due", "Done for today".
std::string agenda_note(const Agenda& agenda);
/// A sentence on what comes back tomorrow, or later.
std::string tomorrow_words(const Agenda& agenda);
/// The same, but for what is due today while its practice is not done.
std::string outlook_words(const Agenda& agenda);

/// At most `count` things.
std::vector<Exercise> practice_for(const Learner& learner, int count, std::uint32_t seed);
/// The rest of today's. If that is done or there is none, it says so.
void start_practice(App& app);

/// Not every theme has puzzles.
bool has_exercises(Subject subject);
/// A short round on one subject, taught or not.
void start_exercises(App& app, Subject subject);

}  // namespace bastide::ui
