#pragma once

#include "paint/export.hpp"

namespace bastide::paint {

/// How far an export has got. Its time goes on tiles, so they are its steps, and finishing a page takes a few more.
class Headway {
public:
    Headway(std::span<const ui::Scene> pages, Onlooker onlooker) : onlooker_(std::move(onlooker)) {
        for (const ui::Scene& page : pages) total_ += tiles_on(page) + steps_to_finish(page);
    }

    void note_tiles(std::size_t count) { advance(count); }
    void note_page(const ui::Scene& page) { advance(steps_to_finish(page)); }
    bool is_stopped() const { return is_stopped_; }
    static ExportError stopped() { return {"it was stopped"}; }

private:
    static std::size_t tiles_on(const ui::Scene& page) {
        std::size_t count = 0;
        for (const ui::Shape& shape : page.shapes)
            if (const auto* tiles = std::get_if<ui::Tiles>(&shape)) count += tiles->tiles.size();
        return count;
    }
    static std::size_t steps_to_finish(const ui::Scene& page) { return 1 + tiles_on(page) / 4; }

    void advance(std::size_t steps) {
        done_ += steps;
        if (onlooker_ && !is_stopped_) is_stopped_ = !onlooker_(static_cast<float>(done_) / static_cast<float>(total_));
    }

    Onlooker onlooker_;
    std::size_t done_ = 0;
    std::size_t total_ = 0;
    bool is_stopped_ = false;
};

}  // namespace bastide::paint
