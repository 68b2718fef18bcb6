// Where this user's things are kept.
#pragma once

#include "shell/storage/files.hpp"

namespace bastide::shell {

/// For saved games and settings.
Path data_folder();

/// The Documents folder, by whatever name the desktop knows it, or else the home folder.
Path documents_folder();

}  // namespace bastide::shell
