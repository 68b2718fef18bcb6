#include <cairo-pdf.h>
#include <fmt/core.h>

#include <map>
#include <numbers>

#include "paint/board_edge.hpp"
#include "paint/export.hpp"
#include "paint/headway.hpp"
#include "paint/painting.hpp"
#include "paint/pdf_pictures.hpp"
#include "paint/pdf_text.hpp"

namespace bastide::paint {
namespace {

constexpr float printed_pixels_a_point = 300.0F / 72;
constexpr float largest_printed_picture = 3600;  ///< Pixels along a side.
constexpr float largest_page = 14'400;           ///< Points along a side: the limit of PDF.

/// PDF has no blur, so a shadow is this many faint layers, each a little larger than the last.
constexpr int shadow_layers = 10;

void trace_box(cairo_t* pen, ui::Rect rect, double radius) {
    if (rect.width <= 0 || rect.height <= 0) return;
    constexpr double quarter = std::numbers::pi / 2;
    radius = std::clamp<double>(radius, 0, std::min(rect.width, rect.height) / 2);
    cairo_new_sub_path(pen);
    cairo_arc(pen, rect.right() - radius, rect.bottom() - radius, radius, 0, quarter);
    cairo_arc(pen, rect.x + radius, rect.bottom() - radius, radius, quarter, 2 * quarter);
    cairo_arc(pen, rect.x + radius, rect.y + radius, radius, 2 * quarter, 3 * quarter);
    cairo_arc(pen, rect.right() - radius, rect.y + radius, radius, 3 * quarter, 4 * quarter);
    cairo_close_path(pen);
}

/// `trace` adds the shadow's shape, grown by the distance that it is given.
void cast_shadow(cairo_t* pen, Rgba colour, float reach, auto trace) {
    set_colour(pen, colour.faded(1.0F / shadow_layers));
    for (int layer = 0; layer < shadow_layers; ++layer) {
        trace(reach * (1.4F * (layer + 0.5F) / shadow_layers - 0.7F));
        cairo_fill(pen);
    }
}

void add_colour_stop(cairo_pattern_t* gradient, double at, Rgba colour) {
    cairo_pattern_add_color_stop_rgba(gradient, at, colour.r / 255.0, colour.g / 255.0, colour.b / 255.0,
                                      colour.a / 255.0);
}

/// Draws shapes onto the pages of one document, with a pen in logical units.
class PageWriter {
public:
    PageWriter(cairo_t* pen, Typesetter& typesetter, float points_a_unit, Headway& headway)
        : pen_(pen), typesetter_(typesetter), headway_(headway), resolution_(points_a_unit * printed_pixels_a_point) {}

    void write(const ui::Scene& scene) {
        page_ = {0, 0, scene.size.width, scene.size.height};
        cairo_reset_clip(pen_);
        for (const ui::Shape& shape : scene.shapes) std::visit([this](const auto& each) { draw(each); }, shape);
        cairo_show_page(pen_);
        headway_.note_page(scene);
    }

private:
    void draw(const ui::Text& text) { write_text(pen_, typesetter_, text); }
    void draw(const ui::Line& line) { stroke(pen_, line); }

    void draw(const ui::Clip& clip) {
        cairo_reset_clip(pen_);
        if (!clip.rect) return;
        trace_box(pen_, *clip.rect, 0);
        cairo_clip(pen_);
    }

    void draw(const ui::Box& box) {
        cairo_save(pen_);
        cairo_set_fill_rule(pen_, CAIRO_FILL_RULE_EVEN_ODD);
        if (box.shadow.a > 0) draw_shadow(box);
        if (box.fill.a > 0 || box.fill_below) draw_fill(box);
        if (box.border.a > 0) {
            trace_box(pen_, box.rect, box.radius);
            trace_box(pen_, box.rect.inset(box.border_width), box.radius - box.border_width);
            set_colour(pen_, box.border);
            cairo_fill(pen_);
        }
        cairo_restore(pen_);
    }

    void draw_shadow(const ui::Box& box) {
        cairo_save(pen_);
        trace_box(pen_, page_.joined(box.rect), 0);
        trace_box(pen_, box.rect, box.radius);
        cairo_clip(pen_);
        cast_shadow(pen_, box.shadow, 2 * box.shadow_blur, [&](float spread) {
            trace_box(pen_, box.rect.moved({0, box.shadow_drop}).inset(-spread), box.radius + spread);
        });
        cairo_restore(pen_);
    }

    void draw_fill(const ui::Box& box) {
        set_colour(pen_, box.fill);
        if (box.fill_below) {
            const Owned<cairo_pattern_t, cairo_pattern_destroy> gradient(
                cairo_pattern_create_linear(0, box.rect.y, 0, box.rect.bottom()));
            add_colour_stop(gradient.get(), 0, box.fill);
            add_colour_stop(gradient.get(), 1, *box.fill_below);
            cairo_set_source(pen_, gradient.get());
        }
        trace_box(pen_, box.rect, box.radius);
        cairo_fill(pen_);
    }

    void draw(const ui::Sprite& sprite) {
        if (!sprite.rect.overlaps(page_)) return;
        if (sprite.style == art::Style::line_art) return line_art_.place(pen_, sprite.picture, sprite.rect);
        const float resolution = resolution_for(sprite.rect);
        const PixelRect size = snapped(sprite.rect, resolution);
        if (size.empty()) return;
        // cairo stores a surface once, however many pages show it.
        const Subject subject{sprite.picture, size.width, size.height, resolution};
        CairoSurface& picture = pictures_[subject];
        if (!picture) picture = for_pdf(*painting_of(subject).image);
        place_picture(pen_, picture.get(), sprite.rect, sprite.opacity);
    }

    void draw(const ui::Tiles& tiles) {
        if (tiles.style == art::Style::painted) draw_cardboard(tiles);
        for (const ui::Tiles::Laid& tile : tiles.tiles) {
            if (headway_.is_stopped()) return;
            draw(ui::Sprite{.picture = tile.picture, .rect = tiles.grid.rect(tile.cell), .style = tiles.style});
            headway_.note_tiles(1);
        }
    }

    void draw_cardboard(const ui::Tiles& tiles) {
        const EdgeSizes sizes = EdgeSizes::of(tiles.grid.tile_size, 1);
        const auto trace_board = [&](float spread) {
            for (const ui::Tiles::Laid& tile : tiles.tiles) {
                trace_box(pen_, tiles.grid.rect(tile.cell).moved({0, sizes.thickness}).inset(-spread), spread);
            }
        };
        cast_shadow(pen_, art::rgb(0).faded(0.5F), sizes.blur, trace_board);
        trace_board(0);
        set_colour(pen_, cardboard);
        cairo_fill(pen_);
    }

    // The rim is cut out of its strokes, which PDF can't do, so an outline is a picture too.
    void draw(const ui::Outline& outline) {
        if (outline.parts.empty() || !(outline.grid.tile_size > 0)) return;
        constexpr float widest_rim = 12;
        ui::Rect rect = outline.grid.rect(outline.parts.front().tile.cell);
        for (const ui::Outline::Part& part : outline.parts) rect = rect.joined(outline.grid.rect(part.tile.cell));
        rect = rect.inset(-widest_rim);
        const float resolution = resolution_for(rect);
        const PixelRect size = snapped(rect, resolution);
        const CairoSurface image(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height));
        const CairoContext pen(cairo_create(image.get()));
        const ui::Point origin = (outline.grid.origin - rect.corner()) * resolution;
        cairo_translate(pen.get(), origin.x, origin.y);
        draw_outline(pen.get(), in_one_piece(outline), outline.grid.tile_size * resolution, resolution);
        place_picture(pen_, image.get(), rect, outline.opacity);
    }

    float resolution_for(ui::Rect rect) const {
        return std::min(resolution_, largest_printed_picture / std::max({rect.width, rect.height, 1.0F}));
    }

    cairo_t* pen_;
    Typesetter& typesetter_;
    Headway& headway_;
    float resolution_;  ///< Pixels to a logical unit.
    ui::Rect page_;
    std::map<Subject, CairoSurface> pictures_;
    LineArtStore line_art_;
};

cairo_status_t append_to_string(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

Result<std::string, ExportError> to_pdf(std::span<const ui::Scene> pages, Fonts& fonts, float points_a_unit,
                                        const Onlooker& onlooker) {
    if (pages.empty()) return ExportError{"a PDF needs at least one page"};
    std::string bytes;
    const CairoSurface document(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, 1, 1));
    cairo_pdf_surface_set_metadata(document.get(), CAIRO_PDF_METADATA_CREATOR, "Bastide");
    const CairoContext pen(cairo_create(document.get()));
    cairo_scale(pen.get(), points_a_unit, points_a_unit);

    Headway headway(pages, onlooker);
    PageWriter writer(pen.get(), fonts.typesetter(), points_a_unit, headway);
    for (const ui::Scene& page : pages) {
        const float width = page.size.width * points_a_unit;
        const float height = page.size.height * points_a_unit;
        if (!(width >= 1 && height >= 1 && std::max(width, height) <= largest_page)) {
            return ExportError{fmt::format("a page would be {:.0f} by {:.0f} points, but a side must be from 1 to {}",
                                           width, height, largest_page)};
        }
        cairo_pdf_surface_set_size(document.get(), width, height);
        writer.write(page);
        if (headway.is_stopped()) return Headway::stopped();
    }
    cairo_surface_finish(document.get());
    for (const cairo_status_t status : {cairo_status(pen.get()), cairo_surface_status(document.get())}) {
        if (status == CAIRO_STATUS_SUCCESS) continue;
        return ExportError{fmt::format("the PDF could not be made: {}", cairo_status_to_string(status))};
    }
    return bytes;
}

}  // namespace bastide::paint
