#include "paint/text_runs.hpp"

#include <fribidi.h>
#include <hb.h>
#include <utf8proc.h>

#include <algorithm>
#include <map>
#include <new>
#include <numeric>

namespace bastide::paint {
namespace {

constexpr char32_t as_text = 0xFE0E, as_emoji = 0xFE0F;  // Variation selectors.

/// For each character of a line.
struct Ordering {
    std::vector<FriBidiLevel> levels;     ///< Odd from right to left.
    std::vector<FriBidiStrIndex> places;  ///< From the left.
};

Ordering ordering_of(std::u32string_view line) {
    const std::vector<FriBidiChar> characters(line.begin(), line.end());
    const auto length = static_cast<FriBidiStrIndex>(line.size());
    std::vector<FriBidiCharType> types(length);
    std::vector<FriBidiBracketType> brackets(length);
    fribidi_get_bidi_types(characters.data(), length, types.data());
    fribidi_get_bracket_types(characters.data(), length, types.data(), brackets.data());

    Ordering ordering{std::vector<FriBidiLevel>(length), std::vector<FriBidiStrIndex>(length)};
    std::vector<FriBidiStrIndex> shown(length);
    std::iota(shown.begin(), shown.end(), 0);
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    FriBidiLevel* levels = ordering.levels.data();
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels) == 0 ||
        fribidi_reorder_line(0, types.data(), length, 0, direction, levels, nullptr, shown.data()) == 0) {
        throw std::bad_alloc();
    }
    for (FriBidiStrIndex place = 0; place < length; ++place) ordering.places[shown[place]] = place;
    return ordering;
}

/// What a reader takes for the first character: a letter with its accents, say.
std::u32string_view first_cluster(std::u32string_view text) {
    utf8proc_int32_t state = 0;
    std::size_t size = 1;
    while (size < text.size() && !utf8proc_grapheme_break_stateful(text[size - 1], text[size], &state)) ++size;
    return text.substr(0, size);
}

/// A picture that is an emoji by default is a wide character. Any other is one only in a sequence, or if it asks to be.
Colouring colouring_of(std::u32string_view cluster) {
    const auto has = [&](char32_t selector) { return std::ranges::count(cluster, selector) > 0; };
    const utf8proc_property_t* first = utf8proc_get_property(cluster.front());
    const bool is_picture = first->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
    const bool is_emoji = has(as_emoji) || first->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR ||
                          (is_picture && (first->charwidth == 2 || cluster.size() > 1));
    return is_emoji && !has(as_text) ? Colouring::coloured : Colouring::plain;
}

/// HarfBuzz makes up any kind of space that a font lacks, as Garamond's italic does the narrow no-break one.
bool needs_no_glyph(char32_t character) {
    return utf8proc_get_property(character)->ignorable != 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

/// Chooses a font, giving up first the cluster's marks and then the cluster itself if no font has them.
RunFont choose_font(std::u32string& cluster, ui::Face face, FontFinder& finder) {
    std::u32string visible = cluster;
    std::erase_if(visible, needs_no_glyph);
    if (visible.empty()) return finder.font_of(face);
    if (auto font = finder.font_with(visible, face, colouring_of(cluster))) return *font;
    for (const char32_t instead : {cluster.front(), replacement_character}) {
        cluster.assign(1, instead);
        if (auto font = finder.font_with(cluster, face)) return *font;
    }
    return finder.font_of(face);
}

/// Empty for digits, spaces and punctuation, which go with any script.
std::string script_of(char32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) return {};
    std::string letters(4, ' ');
    hb_tag_to_string(hb_script_to_iso15924_tag(script), letters.data());
    return letters;
}

bool can_join(const TextRun& run, const TextRun& next) {
    return run.font == next.font && (run.script == next.script || run.script.empty() || next.script.empty());
}

}  // namespace

std::vector<TextRun> runs_of(std::string_view text, ui::Face face, FontFinder& finder) {
    const std::u32string line = characters_of(text);
    if (line.empty()) return {};
    const Ordering ordering = ordering_of(line);

    std::map<FriBidiStrIndex, TextRun> by_place;
    TextRun* current = nullptr;
    FriBidiLevel level = 0;
    for (std::size_t at = 0, size = 0; at < line.size(); at += size) {
        std::u32string cluster(first_cluster(std::u32string_view(line).substr(at)));
        size = cluster.size();
        if (ordering.levels[at] != level) current = nullptr;
        level = ordering.levels[at];
        if (is_isolate_mark(cluster.front())) continue;

        TextRun next{.face = face, .font = choose_font(cluster, face, finder), .right_to_left = level % 2 == 1};
        next.script = script_of(cluster.front());
        if (current == nullptr || !can_join(*current, next))
            current = &(by_place[ordering.places[at]] = std::move(next));
        else if (current->script.empty())
            current->script = std::move(next.script);
        current->text += utf8_of(cluster);
    }

    std::vector<TextRun> runs;
    runs.reserve(by_place.size());
    for (auto& [place, run] : by_place) {
        if (run.script.empty()) run.script = "Latn";
        runs.push_back(std::move(run));
    }
    return runs;
}

}  // namespace bastide::paint
