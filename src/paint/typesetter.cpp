#include "paint/typesetter.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bastide::paint {
namespace {

/// SDL2_ttf takes whole points, and at this resolution a point is a quarter of a pixel.
constexpr unsigned dots_an_inch = 18;
constexpr std::size_t most_widths_kept = 20'000;

struct DrawnRun {
    Owned<SDL_Surface, SDL_FreeSurface> surface;  ///< In ARGB8888.
    int baseline = 0;
    int left = 0;
};

/// SDL2_ttf lowers the baseline, without saying so, to make room for a letter that is taller than the font's ascent.
int baseline_of(TTF_Font* font, const TextRun& run, int drawn_height) {
    int tallest = TTF_FontAscent(font);
    for (const std::int32_t character : run.characters) {
        int top = 0;
        if (TTF_GlyphMetrics32(font, character, nullptr, nullptr, nullptr, &top, nullptr) == 0) {
            tallest = std::max(tallest, top);
        }
    }
    return std::min(tallest, TTF_FontAscent(font) + std::max(0, drawn_height - TTF_FontHeight(font)));
}

void copy_coverage(const SDL_Surface& surface, const Image& stencil, int left, int top) {
    const Image drawn(surface.w, surface.h, surface.pixels, surface.pitch);
    const int width = std::min(surface.w, stencil.width() - left);
    for (int y = 0; y < surface.h; ++y) {
        std::transform(drawn.colours(y), drawn.colours(y) + width, stencil.coverage(top + y) + left,
                       [](std::uint32_t colour) { return static_cast<std::uint8_t>(colour >> 24); });
    }
}

}  // namespace

std::size_t Lettering::bytes() const {
    std::size_t total = stencil.bytes();
    for (const Emoji& each : emoji) total += each.image.bytes();
    return total;
}

Typesetter::Typesetter() : has_started_(TTF_Init() == 0) {}

Typesetter::~Typesetter() {
    fonts_.clear();
    if (has_started_) TTF_Quit();
}

std::optional<std::string> Typesetter::complaint() {
    if (!has_started_) return fmt::format("SDL2_ttf could not start: {}", TTF_GetError());
    if (auto missing = finder_.complaint()) return missing;
    for (const ui::Face face : {ui::Face::serif, ui::Face::italic, ui::Face::sans, ui::Face::bold}) {
        const FontFile file = finder_.file_of(face);
        if (open(file, type_size({}, 1)) == nullptr) {
            return fmt::format("the font {} could not be read: {}", file.path, TTF_GetError());
        }
    }
    return std::nullopt;
}

int Typesetter::width(std::string_view text, ui::Face face, TypeSize size) {
    if (width_count_ >= most_widths_kept) {
        widths_.clear();
        width_count_ = 0;
    }
    Widths& known = widths_[{face, size}];
    if (const auto found = known.find(text); found != known.end()) return found->second;

    int total = 0;
    for (const TextRun& run : runs(text, face)) total += width_of(run, size);
    known.emplace(text, total);
    ++width_count_;
    return total;
}

Lettering Typesetter::letter(std::string_view text, ui::Face face, TypeSize size) {
    Lettering lettering;
    std::vector<DrawnRun> drawn;
    int total = 0, below = 0;
    for (const TextRun& run : runs(text, face)) {
        if (total >= Image::longest_side) break;
        if (run.font.is_coloured) {
            Emoji& picture = lettering.emoji.emplace_back(emoji(run, pixels_of(size)));
            picture.left = total;
            total += picture.image.width();
            continue;
        }
        TTF_Font* font = set_up_for(run, size);
        if (font == nullptr) continue;
        DrawnRun each{.left = total};
        each.surface.reset(TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255}));
        if (!each.surface) continue;  // A run of no width is an error to SDL2_ttf.
        each.baseline = baseline_of(font, run, each.surface->h);
        total += each.surface->w;
        lettering.baseline = std::max(lettering.baseline, each.baseline);
        below = std::max(below, each.surface->h - each.baseline);
        drawn.push_back(std::move(each));
    }
    lettering.stencil = Image(std::min(total, Image::longest_side), lettering.baseline + below, Image::Format::stencil);
    for (const DrawnRun& each : drawn)
        copy_coverage(*each.surface, lettering.stencil, each.left, lettering.baseline - each.baseline);
    return lettering;
}

Emoji Typesetter::emoji(const TextRun& run, double size) {
    const Glyphs shaped = glyphs(run, size);
    const int above = whole(size + 1), below = whole(size / 3 + 1);
    Emoji drawn{Image(std::min(whole(shaped.width), Image::longest_side), above + below), above};
    const Pen pen = drawn.image.pen();
    cairo_translate(pen.get(), 0, above);
    shaped.show(pen.get(), run);
    cairo_surface_flush(cairo_get_target(pen.get()));
    return drawn;
}

int Typesetter::width_of(const TextRun& run, TypeSize size) {
    if (run.font.is_coloured) return whole(glyphs(run, pixels_of(size)).width);
    TTF_Font* font = set_up_for(run, size);
    int pixels = 0;
    return font != nullptr && TTF_SizeUTF8(font, run.text.c_str(), &pixels, nullptr) == 0 ? pixels : 0;
}

TTF_Font* Typesetter::open(const FontFile& file, TypeSize size) {
    const int points = std::max(1, static_cast<int>(index(size)) * file.percent / 100);
    const auto [at, is_new] = fonts_.try_emplace(file);
    OpenFont& opened = at->second;
    if (is_new) {
        opened.font.reset(TTF_OpenFontIndexDPI(file.path.c_str(), points, file.index, dots_an_inch, dots_an_inch));
        if (opened.font) TTF_SetFontHinting(opened.font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    } else if (opened.font && opened.size != size) {
        if (TTF_SetFontSizeDPI(opened.font.get(), points, dots_an_inch, dots_an_inch) != 0) return nullptr;
    }
    opened.size = size;
    return opened.font.get();
}

TTF_Font* Typesetter::set_up_for(const TextRun& run, TypeSize size) {
    TTF_Font* font = open(run.font, size);
    if (font == nullptr) return nullptr;
    // These fail only in an SDL2_ttf built without HarfBuzz, which still draws each letter.
    TTF_SetFontDirection(font, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, run.script.c_str());
    return font;
}

}  // namespace bastide::paint
