#pragma once

#include "shell/storage/storage.hpp"
#include "ui/app/app.hpp"

namespace bastide::shell {

/// Opens the window and runs it until the player quits. The failure is a sentence on why it could not start, or
/// on a game that could not be kept.
Failure play(Storage& storage, ui::Launch launch);

}  // namespace bastide::shell
