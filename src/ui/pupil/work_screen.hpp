// What lies under a pupil's work: it asks for a name before, offers to go on or hand in between, and ends on the code.
#pragma once

#include "ui/app/app.hpp"
#include "ui/classwork/assignment.hpp"

namespace bastide::ui {

/// Like `start_work`, for a teacher: nothing is kept, and no one else's work shows.
void try_work(App& app, Assignment assignment);

}  // namespace bastide::ui
