#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <string_view>

#include "paint/image.hpp"
#include "paint/shaper.hpp"

namespace bastide::paint {

/// An em in quarters of a pixel.
enum class TypeSize : std::uint16_t {};

inline TypeSize type_size(ui::Font font, float scale) {
    return static_cast<TypeSize>(std::clamp(whole(font.size * scale * 4), 4, 4 * 512));
}
constexpr float pixels_of(TypeSize size) { return static_cast<float>(index(size)) / 4; }

/// A run in a font that has colours of its own.
struct Emoji {
    Image image;
    int baseline = 0;  ///< From the top of the image.
    int left = 0;      ///< From the start of the line.
};

/// A line of text, ready to be painted in any colour.
struct Lettering {
    Image stencil;
    int baseline = 0;  ///< From the top of the stencil.
    std::vector<Emoji> emoji;

    std::size_t bytes() const;
};

/// Measures and draws lines of text: letters with SDL2_ttf, and emoji with cairo.
class Typesetter {
public:
    Typesetter();
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    /// Says why the game's faces can't be used, if they can't.
    std::optional<std::string> complaint();

    std::vector<TextRun> runs(std::string_view text, ui::Face face) { return runs_of(text, face, finder_); }
    /// In pixels: the width of the stencil that `letter` gives.
    int width(std::string_view text, ui::Face face, TypeSize size);
    Lettering letter(std::string_view text, ui::Face face, TypeSize size);

    Glyphs glyphs(const TextRun& run, double size) { return shaper_.shape(run, size); }
    /// `size` is that of the line, in pixels.
    Emoji emoji(const TextRun& run, double size);

private:
    struct OpenFont {
        Owned<TTF_Font, TTF_CloseFont> font;
        TypeSize size{};
    };
    using Widths = std::map<std::string, int, std::less<>>;

    int width_of(const TextRun& run, TypeSize size);
    TTF_Font* open(const FontFile& file, TypeSize size);
    TTF_Font* set_up_for(const TextRun& run, TypeSize size);

    bool has_started_;
    FontFinder finder_;
    Shaper shaper_;
    std::map<FontFile, OpenFont> fonts_;  ///< One for all sizes: preparing a font's hints is slower than resizing it.
    std::map<std::pair<ui::Face, TypeSize>, Widths> widths_;
    std::size_t width_count_ = 0;
};

}  // namespace bastide::paint
