#include "paint/font_finder.hpp"
#include "ui/words/say.hpp"

#include <algorithm>

namespace bastide::paint {
namespace {

struct FaceName {
    const char* family;
    const char* second_choice;
    int weight, slant;
    int percent;           ///< Of the size asked for.
    int stand_in_percent;  ///< The same for another family. The usual one, DejaVu, is larger than Noto.
};

// Debian's EB Garamond has a family for each optical size, and other releases have just the one.
constexpr const char* garamond = "EB Garamond";

// Garamond's old-style 1 reads as an I, which will not do for teaching scores, and SDL2_ttf cannot ask a font for
// its lining digits. So the serif faces take their digits from the last two of these.
constexpr std::size_t first_digit_face = 4;
constexpr std::array<FaceName, 6> face_names{{
    {"EB Garamond 12", garamond, FC_WEIGHT_REGULAR, FC_SLANT_ROMAN, 100, 100},
    {"EB Garamond 12", garamond, FC_WEIGHT_REGULAR, FC_SLANT_ITALIC, 100, 100},
    {"Noto Sans", "sans-serif", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN, 100, 92},
    {"Noto Sans", "sans-serif", FC_WEIGHT_BOLD, FC_SLANT_ROMAN, 100, 88},
    {"Noto Serif", "serif", FC_WEIGHT_REGULAR, FC_SLANT_ROMAN, 86, 80},
    {"Noto Serif", "serif", FC_WEIGHT_REGULAR, FC_SLANT_ITALIC, 86, 80},
}};
constexpr int emoji_percent = 80;  ///< At full size an emoji is twice as tall as Garamond's capitals.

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

/// HarfBuzz reads only TrueType and OpenType, and SDL2_ttf gives any size only of outlines.
bool is_usable(const FcPattern* font) {
    FcChar8* format = nullptr;
    if (FcPatternGetString(font, FC_FONTFORMAT, 0, &format) != FcResultMatch) return false;
    return (FcStrCmp(format, fc_text("TrueType")) == 0 || FcStrCmp(format, fc_text("CFF")) == 0) &&
           (has_flag(font, FC_OUTLINE) || has_flag(font, FC_COLOR));
}

bool can_show(const FcPattern* font, std::span<const std::int32_t> characters, Colouring colouring) {
    FcCharSet* covered = nullptr;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) == FcResultMatch &&
           std::ranges::all_of(characters, [&](FcChar32 each) { return FcCharSetHasChar(covered, each) == FcTrue; }) &&
           has_flag(font, FC_COLOR) == (colouring == Colouring::coloured) && is_usable(font);
}

FontFile file_in(const FcPattern* font) {
    FontFile file{.is_coloured = has_flag(font, FC_COLOR)};
    if (file.is_coloured) file.percent = emoji_percent;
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
        Choice& choice = choices_[face];
        FcResult result{};
        choice.match.reset(FcFontMatch(config_.get(), wish.get(), &result));
        choice.wish = std::move(wish);
        const auto will_do = [](const FcPattern* font) {
            return font != nullptr && can_show(font, std::array<std::int32_t, 2>{'0', 'A'}, Colouring::plain);
        };
        if (will_do(choice.match.get())) continue;
        const std::span<FcPattern* const> others = fallbacks_for(choice);
        const auto other = std::ranges::find_if(others, will_do);
        choice.match.reset(other != others.end() ? FcPatternDuplicate(*other) : nullptr);
    }
}

std::optional<std::string> FontFinder::complaint() const {
    const FcPattern* serif = choices_[index(ui::Face::serif)].match.get();
    if (serif != nullptr && (is_of_family(serif, garamond) || is_of_family(serif, face_names[0].family)))
        return std::nullopt;
    return ui::say("the font EB Garamond is not installed; on Debian and Ubuntu it is in the package fonts-ebgaramond");
}

FontFile FontFinder::file_of(ui::Face face) const { return file_of(index(face)); }

std::optional<FontFile> FontFinder::font_with(std::span<const std::int32_t> characters, ui::Face face,
                                              Colouring preferred) {
    const bool is_digit = characters.size() == 1 && characters[0] >= '0' && characters[0] <= '9';
    if (is_digit && (face == ui::Face::serif || face == ui::Face::italic))
        return file_of(first_digit_face + index(face));
    Choice& choice = choices_[index(face)];
    for (const Colouring colouring :
         {preferred, preferred == Colouring::plain ? Colouring::coloured : Colouring::plain}) {
        if (can_show(choice.match.get(), characters, colouring)) return file_of(face);
        for (const FcPattern* font : fallbacks_for(choice)) {
            if (can_show(font, characters, colouring)) return file_in(font);
        }
    }
    return std::nullopt;
}

std::span<FcPattern* const> FontFinder::fallbacks_for(Choice& choice) {
    FcResult result{};
    if (!choice.fallbacks)
        choice.fallbacks.reset(FcFontSort(config_.get(), choice.wish.get(), FcFalse, nullptr, &result));
    if (!choice.fallbacks) return {};
    return {choice.fallbacks->fonts, static_cast<std::size_t>(choice.fallbacks->nfont)};
}

FontFile FontFinder::file_of(std::size_t choice) const {
    const FcPattern* font = choices_[choice].match.get();
    const FaceName& name = face_names[choice];
    FontFile file = file_in(font);
    if (!is_of_family(font, garamond))
        file.percent = is_of_family(font, name.family) ? name.percent : name.stand_in_percent;
    return file;
}

}  // namespace bastide::paint
