#include "paint/pdf_text.hpp"

#include "paint/pdf_pictures.hpp"

namespace bastide::paint {
namespace {

/// cairo cannot embed a colour font, so an emoji is a picture, over a space that stands for its characters.
void write_emoji(cairo_t* pen, Typesetter& typesetter, const TextRun& run, const ui::Text& text) {
    Glyphs space = typesetter.glyphs(typesetter.runs(" ", text.font.face).front(), text.font.size);
    space.clusters = {{static_cast<int>(run.text.size()), static_cast<int>(space.placed.size())}};
    space.show(pen, run);

    constexpr float pixels_an_em = 96;
    const Emoji emoji = typesetter.emoji(run, pixels_an_em);
    if (emoji.image.bounds().empty()) return;
    const CairoSurface picture = for_pdf(emoji.image);
    name_for_pdf(picture.get(), run.font.path + run.text);
    const float unit = text.font.size / pixels_an_em;
    place_picture(pen, picture.get(),
                  {0, -emoji.baseline * unit, emoji.image.width() * unit, emoji.image.height() * unit},
                  text.colour.a / 255.0F);
}

}  // namespace

void write_text(cairo_t* pen, Typesetter& typesetter, const ui::Text& text) {
    if (!(text.font.size > 0)) return;
    cairo_save(pen);
    set_colour(pen, text.colour);
    cairo_translate(pen, text.baseline.x, text.baseline.y);
    for (const TextRun& run : typesetter.runs(text.text, text.font.face)) {
        const Glyphs glyphs = typesetter.glyphs(run, text.font.size);
        if (run.font.is_coloured)
            write_emoji(pen, typesetter, run, text);
        else
            glyphs.show(pen, run);
        cairo_translate(pen, glyphs.width, 0);
    }
    cairo_restore(pen);
}

}  // namespace bastide::paint
