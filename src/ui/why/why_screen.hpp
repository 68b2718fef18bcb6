#pragma once

#include "ui/kit/screen.hpp"
#include "ui/why/account.hpp"

namespace bastide::ui {

/// A player's score as a list of awards, beside a board that shows the chosen one. It tells only of `receipts`, and
/// values nothing else, so whoever opens it leaves out what is still held back.
ScreenPtr why_screen(Game game, std::vector<Receipt> receipts, Seat who);

}  // namespace bastide::ui
