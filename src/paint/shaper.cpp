#include "paint/shaper.hpp"

#include <map>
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

void place_glyphs(ShapedRun& run) {
    hb_font_t* font = run.font.typeface->tables();
    const int bytes = static_cast<int>(run.text.size());
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), run.text.data(), bytes, 0, bytes);
    hb_buffer_set_direction(buffer.get(), run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), hb_script_from_string(run.script.c_str(), -1));
    hb_shape(font, buffer.get(), nullptr, 0);

    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    run.clusters = clusters_in({glyphs, count}, run.text.size());
    const double unit = run.font_unit();
    for (unsigned at = 0; at < count; ++at) {
        run.glyphs.push_back(
            {glyphs[at].codepoint, run.width + places[at].x_offset * unit, -places[at].y_offset * unit});
        run.width += places[at].x_advance * unit;
    }
}

}  // namespace

double ShapedRun::font_unit() const {
    return static_cast<double>(pixels_of(size)) / hb_face_get_upem(hb_font_get_face(font.typeface->tables()));
}

void ShapedRun::show(cairo_t* pen) const {
    if (glyphs.empty() || font.typeface->cairo_face() == nullptr) return;
    cairo_set_font_face(pen, font.typeface->cairo_face());
    cairo_set_font_size(pen, pixels_of(size));
    cairo_show_text_glyphs(pen, text.data(), static_cast<int>(text.size()), glyphs.data(),
                           static_cast<int>(glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
                           right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
}

ShapedRun shaped(TextRun run, TypeSize line_size, SystemFonts& system) {
    const int quarters = std::max(1, static_cast<int>(index(line_size)) * run.font.percent / 100);
    ShapedRun made{std::move(run), static_cast<TypeSize>(quarters)};
    if (made.font.typeface != nullptr)
        place_glyphs(made);
    else
        made.width = std::max(0.0F, system.width_of(made.phrase()).value_or(0));
    return made;
}

std::vector<ShapedRun> shaped_line(std::string_view text, ui::Face face, TypeSize size, FontFinder& finder) {
    std::vector<ShapedRun> line;
    double left = 0;
    for (TextRun& run : runs_of(text, face, finder)) {
        line.push_back(shaped(std::move(run), size, finder.system()));
        line.back().left = left;
        left += line.back().width;
    }
    return line;
}

}  // namespace bastide::paint
