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
    friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// Asks fontconfig which installed font should show what.
class FontFinder {
public:
    FontFinder();

    /// Says which of the game's faces is not installed, if any. Nothing else may be asked if one is not.
    std::optional<std::string> complaint() const;

    FontFile file_of(ui::Face face) const;
    /// The face's own font if it has all of these characters, or else the most similar font that has.
    std::optional<FontFile> font_with(std::span<const std::int32_t> characters, ui::Face face);

private:
    using Pattern = Owned<FcPattern, FcPatternDestroy>;
    struct Choice {
        Pattern wish, match;
        Owned<FcFontSet, FcFontSetDestroy> fallbacks;  ///< Sorted when first needed.
    };

    Owned<FcConfig, FcConfigDestroy> config_;
    std::array<Choice, 6> choices_;  ///< The four faces, then the digits of the two serif ones.
};

}  // namespace bastide::paint
