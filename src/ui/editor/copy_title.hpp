#pragma once

#include "ui/app/app.hpp"
#include "ui/authoring/manuscript.hpp"

namespace bastide::ui::editor {

/// Called "Roads 2" or "Roads 3", if a ready lesson or one of the teacher's own has its title.
Manuscript titled_as_copy(const App& app, const Manuscript& manuscript);

}  // namespace bastide::ui::editor
