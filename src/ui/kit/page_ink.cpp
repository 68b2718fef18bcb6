// What becomes of shapes on a page for a photocopier, which would lose every tint.
#include "ui/kit/page.hpp"

namespace bastide::ui {
namespace {

constexpr Rgba pure_black = art::rgb(0x000000);
constexpr float thickest_rule = 3;

Rgba black_or_white(Rgba colour) {
    constexpr int palest_black = 155;
    if (colour.a == 0) return colour;
    return (299 * colour.r + 587 * colour.g + 114 * colour.b) / 1000 > palest_black ? palette::white : pure_black;
}

void ink_in(Text& text) { text.colour = black_or_white(text.colour); }
void ink_in(Line& line) { line.colour = black_or_white(line.colour); }
void ink_in(Tiles& tiles) { tiles.style = art::Style::line_art; }
void ink_in(Clip& /*clip*/) {}

void ink_in(Box& box) {
    const bool is_tint = box.fill.a < 128 && std::min(box.rect.width, box.rect.height) > thickest_rule;
    box.fill = is_tint ? Rgba{} : black_or_white(box.fill);
    box.fill_below.reset();
    box.shadow = {};
    // Only round black does a white border show.
    if (box.border.a > 0) box.border = box.fill == pure_black ? black_or_white(box.border) : pure_black;
}

void ink_in(Sprite& sprite) {
    sprite.style = art::Style::line_art;
    sprite.opacity = std::ceil(sprite.opacity);
    if (auto* picture = std::get_if<art::IconPicture>(&sprite.picture))
        picture->colour = black_or_white(picture->colour);
}

void ink_in(Outline& outline) { outline.rim = pure_black; }

}  // namespace

void Page::add_in_black_and_white(Shape shape) {
    std::visit([](auto& each) { ink_in(each); }, shape);
    scene_.shapes.push_back(std::move(shape));
}

}  // namespace bastide::ui
