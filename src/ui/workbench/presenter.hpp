// The workbench at a projector.
#pragma once

#include "ui/kit/screen.hpp"
#include "ui/workbench/bench.hpp"

namespace bastide::ui::workbench {

/// A slide show that goes through the claimed features a line at a time, then gives the totals. It opens over the
/// workbench, which outlives it. With `shades_fields`, they are shaded once the totals show.
ScreenPtr presenter_screen(Bench& bench, bool shades_fields);

}  // namespace bastide::ui::workbench
