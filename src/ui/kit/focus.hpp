// The keyboard among a page's controls.
#pragma once

#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// Gives the focus to a control, scrolling it into view.
void focus_on(App& app, Screen& screen, const Page& page, const Control& control);

/// If the focused control has gone from the page, hands the focus to the page's first choice.
void settle_focus(App& app, Screen& screen, const Page& page);

/// Tab, the arrows, the page keys, Enter and Space. Says whether the key was one of them.
bool work_controls(App& app, Screen& screen, const Page& page, const KeyPressed& key);

}  // namespace bastide::ui
