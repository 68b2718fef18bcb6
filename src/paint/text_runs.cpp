#include "paint/text_runs.hpp"

#include <hb.h>
#include <utf8proc.h>

#include <algorithm>

namespace bastide::paint {
namespace {

constexpr std::int32_t replacement_character = 0xFFFD;
constexpr std::int32_t as_text = 0xFE0E, as_emoji = 0xFE0F;  // Variation selectors.

enum class Flow : std::uint8_t { neutral, left_to_right, right_to_left };

/// What a reader takes for one character: a letter with its accents, say.
struct Cluster {
    std::vector<std::int32_t> characters;
    Flow flow = Flow::neutral;
    bool is_reversed = false;  ///< It lies within a right-to-left phrase.
};

/// Marks of direction, soft hyphens and the like, which would only steer the text round them. Joiners are not such.
bool is_formatting(std::int32_t character) {
    const utf8proc_property_t* property = utf8proc_get_property(character);
    return property->ignorable != 0 && property->boundclass == UTF8PROC_BOUNDCLASS_CONTROL;
}

bool is_control(std::int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

std::vector<std::int32_t> decoded(std::string_view text) {
    std::vector<std::int32_t> characters;
    while (!text.empty() && characters.size() < longest_line) {
        std::int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        if (length <= 0) character = replacement_character;
        if (is_control(character)) character = ' ';
        if (!is_formatting(character)) characters.push_back(character);
        text.remove_prefix(length <= 0 ? 1 : length);
    }
    const auto composed = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    characters.resize(utf8proc_normalize_utf32(characters.data(), std::ssize(characters), composed));
    return characters;
}

Flow flow_of(std::int32_t character) {
    switch (utf8proc_get_property(character)->bidi_class) {
        case UTF8PROC_BIDI_CLASS_L:
        case UTF8PROC_BIDI_CLASS_EN:
        case UTF8PROC_BIDI_CLASS_AN:
        case UTF8PROC_BIDI_CLASS_CS: return Flow::left_to_right;
        case UTF8PROC_BIDI_CLASS_R:
        case UTF8PROC_BIDI_CLASS_AL: return Flow::right_to_left;
        default: return Flow::neutral;
    }
}

std::vector<Cluster> clusters_of(std::string_view text) {
    std::vector<Cluster> clusters;
    utf8proc_int32_t state = 0;
    for (const std::int32_t character : decoded(text)) {
        if (clusters.empty() ||
            utf8proc_grapheme_break_stateful(clusters.back().characters.back(), character, &state)) {
            clusters.push_back({.flow = flow_of(character)});
        }
        clusters.back().characters.push_back(character);
    }
    return clusters;
}

/// A phrase runs from one right-to-left letter to the last before a left-to-right one. Unlike in Unicode's algorithm,
/// a number, comma or colon ends it too, so that in a list of names and scores each score stays after its name.
void mark_reversed_phrases(std::vector<Cluster>& clusters) {
    std::size_t last_letter = 0;
    for (std::size_t at = 0; at < clusters.size(); ++at) {
        if (clusters[at].flow == Flow::right_to_left) {
            const std::size_t first = clusters[last_letter].is_reversed ? last_letter : at;
            for (std::size_t each = first; each <= at; ++each) clusters[each].is_reversed = true;
        }
        if (clusters[at].flow != Flow::neutral) last_letter = at;
    }
}

/// A picture that is an emoji by default is a wide character. Any other is one only in a sequence, or if it asks to be.
Colouring colouring_of(const Cluster& cluster) {
    const auto has = [&](std::int32_t selector) { return std::ranges::count(cluster.characters, selector) > 0; };
    const utf8proc_property_t* first = utf8proc_get_property(cluster.characters.front());
    const bool is_picture = first->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
    const bool is_emoji = has(as_emoji) || first->boundclass == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR ||
                          (is_picture && (first->charwidth == 2 || cluster.characters.size() > 1));
    return is_emoji && !has(as_text) ? Colouring::coloured : Colouring::plain;
}

/// HarfBuzz makes up any kind of space that a font lacks, as Garamond's italic does the narrow no-break one.
bool needs_no_glyph(std::int32_t character) {
    return utf8proc_get_property(character)->ignorable != 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

/// Chooses a font, giving up first the cluster's marks and then the cluster itself if no font has them.
FontFile choose_font(Cluster& cluster, ui::Face face, FontFinder& finder) {
    std::vector<std::int32_t> visible = cluster.characters;
    std::erase_if(visible, needs_no_glyph);
    if (visible.empty()) return finder.file_of(face);
    if (auto font = finder.font_with(visible, face, colouring_of(cluster))) return *font;
    for (const std::int32_t instead : {cluster.characters.front(), replacement_character}) {
        cluster.characters = {instead};
        if (auto font = finder.font_with(cluster.characters, face)) return *font;
    }
    return finder.file_of(face);
}

/// Empty for digits, spaces and punctuation, which go with any script.
std::string script_of(std::int32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) return {};
    std::string letters(4, ' ');
    hb_tag_to_string(hb_script_to_iso15924_tag(script), letters.data());
    return letters;
}

bool can_join(const TextRun& run, const TextRun& next) {
    return run.font == next.font && run.right_to_left == next.right_to_left &&
           (run.script == next.script || run.script.empty() || next.script.empty());
}

void append(TextRun& run, const Cluster& cluster) {
    for (const std::int32_t character : cluster.characters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        run.text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
        run.characters.push_back(character);
    }
}

}  // namespace

std::vector<TextRun> runs_of(std::string_view text, ui::Face face, FontFinder& finder) {
    std::vector<Cluster> clusters = clusters_of(text);
    mark_reversed_phrases(clusters);

    std::vector<TextRun> runs;
    std::size_t phrase_start = 0;
    std::size_t current = 0;
    bool was_reversed = false;
    for (Cluster& cluster : clusters) {
        TextRun next{.font = choose_font(cluster, face, finder)};
        next.script = script_of(cluster.characters.front());
        next.right_to_left = cluster.is_reversed;
        if (runs.empty() || !can_join(runs[current], next)) {
            // Each run of a reversed phrase goes to the left of the one before.
            if (!was_reversed) phrase_start = runs.size();
            current = cluster.is_reversed ? phrase_start : runs.size();
            runs.insert(runs.begin() + static_cast<std::ptrdiff_t>(current), std::move(next));
        } else if (runs[current].script.empty()) {
            runs[current].script = std::move(next.script);
        }
        append(runs[current], cluster);
        was_reversed = cluster.is_reversed;
    }
    for (TextRun& run : runs) {
        if (run.script.empty()) run.script = "Latn";
    }
    return runs;
}

}  // namespace bastide::paint
