#include "paint/painting.hpp"

#include "art/draw.hpp"

namespace bastide::paint {
namespace {

Painting all_of(Image image) {
    const PixelRect bounds = image.bounds();
    return {std::make_shared<const Image>(std::move(image)), bounds.width, bounds.height, bounds};
}

}  // namespace

Motif motif_of(const art::Picture& picture, art::Style style) {
    if (style == art::Style::painted) return picture;
    LineArt cut{picture};
    if (auto* tile = std::get_if<art::TilePicture>(&cut.picture)) tile->copy = 0;  // They are all alike.
    return cut;
}

std::optional<Subject> Subject::unwashed() const {
    if (tile() == nullptr) return std::nullopt;
    const art::TilePicture plain{tile()->design, tile()->rotation, tile()->copy};
    if (plain == *tile()) return std::nullopt;
    std::optional<Subject> subject = *this;
    std::get<art::Picture>(subject->motif) = plain;
    return subject;
}

PixelRect Painting::placed_in(PixelRect rect) const {
    const auto across = [&](int x) { return whole(static_cast<double>(x) * rect.width / width); };
    const auto down = [&](int y) { return whole(static_cast<double>(y) * rect.height / height); };
    const int left = across(inked.x);
    const int top = down(inked.y);
    return {rect.x + left, rect.y + top, across(inked.right()) - left, down(inked.bottom()) - top};
}

Painting painting_of(const Subject& subject) {
    Image image(subject.width, subject.height);
    if (const auto* picture = std::get_if<art::Picture>(&subject.motif)) {
        art::draw(image.pen().get(), *picture, subject.width, subject.height, subject.scale);
        return all_of(std::move(image));
    }
    if (const auto* cut = std::get_if<LineArt>(&subject.motif)) {
        art::draw_line_art(image.pen().get(), cut->picture, subject.width, subject.height, subject.scale);
        return all_of(std::move(image));
    }
    draw_outline(image.pen().get(), std::get<OutlinePiece>(subject.motif), subject.width, subject.scale);
    const PixelRect inked = image.inked_bounds();
    return {std::make_shared<const Image>(image.cut(inked)), subject.width, subject.height, inked};
}

Painting washed(const Painting& unwashed, const art::TilePicture& tile) {
    Image image = unwashed.image->cut(unwashed.inked);
    art::draw_washes(image.pen().get(), tile, image.width());
    return all_of(std::move(image));
}

}  // namespace bastide::paint
