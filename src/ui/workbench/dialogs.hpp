// The dialogs that open over the workbench, which outlives them.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/kit/screen.hpp"
#include "ui/workbench/bench.hpp"

namespace bastide::ui::workbench {

/// Players, points, goods and rules. All that is changed in it is one step to undo.
ScreenPtr players_dialog(Bench& bench);
ScreenPtr editions_dialog(const Bench& bench);
/// Who won, once the final scoring has been walked through.
ScreenPtr verdict_dialog(const Bench& bench);
/// The ways to those two.
View scoring_buttons(const Page& page, const Bench& bench);
ScreenPtr play_on_dialog(Bench& bench);
/// `feature` is the one being explained, if any.
ScreenPtr export_dialog(Bench& bench, std::optional<Spot> feature, bool fields, bool explained);
/// An empty table, the positions that come with the game, and the way to saved ones. The choice
/// takes the place of the workbench, or is given to `open`.
ScreenPtr open_dialog(std::function<void(App&, ScreenPtr)> open = {});

}  // namespace bastide::ui::workbench
