// The strips under the players, in a game with teams or a clock. In any other, they are left out.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/table/roster.hpp"

namespace bastide::ui {

/// Each team's meeples and total.
View teams_view(const Roster& roster);
/// The time that each person has left, in playing order.
View clocks_view(const Roster& roster);

}  // namespace bastide::ui
