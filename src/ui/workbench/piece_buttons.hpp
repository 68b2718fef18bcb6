// The figures of a tray or a dialog, as buttons.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/workbench/bench.hpp"

namespace bastide::ui::workbench {

inline constexpr float piece_gap = 6;

/// Under a caption, a row for each kind with a figure for each player. One that is not in the supply is disabled.
View supply_rows(const Bench& bench, std::span<const FigureKind> kinds,
                 const std::function<void(App&, Seat, FigureKind)>& put);
View take_button(std::size_t number, Colour colour, FigureKind kind, const std::string& described, Action take);
/// Nothing, if there are no buttons.
View take_rows(std::string caption, Views buttons);
View neutral_button(std::string id, art::NeutralPicture which, std::string name, bool is_here, Action press);
/// One player among several.
View seat_choice(std::string id, Colour colour, std::string name, bool is_chosen, Action press);

}  // namespace bastide::ui::workbench
