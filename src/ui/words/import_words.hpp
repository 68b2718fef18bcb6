// Games from other programs.
#pragma once

#include "import/trouble.hpp"

namespace bastide::ui {

/// What is wrong and where, without the file's name. For a record of ours, it is what its `RecordError` says.
std::string describe(const foreign::Trouble& trouble);

/// The notice for a game that has just come from another program.
std::string imported_from(foreign::Origin origin);

}  // namespace bastide::ui
