// The key to a printed table.
#pragma once

#include "ui/board/tableau.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// The players, and then just those figures, features and marks that are on these tables, in as many rows as its width
/// needs. The view does not keep the tables.
View key_view(std::span<const Tableau* const> tables);

}  // namespace bastide::ui
