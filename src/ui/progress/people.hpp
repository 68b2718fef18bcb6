// Whose progress is whose. It stays under the name that it was made under, as games do, so renaming and merging
// regulars carries it along, and undoing that parts it again.
#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

/// All that is stored under a name that leads to this present one.
std::vector<std::shared_ptr<const Progress>> progress_of(const App& app, std::string_view name);
/// The present names of all who have learnt here under one, in the order of the alphabet.
std::vector<std::string> named_learners(const App& app);

/// Makes them the person now learning, and lists them from now on.
void enrol_learner(App& app, const std::string& name);
/// The same, and what was learnt with no name becomes theirs. A notice can undo it.
void claim_guest_progress(App& app, const std::string& name);

// Each is for the person now learning.
/// A notice can undo it.
void reset_progress(App& app);
void export_progress(App& app);

/// Asks whether to add it to its owner's, or if it has no name to that of the person now learning.
void offer_import(App& app, Progress progress);

}  // namespace bastide::ui
