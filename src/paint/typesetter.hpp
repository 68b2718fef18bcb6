#pragma once

#include <map>
#include <string>
#include <string_view>

#include "paint/rasteriser.hpp"

namespace bastide::paint {

/// A line of text, ready to be painted in any colour.
struct Lettering {
    Imprint letters;  ///< A stencil.
    std::vector<Imprint> emoji;

    std::size_t bytes() const;
};

/// Lays out, measures and draws lines of text.
class Typesetter {
public:
    explicit Typesetter(std::unique_ptr<SystemFonts> system);

    /// Says why no text can be drawn, if none can.
    std::optional<std::string> complaint() const;

    /// The runs must not outlive the typesetter.
    std::vector<ShapedRun> lay_out(std::string_view text, ui::Face face, TypeSize size) {
        return shaped_line(text, face, size, finder_);
    }
    /// Of what `lay_out` gives, in whole pixels. The fraction that is dropped is the space after the last letter.
    int width(std::string_view text, ui::Face face, TypeSize size);
    Lettering letter(std::string_view text, ui::Face face, TypeSize size);
    /// One run alone, as it would be in a line of this size.
    Imprint imprint(const TextRun& run, TypeSize size);

private:
    using Widths = std::map<std::string, int, std::less<>>;

    FontFinder finder_;
    Rasteriser rasteriser_;
    std::map<std::pair<ui::Face, TypeSize>, Widths> widths_;
    std::size_t width_count_ = 0;
};

}  // namespace bastide::paint
