// The rules' half of the set-up screen.
#pragma once

#include "bastide/rules.hpp"
#include "ui/kit/page.hpp"

namespace bastide::ui {

/// The presets, and a card for each choice. The controls change `rules`, which must outlive any dialog that they
/// open, and never to rules that `players` are too many for.
void lay_out_rule_cards(Page& page, Rect rect, Rules& rules, std::size_t players);

}  // namespace bastide::ui
