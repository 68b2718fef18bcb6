#include "paint/shaper.hpp"

#include <cairo-ft.h>

#include <span>

namespace bastide::paint {
namespace {

/// How many glyphs stand for each stretch of a run's bytes, in reading order.
std::vector<cairo_text_cluster_t> clusters_in(std::span<const hb_glyph_info_t> glyphs, std::size_t bytes) {
    std::map<std::size_t, int> glyphs_from;
    for (const hb_glyph_info_t& glyph : glyphs) ++glyphs_from[glyph.cluster];
    std::vector<cairo_text_cluster_t> clusters;
    for (auto at = glyphs_from.begin(); at != glyphs_from.end(); ++at) {
        const std::size_t end = std::next(at) == glyphs_from.end() ? bytes : std::next(at)->first;
        clusters.push_back({static_cast<int>(end - at->first), at->second});
    }
    return clusters;
}

}  // namespace

void Glyphs::show(cairo_t* pen, const TextRun& run) const {
    if (placed.empty()) return;
    cairo_set_font_face(pen, face);
    cairo_set_font_size(pen, em);
    cairo_show_text_glyphs(pen, run.text.data(), static_cast<int>(run.text.size()), placed.data(),
                           static_cast<int>(placed.size()), clusters.data(), static_cast<int>(clusters.size()),
                           run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
}

Glyphs Shaper::shape(const TextRun& run, double size) {
    const Font& font = font_in(run.font);
    const int bytes = static_cast<int>(run.text.size());
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), run.text.data(), bytes, 0, bytes);
    hb_buffer_set_direction(buffer.get(), run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), hb_script_from_string(run.script.c_str(), -1));
    hb_shape(font.tables.get(), buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* shaped = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    Glyphs glyphs{.face = font.face.get(),
                  .em = size * run.font.percent / 100,
                  .clusters = clusters_in({shaped, count}, run.text.size())};
    const double unit = glyphs.em / hb_face_get_upem(hb_font_get_face(font.tables.get()));
    for (unsigned at = 0; at < count; ++at) {
        glyphs.placed.push_back(
            {shaped[at].codepoint, glyphs.width + places[at].x_offset * unit, -places[at].y_offset * unit});
        glyphs.width += places[at].x_advance * unit;
    }
    return glyphs;
}

const Shaper::Font& Shaper::font_in(const FontFile& file) {
    const auto [at, is_new] = fonts_.try_emplace(file);
    if (!is_new) return at->second;
    const Owned<hb_blob_t, hb_blob_destroy> blob(hb_blob_create_from_file(file.path.c_str()));
    const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(blob.get(), file.index));
    at->second.tables.reset(hb_font_create(face.get()));

    const Owned<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
    FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(file.path.c_str()));
    FcPatternAddInteger(pattern.get(), FC_INDEX, file.index);
    FcPatternAddBool(pattern.get(), FC_EMBEDDED_BITMAP, file.is_coloured ? FcTrue : FcFalse);
    at->second.face.reset(cairo_ft_font_face_create_for_pattern(pattern.get()));
    return at->second;
}

}  // namespace bastide::paint
