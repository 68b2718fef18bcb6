// An assignment's QR code under its title, for a whole room to scan.
#pragma once

#include "ui/handout/qr_code.hpp"
#include "ui/kit/screen.hpp"

namespace bastide::ui {

/// It fills the window, for a projector, and can be saved as a picture or a page to print.
ScreenPtr poster_screen(std::string title, QrCode code);
/// Nothing, if the code is coarse enough.
View fineness_warning(const QrCode& code);

}  // namespace bastide::ui
