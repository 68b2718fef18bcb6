#include "ui/worksheet/scaling.hpp"

namespace bastide::ui {
namespace {

struct Scaling {
    Point corner;
    float factor = 1;

    void apply(Point& point) const { point = corner + point * factor; }
    void apply(Rect& rect) const {
        rect = {corner.x + rect.x * factor, corner.y + rect.y * factor, rect.width * factor, rect.height * factor};
    }
    void apply(Grid& grid) const {
        apply(grid.origin);
        grid.tile_size *= factor;
    }
    void apply(Text& text) const {
        apply(text.baseline);
        text.font.size *= factor;
    }
    void apply(Box& box) const {
        apply(box.rect);
        for (float* length : {&box.radius, &box.border_width, &box.shadow_blur, &box.shadow_drop}) *length *= factor;
    }
    void apply(Line& line) const {
        for (Point& point : line.points) apply(point);
        line.width *= factor;
        line.dash *= factor;
    }
    void apply(Sprite& sprite) const { apply(sprite.rect); }
    void apply(Tiles& tiles) const { apply(tiles.grid); }
    void apply(Outline& outline) const { apply(outline.grid); }
    void apply(Clip& /*clip*/) const {}
};

}  // namespace

void add_scaled(Page& page, const Scene& scene, Point corner, float factor) {
    const Scaling scaling{corner, factor};
    for (Shape shape : scene.shapes) {
        std::visit([&](auto& each) { scaling.apply(each); }, shape);
        if (!std::holds_alternative<Clip>(shape)) page.add(std::move(shape));
    }
}

View shrunk(View view, float factor, const Page& ruler) {
    if (factor >= 1 || !view.draw) return view;
    return {[factor, &ruler, draw = std::move(view.draw)](Page& page, Rect rect) {
                Page scratch = ruler;
                draw(scratch, {0, 0, rect.width / factor, rect.height / factor});
                add_scaled(page, scratch.scene(), rect.corner(), factor);
            },
            [factor, height = std::move(view.height)](const Page& page, float width) {
                return height(page, width / factor) * factor;
            },
            [factor, width = std::move(view.width)](const Page& page) { return width(page) * factor; }, view.share};
}

}  // namespace bastide::ui
