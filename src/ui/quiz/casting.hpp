// Who stands where in a question, and who holds what.
#pragma once

#include "ui/quiz/setter.hpp"

namespace bastide::ui {

/// The bare table with its figures, the first of them in the subject, and without the tile of any last turn.
/// None if they had no room.
std::optional<Position> cast_figures(const Commission& commission, const State& bare, const Feature& subject,
                                     std::optional<Tile> last, Dice& dice);

}  // namespace bastide::ui
