// Until the real one is written. Whoever defines it deletes this file.
#include "ui/app/screens.hpp"

namespace bastide::ui {

ScreenPtr puzzles_screen() { return quiz_screen(); }
void start_daily_puzzle(App&) {}
ScreenPtr puzzle_screen(std::shared_ptr<Round>) { return nullptr; }

}  // namespace bastide::ui
