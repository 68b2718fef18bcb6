// Choosing one of the regulars, however many there are.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/people/standings.hpp"

namespace bastide::ui {

/// For tight places: a name that is too long loses its end. It grows.
View short_name_view(const Regular& regular, Font font, Rgba colour = palette::ink);

/// Those with the typed text somewhere in their name.
std::vector<const Regular*> matching(std::vector<const Regular*> regulars, std::string_view typed);

/// It keeps copies, and closes itself before it acts. The ids of its choices are "person", a space and their number.
ScreenPtr regular_picker(std::string heading, std::string text, const std::vector<const Regular*>& regulars,
                         std::function<void(App&, const Regular&)> choose);

}  // namespace bastide::ui
