#include "paint/typesetter.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bastide::paint {
namespace {

constexpr std::size_t most_widths_kept = 20'000;

/// Stencils as one. Where a letter reaches into the next run, they overlap.
Imprint merged(const std::vector<Imprint>& pieces) {
    int left = 0, right = 0, above = 0, below = 0;
    for (const Imprint& piece : pieces) {
        left = std::min(left, piece.left);
        right = std::max(right, piece.left + piece.image.width());
        above = std::max(above, piece.baseline);
        below = std::max(below, piece.image.height() - piece.baseline);
    }
    Image stencil(std::min(right - left, Image::longest_side), above + below, Image::Format::stencil);
    for (const Imprint& piece : pieces) {
        const int x = piece.left - left, width = std::min(piece.image.width(), stencil.width() - x);
        for (int y = 0; width > 0 && y < piece.image.height(); ++y) {
            std::uint8_t* row = stencil.coverage(above - piece.baseline + y) + x;
            std::transform(row, row + width, piece.image.coverage(y), row,
                           [](int under, int over) { return static_cast<std::uint8_t>(std::min(under + over, 255)); });
        }
    }
    return {std::move(stencil), above, left};
}

}  // namespace

std::size_t Lettering::bytes() const {
    std::size_t total = letters.image.bytes();
    for (const Imprint& each : emoji) total += each.image.bytes();
    return total;
}

Typesetter::Typesetter(std::unique_ptr<SystemFonts> system)
    : finder_(std::move(system)), rasteriser_(finder_.system()) {}

std::optional<std::string> Typesetter::complaint() const {
    if (rasteriser_.has_started()) return std::nullopt;
    return fmt::format("SDL2_ttf could not start: {}", TTF_GetError());
}

int Typesetter::width(std::string_view text, ui::Face face, TypeSize size) {
    if (width_count_ >= most_widths_kept) {
        widths_.clear();
        width_count_ = 0;
    }
    Widths& known = widths_[{face, size}];
    if (const auto found = known.find(text); found != known.end()) return found->second;

    const std::vector<ShapedRun> line = lay_out(text, face, size);
    const int total = line.empty() ? 0 : static_cast<int>(line.back().left + line.back().width);
    known.emplace(text, total);
    ++width_count_;
    return total;
}

Lettering Typesetter::letter(std::string_view text, ui::Face face, TypeSize size) {
    std::vector<Imprint> letters, emoji;
    for (const ShapedRun& run : lay_out(text, face, size)) {
        if (run.left >= Image::longest_side) break;
        Imprint piece = rasteriser_.imprint(run);
        if (piece.image.bounds().empty()) continue;
        piece.left += whole(run.left);
        (run.font.colouring == Colouring::plain ? letters : emoji).push_back(std::move(piece));
    }
    return {merged(letters), std::move(emoji)};
}

Imprint Typesetter::imprint(const TextRun& run, TypeSize size) {
    return rasteriser_.imprint(shaped(run, size, finder_.system()));
}

}  // namespace bastide::paint
