#include "ui/kit/print.hpp"

namespace bastide::ui {

Page paper(const TextMeasure& measure, const View& content, Size size, float scale, Theme theme) {
    Page page(measure, size, scale, theme);
    backdrop(page);
    content.draw(page, page.bounds());
    return page;
}

Views broken_up(Views views, const Page& page, Size room, float gap) {
    Views parts;
    Views part;
    float used = 0;
    for (View& view : views) {
        if (!view.draw) continue;
        const float height = view.height(page, room.width);
        if (!part.empty() && used + height > room.height) {
            parts.push_back(column(std::exchange(part, {}), gap));
            used = 0;
        }
        used += height + gap;
        part.push_back(std::move(view));
    }
    if (!part.empty()) parts.push_back(column(std::move(part), gap));
    return parts;
}

}  // namespace bastide::ui
