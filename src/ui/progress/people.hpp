// Whose progress is whose. It stays under the name that it was made under, as games do, so renaming and merging
// regulars carries it along, and undoing that parts it again.
#pragma once

#include "ui/app/app.hpp"

namespace bastide::ui {

/// All that is stored under a name that leads to this present one.
std::vector<std::shared_ptr<const Progress>> progress_of(const App& app, std::string_view name);

}  // namespace bastide::ui
