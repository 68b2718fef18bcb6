#include "paint/font_finder.hpp"

#include "paint/built_in_fonts.hpp"
#include "paint/code_points.hpp"

namespace bastide::paint {
namespace {

constexpr int digit_percent = 86;
constexpr int emoji_percent = 80;  ///< At full size an emoji is twice as tall as Garamond's capitals.

RunFont sized_to_match(const Typeface* typeface, Colouring colouring) {
    return {typeface, colouring == Colouring::coloured ? emoji_percent : 100, colouring};
}

std::array<Typeface, 4> for_each_face(std::string_view (*file_of)(ui::Face)) {
    return {Typeface(file_of(ui::Face::serif)), Typeface(file_of(ui::Face::italic)), Typeface(file_of(ui::Face::sans)),
            Typeface(file_of(ui::Face::bold))};
}

}  // namespace

FontFinder::FontFinder(std::unique_ptr<SystemFonts> system)
    : faces_(for_each_face(built_in_font)),
      supplements_(for_each_face(built_in_supplement)),
      system_(std::move(system)) {}

std::optional<RunFont> FontFinder::font_with(std::u32string_view characters, ui::Face face, Colouring preferred) {
    // Garamond's old-style 1 reads as an I, which will not do for teaching scores, and SDL2_ttf cannot ask a font for
    // its lining digits.
    const bool is_digit = characters.size() == 1 && characters[0] >= '0' && characters[0] <= '9';
    if (is_digit && (face == ui::Face::serif || face == ui::Face::italic))
        return RunFont{&supplements_[index(face)], digit_percent};

    if (const Typeface* found = typeface_with(characters, face, preferred)) return sized_to_match(found, preferred);
    if (system_->width_of({utf8_of(characters), face, ui::Font{}.size})) return sized_to_match(nullptr, preferred);
    const Colouring other = preferred == Colouring::plain ? Colouring::coloured : Colouring::plain;
    if (const Typeface* found = typeface_with(characters, face, other)) return sized_to_match(found, other);
    return std::nullopt;
}

const Typeface* FontFinder::typeface_with(std::u32string_view characters, ui::Face face, Colouring colouring) {
    for (const Typeface* built_in : {&faces_[index(face)], &supplements_[index(face)], &faces_[index(ui::Face::serif)],
                                     &faces_[index(ui::Face::sans)]}) {
        if (built_in->can_show(characters, colouring)) return built_in;
    }
    for (const FontFile& file : system_->fonts_for(characters, face, colouring)) {
        const Typeface& typeface = opened_.try_emplace({file.name, file.index}, file).first->second;
        if (typeface.can_show(characters, colouring) && typeface.cairo_face() != nullptr) return &typeface;
    }
    return nullptr;
}

}  // namespace bastide::paint
