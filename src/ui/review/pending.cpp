// Until the real one is written. Whoever defines it deletes this file.
#include "ui/app/screens.hpp"

namespace bastide::ui {

ScreenPtr own_move_screen(std::shared_ptr<Round>) { return nullptr; }

}  // namespace bastide::ui
