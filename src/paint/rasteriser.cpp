#include "paint/rasteriser.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace bastide::paint {
namespace {

/// SDL2_ttf takes whole points, and at this resolution a point is a quarter of a pixel.
constexpr unsigned dots_an_inch = 18;

/// SDL2_ttf has one FreeType library for all threads, and only one at a time may open or close its fonts.
std::mutex font_library;

bool start_font_library() {
    const std::scoped_lock lock(font_library);
    return TTF_Init() == 0;
}

/// SDL2_ttf lowers the baseline, without saying so, to make room for a letter that is taller than the font's ascent.
int baseline_of(TTF_Font* font, const TextRun& run, int drawn_height) {
    int tallest = TTF_FontAscent(font);
    for (const char32_t character : characters_of(run.text)) {
        int top = 0;
        if (TTF_GlyphMetrics32(font, character, nullptr, nullptr, nullptr, &top, nullptr) == 0) {
            tallest = std::max(tallest, top);
        }
    }
    return std::min(tallest, TTF_FontAscent(font) + std::max(0, drawn_height - TTF_FontHeight(font)));
}

/// Likewise it moves a run to the right, for a letter that reaches back past its start, as an italic f does.
int overhang_of(const ShapedRun& run) {
    double leftmost = 0;
    for (const cairo_glyph_t& glyph : run.glyphs) {
        if (glyph.x > pixels_of(run.size)) break;
        hb_glyph_extents_t ink{};
        hb_font_get_glyph_extents(run.font.typeface->tables(), glyph.index, &ink);
        leftmost = std::min(leftmost, std::floor(glyph.x) + std::floor(ink.x_bearing * run.font_unit()));
    }
    return -static_cast<int>(leftmost);
}

Image stencil_of(const Image& drawn) {
    Image stencil(std::min(drawn.width(), Image::longest_side), drawn.height(), Image::Format::stencil);
    for (int y = 0; y < stencil.height(); ++y) {
        std::transform(drawn.colours(y), drawn.colours(y) + stencil.width(), stencil.coverage(y),
                       [](std::uint32_t colour) { return static_cast<std::uint8_t>(colour >> 24); });
    }
    return stencil;
}

}  // namespace

Rasteriser::Rasteriser(SystemFonts& system) : system_(system), has_started_(start_font_library()) {}

Rasteriser::~Rasteriser() {
    const std::scoped_lock lock(font_library);
    fonts_.clear();
    if (has_started_) TTF_Quit();
}

Imprint Rasteriser::imprint(const ShapedRun& run) {
    const bool is_plain = run.font.colouring == Colouring::plain;
    if (is_plain && run.font.typeface != nullptr) return letters(run);
    Imprint drawn = picture(run);
    if (is_plain) drawn.image = stencil_of(drawn.image);
    return drawn;
}

Imprint Rasteriser::letters(const ShapedRun& run) {
    TTF_Font* font = set_up_for(run);
    if (font == nullptr) return {};
    const Owned<SDL_Surface, SDL_FreeSurface> drawn(
        TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255}));
    if (!drawn) return {};  // A run of no width is an error to SDL2_ttf.
    return {stencil_of(Image(drawn->w, drawn->h, drawn->pixels, drawn->pitch)), baseline_of(font, run, drawn->h),
            -overhang_of(run)};
}

Imprint Rasteriser::picture(const ShapedRun& run) {
    // Some scripts pile their marks far above and below the line.
    const int margin = whole(pixels_of(run.size)) + 1, above = 2 * margin;
    const Image sheet(std::min(whole(run.width) + 2 * margin, Image::longest_side), above + margin);
    if (run.font.typeface == nullptr) {
        system_.draw(run.phrase(), {static_cast<float>(margin), static_cast<float>(above)}, sheet);
    } else {
        const CairoContext pen = sheet.pen();
        cairo_translate(pen.get(), margin, above);
        run.show(pen.get());
        cairo_surface_flush(cairo_get_target(pen.get()));
    }
    const PixelRect ink = sheet.inked_bounds();
    if (ink.empty()) return {};
    return {sheet.cut(ink), above - ink.y, ink.x - margin};
}

TTF_Font* Rasteriser::set_up_for(const ShapedRun& run) {
    const int points = static_cast<int>(index(run.size));
    const auto [at, is_new] = fonts_.try_emplace(run.font.typeface);
    OpenFont& opened = at->second;
    if (is_new) {
        const std::scoped_lock lock(font_library);
        const std::string_view bytes = run.font.typeface->bytes();
        opened.font.reset(TTF_OpenFontIndexDPIRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1,
                                                 points, run.font.typeface->index_in_file(), dots_an_inch,
                                                 dots_an_inch));
        if (opened.font) TTF_SetFontHinting(opened.font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        opened.size = run.size;
    }
    TTF_Font* font = opened.font.get();
    if (font == nullptr) return nullptr;
    if (opened.size != run.size && TTF_SetFontSizeDPI(font, points, dots_an_inch, dots_an_inch) != 0) return nullptr;
    opened.size = run.size;
    TTF_SetFontDirection(font, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, run.script.c_str());
    return font;
}

}  // namespace bastide::paint
