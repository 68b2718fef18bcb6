#pragma once

#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// Follows `ExportProgressed`, and closes itself after the last. To close it sooner stops the export.
ScreenPtr export_progress_dialog();

}  // namespace bastide::ui
