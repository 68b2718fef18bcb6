// What floats over every screen: the app's notice, and the tip of a control.
#pragma once

#include "ui/kit/page.hpp"

namespace bastide::ui {

struct Notice {
    std::string text;
    bool is_warning = false;
    std::string button;  ///< If not empty, it does `action`; so does Ctrl+Z.
    Action action;
};

void lay_out_notice(Page& page, const Notice& notice);
void lay_out_tip(Page& page);

}  // namespace bastide::ui
