// The fonts that the build cuts down and puts into the program, as the bytes of their files.
#pragma once

#include <string_view>

#include "ui/scene.hpp"

namespace bastide::paint {

std::string_view built_in_font(ui::Face face);

/// What a face takes from another file: the serif faces their digits, and the others their minus sign.
std::string_view built_in_supplement(ui::Face face);

}  // namespace bastide::paint
