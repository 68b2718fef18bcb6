#include "paint/font_finder.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bastide::paint {
namespace {

struct FaceName {
    const char* family;
    const char* second_choice;
    int weight, slant;
    const char* style;
    const char* package;
};

// Garamond's old-style 1 reads as an I, which will not do for teaching scores, and SDL2_ttf cannot ask a font for
// its lining digits. So the serif faces take their digits from the last two of these.
constexpr std::size_t first_digit_face = 4;
constexpr int digit_percent = 86;
constexpr std::array<FaceName, 6> face_names{{
    {"EB Garamond 12", "Noto Serif", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN, "Regular", "fonts-ebgaramond"},
    {"EB Garamond 12", "Noto Serif", FC_WEIGHT_REGULAR, FC_SLANT_ITALIC, "Italic", "fonts-ebgaramond"},
    {"Noto Sans", "sans-serif", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN, "Regular", "fonts-noto-core"},
    {"Noto Sans", "sans-serif", FC_WEIGHT_BOLD, FC_SLANT_ROMAN, "Bold", "fonts-noto-core"},
    {"Noto Serif", "serif", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN, "Regular", "fonts-noto-core"},
    {"Noto Serif", "serif", FC_WEIGHT_REGULAR, FC_SLANT_ITALIC, "Italic", "fonts-noto-core"},
}};

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

bool is_of_family(const FcPattern* font, const char* family) {
    FcChar8* name = nullptr;
    for (int number = 0; FcPatternGetString(font, FC_FAMILY, number, &name) == FcResultMatch; ++number) {
        if (FcStrCmpIgnoreCase(name, fc_text(family)) == 0) return true;
    }
    return false;
}

bool has_flag(const FcPattern* font, const char* flag) {
    FcBool value = FcFalse;
    return FcPatternGetBool(font, flag, 0, &value) == FcResultMatch && value == FcTrue;
}

/// Text is drawn in one colour and at any size, which rules out coloured and bitmap fonts.
bool can_show(const FcPattern* font, std::span<const std::int32_t> characters) {
    FcCharSet* covered = nullptr;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) == FcResultMatch &&
           std::ranges::all_of(characters, [&](FcChar32 each) { return FcCharSetHasChar(covered, each) == FcTrue; }) &&
           has_flag(font, FC_OUTLINE) && !has_flag(font, FC_COLOR);
}

FontFile file_in(const FcPattern* font) {
    FontFile file;
    FcChar8* path = nullptr;
    if (FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) file.path = reinterpret_cast<const char*>(path);
    FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
    return file;
}

}  // namespace

FontFinder::FontFinder() : config_(FcInitLoadConfigAndFonts()) {
    for (std::size_t face = 0; config_ && face < choices_.size(); ++face) {
        const FaceName& name = face_names[face];
        Pattern wish(FcPatternCreate());
        FcPatternAddString(wish.get(), FC_FAMILY, fc_text(name.family));
        FcPatternAddString(wish.get(), FC_FAMILY, fc_text(name.second_choice));
        FcPatternAddInteger(wish.get(), FC_WEIGHT, name.weight);
        FcPatternAddInteger(wish.get(), FC_SLANT, name.slant);
        FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
        FcDefaultSubstitute(wish.get());
        FcResult result{};
        choices_[face].match.reset(FcFontMatch(config_.get(), wish.get(), &result));
        choices_[face].wish = std::move(wish);
    }
}

std::optional<std::string> FontFinder::complaint() const {
    for (std::size_t face = 0; face < choices_.size(); ++face) {
        const FaceName& name = face_names[face];
        if (choices_[face].match && is_of_family(choices_[face].match.get(), name.family)) continue;
        return fmt::format("the font {} {} is not installed; on Debian and Ubuntu it is in the package {}", name.family,
                           name.style, name.package);
    }
    return std::nullopt;
}

FontFile FontFinder::file_of(ui::Face face) const { return file_in(choices_[index(face)].match.get()); }

std::optional<FontFile> FontFinder::font_with(std::span<const std::int32_t> characters, ui::Face face) {
    const bool is_digit = characters.size() == 1 && characters[0] >= '0' && characters[0] <= '9';
    if (is_digit && (face == ui::Face::serif || face == ui::Face::italic)) {
        FontFile digits = file_in(choices_[first_digit_face + index(face)].match.get());
        digits.percent = digit_percent;
        return digits;
    }
    Choice& choice = choices_[index(face)];
    if (can_show(choice.match.get(), characters)) return file_of(face);
    if (!choice.fallbacks) {
        FcResult result{};
        choice.fallbacks.reset(FcFontSort(config_.get(), choice.wish.get(), FcFalse, nullptr, &result));
        if (!choice.fallbacks) return std::nullopt;
    }
    for (const FcPattern* font : std::span(choice.fallbacks->fonts, choice.fallbacks->nfont)) {
        if (can_show(font, characters)) return file_in(font);
    }
    return std::nullopt;
}

}  // namespace bastide::paint
