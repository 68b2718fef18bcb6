#pragma once

#include "ui/keeping/unsaved.hpp"

namespace bastide::ui {

/// Asks what is to become of a game that is being left and can't be saved.
ScreenPtr unsaved_dialog(const Unsaved::Entry& entry);

}  // namespace bastide::ui
