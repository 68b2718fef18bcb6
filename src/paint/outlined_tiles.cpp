#include "paint/outlined_tiles.hpp"

#include "paint/canvas.hpp"

namespace bastide::paint {

const Image& OutlinedTiles::outlined(const Painting& tile, std::span<const Painting* const> pieces) {
    if (pieces.empty()) return *tile.image;
    std::vector key{reinterpret_cast<std::uintptr_t>(tile.image.get())};
    for (const Painting* piece : pieces) key.push_back(reinterpret_cast<std::uintptr_t>(piece->image.get()));
    const auto outline = [&] {
        Outlined made{tile.image->cut(tile.image->bounds()), {tile.image}};
        Canvas canvas(made.image);
        for (const Painting* piece : pieces) {
            canvas.blend(*piece->image, piece->placed_in(made.image.bounds()), 1, Stretch::coarse);
            made.sources.emplace_back(piece->image);
        }
        return made;
    };
    return outlined_.find_or_make(key, outline).image;
}

}  // namespace bastide::paint
