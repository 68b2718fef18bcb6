// One pupil's way through an assignment, which is kept on `Shelf::work` at every answer.
#pragma once

#include "ui/app/app.hpp"
#include "ui/classwork/assignment.hpp"
#include "ui/classwork/hand_in.hpp"

namespace bastide::ui {

struct Work {
    std::optional<std::string> paper_name;  ///< A teacher's try has none, and is not kept.
    HandIn hand_in;
    /// The step of a lesson or the question of a quiz to go on with. Past the last, the work is finished.
    std::size_t place = 0;

    std::size_t answered() const;
    bool is_finished(const Assignment& assignment) const;
};

/// All that pupils have done of it on this machine, the latest first.
std::vector<Work> work_on(const App& app, const Assignment& assignment);
void keep_work(App& app, const Assignment& assignment, const Work& work);
void erase_work_on(App& app, const Assignment& assignment);
/// The one that was last worked at on this machine, if someone has yet to finish it.
std::optional<Assignment> unfinished_assignment(const App& app);

/// Opens it at its place, over the present screen, and closes that again when the pupil finishes or leaves.
/// Both must outlive that.
void go_on_with(App& app, const Assignment& assignment, Work& work);

}  // namespace bastide::ui
