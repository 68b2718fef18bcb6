// The system's fonts on Linux and macOS.
#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>
#include <span>

#include "paint/system_fonts.hpp"

namespace bastide::paint {
namespace {

struct Likeness {
    const char* family;
    int weight, slant;
};
constexpr std::array<Likeness, 4> likenesses{{
    {"EB Garamond", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN},
    {"EB Garamond", FC_WEIGHT_REGULAR, FC_SLANT_ITALIC},
    {"Noto Sans", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN},
    {"Noto Sans", FC_WEIGHT_BOLD, FC_SLANT_ROMAN},
}};

bool can_show(const FcPattern* font, std::u32string_view characters, Colouring colouring) {
    FcCharSet* covered = nullptr;
    FcBool has_colours = FcFalse;
    FcPatternGetBool(font, FC_COLOR, 0, &has_colours);
    return (has_colours == FcTrue) == (colouring == Colouring::coloured) &&
           FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) == FcResultMatch &&
           std::ranges::all_of(characters, [&](FcChar32 each) { return FcCharSetHasChar(covered, each) == FcTrue; });
}

class InstalledFonts : public SystemFonts {
public:
    std::vector<FontFile> fonts_for(std::u32string_view characters, ui::Face face, Colouring colouring) override {
        std::vector<FontFile> files;
        for (const FcPattern* font : sorted_for(face)) {
            FcChar8* path = nullptr;
            if (!can_show(font, characters, colouring) || FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch)
                continue;
            files.push_back({reinterpret_cast<const char*>(path)});
            FcPatternGetInteger(font, FC_INDEX, 0, &files.back().index);
        }
        return files;
    }

private:
    /// Every installed font, the most like the face first.
    std::span<FcPattern* const> sorted_for(ui::Face face) {
        if (!config_) config_.reset(FcInitLoadConfigAndFonts());
        auto& sorted = sorted_[index(face)];
        if (config_ && !sorted) {
            const Likeness& likeness = likenesses[index(face)];
            const Owned<FcPattern, FcPatternDestroy> wish(FcPatternCreate());
            FcPatternAddString(wish.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(likeness.family));
            FcPatternAddInteger(wish.get(), FC_WEIGHT, likeness.weight);
            FcPatternAddInteger(wish.get(), FC_SLANT, likeness.slant);
            FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
            FcDefaultSubstitute(wish.get());
            FcResult result{};
            sorted.reset(FcFontSort(config_.get(), wish.get(), FcFalse, nullptr, &result));
        }
        if (!sorted) return {};
        return {sorted->fonts, static_cast<std::size_t>(sorted->nfont)};
    }

    Owned<FcConfig, FcConfigDestroy> config_;
    std::array<Owned<FcFontSet, FcFontSetDestroy>, likenesses.size()> sorted_;
};

}  // namespace

std::unique_ptr<SystemFonts> system_fonts() { return std::make_unique<InstalledFonts>(); }

}  // namespace bastide::paint
