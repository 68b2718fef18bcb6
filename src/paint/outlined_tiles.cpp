#include "paint/outlined_tiles.hpp"

#include "paint/canvas.hpp"

namespace bastide::paint {

const Image* OutlinedTiles::outlined(const Painting& tile, std::span<const Painting* const> pieces) {
    const PixelRect bounds = tile.image->bounds();
    const std::size_t pixels = static_cast<std::size_t>(bounds.width) * bounds.height;
    shown_ += pixels;
    if (shown_ > capacity - 2 * most_a_frame) return nullptr;  // or each would soon be written over

    std::vector key{reinterpret_cast<std::uintptr_t>(tile.image.get())};
    for (const Painting* piece : pieces) key.push_back(reinterpret_cast<std::uintptr_t>(piece->image.get()));
    if (const auto found = kept_.find(key); found != kept_.end()) return &found->second.image;

    if (const std::size_t left = capacity - written_ % capacity; pixels > left && pixels <= most_a_frame)
        written_ += left;
    if (written_ + pixels > limit_) return nullptr;
    if (!block_) block_ = std::make_unique_for_overwrite<std::uint32_t[]>(capacity);
    Outlined made{Image(bounds.width, bounds.height, &block_[written_ % capacity], bounds.width * 4), written_};
    written_ += pixels;
    made.sources.emplace_back(tile.image);
    Canvas canvas(made.image);
    canvas.copy(*tile.image, bounds);
    for (const Painting* piece : pieces) {
        canvas.blend(*piece->image, piece->placed_in(bounds), 1, Stretch::coarse);
        made.sources.emplace_back(piece->image);
    }
    canvas.finish();
    return &by_age_.emplace_back(kept_.emplace(std::move(key), std::move(made)).first)->second.image;
}

void OutlinedTiles::end_frame() {
    shown_ = 0;
    limit_ = written_ + most_a_frame;
    for (; !by_age_.empty() && by_age_.front()->second.start + capacity < limit_; by_age_.pop_front())
        kept_.erase(by_age_.front());
}

}  // namespace bastide::paint
