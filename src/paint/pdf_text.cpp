#include "paint/pdf_text.hpp"

#include <fmt/core.h>

#include "paint/pdf_pictures.hpp"

namespace bastide::paint {
namespace {

Image inked_in(const Image& stencil, Rgba colour) {
    Image inked(stencil.width(), stencil.height());
    const CairoContext pen = inked.pen();
    set_colour(pen.get(), {colour.r, colour.g, colour.b, 255});
    cairo_mask_surface(pen.get(), stencil.surface().get(), 0, 0);
    return inked;
}

/// cairo can embed neither a colour font nor one that the system keeps to itself. So such a run is a picture, over a
/// space that stands for its characters.
void write_as_picture(cairo_t* pen, Typesetter& typesetter, const TextRun& run, TypeSize size, Rgba colour) {
    ShapedRun space = typesetter.lay_out(" ", run.face, size).front();
    space.text = run.text;
    space.clusters = {{static_cast<int>(run.text.size()), static_cast<int>(space.glyphs.size())}};
    space.show(pen);

    const TypeSize printed = type_size({run.face, 96}, 1);
    Imprint drawn = typesetter.imprint(run, printed);
    if (drawn.image.bounds().empty()) return;
    std::string name = fmt::format("{} {}", run.right_to_left, run.text);
    if (run.font.colouring == Colouring::plain) {
        drawn.image = inked_in(drawn.image, colour);
        name = fmt::format("{} {} {} {} {}", index(run.face), colour.r, colour.g, colour.b, name);
    }
    const CairoSurface picture = for_pdf(drawn.image);
    name_for_pdf(picture.get(), name);
    const float unit = pixels_of(size) / pixels_of(printed);
    place_picture(pen, picture.get(),
                  {drawn.left * unit, -drawn.baseline * unit, drawn.image.width() * unit, drawn.image.height() * unit},
                  colour.a / 255.0F);
}

}  // namespace

void write_text(cairo_t* pen, Typesetter& typesetter, const ui::Text& text) {
    if (!(text.font.size > 0)) return;
    const TypeSize size = type_size(text.font, 1);
    for (const ShapedRun& run : typesetter.lay_out(text.text, text.font.face, size)) {
        cairo_save(pen);
        set_colour(pen, text.colour);
        cairo_translate(pen, text.baseline.x + run.left, text.baseline.y);
        if (run.font.typeface != nullptr && run.font.colouring == Colouring::plain)
            run.show(pen);
        else
            write_as_picture(pen, typesetter, run, size, text.colour);
        cairo_restore(pen);
    }
}

}  // namespace bastide::paint
