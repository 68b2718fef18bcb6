#include "paint/built_in_fonts.hpp"

#include <array>

namespace bastide::paint {
namespace {

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
constexpr char serif_file[] =
#include "serif.inc"
    ;
constexpr char italic_file[] =
#include "italic.inc"
    ;
constexpr char sans_file[] =
#include "sans.inc"
    ;
constexpr char bold_file[] =
#include "bold.inc"
    ;
constexpr char serif_digits_file[] =
#include "serif_digits.inc"
    ;
constexpr char italic_digits_file[] =
#include "italic_digits.inc"
    ;
constexpr char sans_minus_file[] =
#include "sans_minus.inc"
    ;
constexpr char bold_minus_file[] =
#include "bold_minus.inc"
    ;
#pragma GCC diagnostic pop

template <std::size_t Size>
constexpr std::string_view whole_literal(const char (&literal)[Size]) {
    return {literal, Size - 1};
}

}  // namespace

std::string_view built_in_font(ui::Face face) {
    constexpr std::array files{whole_literal(serif_file), whole_literal(italic_file), whole_literal(sans_file),
                               whole_literal(bold_file)};
    return files[index(face)];
}

std::string_view built_in_supplement(ui::Face face) {
    constexpr std::array files{whole_literal(serif_digits_file), whole_literal(italic_digits_file),
                               whole_literal(sans_minus_file), whole_literal(bold_minus_file)};
    return files[index(face)];
}

}  // namespace bastide::paint
