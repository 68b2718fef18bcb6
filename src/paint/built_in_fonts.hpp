// The fonts that the build cuts down and puts into the program, as the bytes of their files.
#pragma once

#include <string_view>

#include "ui/scene.hpp"

namespace bastide::paint {

std::string_view built_in_font(ui::Face face);

/// Noto Serif, for the digits of `serif` or `italic`.
std::string_view built_in_digits(ui::Face face);

}  // namespace bastide::paint
