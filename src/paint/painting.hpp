#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "paint/image.hpp"
#include "paint/outline.hpp"

namespace bastide::paint {

struct LineArt {
    art::Picture picture;
    friend constexpr auto operator<=>(const LineArt&, const LineArt&) = default;
};

using Motif = std::variant<art::Picture, OutlinePiece, LineArt>;
Motif motif_of(const art::Picture& picture, art::Style style);

/// All that decides the pixels of a painting.
struct Subject {
    Motif motif;
    int width = 0, height = 0;
    float scale = 1;

    const art::TilePicture* tile() const { return std::get_if<art::TilePicture>(std::get_if<art::Picture>(&motif)); }
    /// The same tile without its washes, if this is a tile that has any.
    std::optional<Subject> unwashed() const;

    friend auto operator<=>(const Subject&, const Subject&) = default;
};

struct Painting {
    std::shared_ptr<const Image> image;
    int width = 0, height = 0;
    PixelRect inked;  ///< The part that `image` holds; the rest is transparent.

    std::size_t bytes() const { return image->bytes(); }
    /// Where `image` goes when the whole painting is stretched over `rect`.
    PixelRect placed_in(PixelRect rect) const;
};

/// Any thread may call these.
Painting painting_of(const Subject& subject);
Painting washed(const Painting& unwashed, const art::TilePicture& tile);

}  // namespace bastide::paint
