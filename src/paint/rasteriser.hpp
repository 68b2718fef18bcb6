#pragma once

#include <SDL_ttf.h>

#include <map>

#include "paint/shaper.hpp"

namespace bastide::paint {

/// Text as pixels.
struct Imprint {
    Image image;
    int baseline = 0;  ///< From the top of the image.
    int left = 0;      ///< Of the image, from where the text starts. A letter may reach back past that.
};

/// Turns runs into pixels: letters with SDL2_ttf, which hints them and places them between pixels, and emoji with
/// cairo.
class Rasteriser {
public:
    explicit Rasteriser(SystemFonts& system);
    ~Rasteriser();
    Rasteriser(const Rasteriser&) = delete;
    Rasteriser& operator=(const Rasteriser&) = delete;

    bool has_started() const { return has_started_; }

    /// A stencil of a plain run, and a colour image of a coloured one.
    Imprint imprint(const ShapedRun& run);

private:
    struct OpenFont {
        Owned<TTF_Font, TTF_CloseFont> font;
        TypeSize size{};
    };

    Imprint letters(const ShapedRun& run);
    Imprint picture(const ShapedRun& run);
    TTF_Font* set_up_for(const ShapedRun& run);

    SystemFonts& system_;
    bool has_started_;
    /// One for all sizes: preparing a font's hints is slower than resizing it.
    std::map<const Typeface*, OpenFont> fonts_;
};

}  // namespace bastide::paint
