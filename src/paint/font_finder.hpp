#pragma once

#include <fontconfig/fontconfig.h>

#include <array>
#include <compare>
#include <optional>
#include <span>
#include <string>

#include "paint/owned.hpp"
#include "ui/scene.hpp"

namespace bastide::paint {

struct FontFile {
    std::string path;
    int index = 0;      ///< Of the face within the file.
    int percent = 100;  ///< Of the size asked for, at which it matches the face that it stands in for.
    bool is_coloured = false;
    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// Which kind of font is tried first, for characters that come in both.
enum class Colouring : std::uint8_t { plain, coloured };

/// Asks fontconfig which installed font should show what.
class FontFinder {
public:
    FontFinder();

    /// Says so if EB Garamond is not installed, and then nothing else may be asked. Any font can stand in for Noto.
    std::optional<std::string> complaint() const;

    FontFile file_of(ui::Face face) const;
    /// The face's own font if it has all of these characters, or else the most similar font that has.
    std::optional<FontFile> font_with(std::span<const std::int32_t> characters, ui::Face face,
                                      Colouring preferred = Colouring::plain);

private:
    using Pattern = Owned<FcPattern, FcPatternDestroy>;
    struct Choice {
        Pattern wish, match;
        Owned<FcFontSet, FcFontSetDestroy> fallbacks;  ///< Sorted when first needed.
    };

    /// Every installed font, the most like the choice first.
    std::span<FcPattern* const> fallbacks_for(Choice& choice);
    FontFile file_of(std::size_t choice) const;

    Owned<FcConfig, FcConfigDestroy> config_;
    std::array<Choice, 6> choices_;  ///< The four faces, then the digits of the two serif ones.
};

}  // namespace bastide::paint
