#include "ui/table/note.hpp"

#include "ui/board/pieces.hpp"

namespace bastide::ui {

void float_note(Page& page, const BoardView& board, const std::string& text, bool is_warning, Rect subject,
                std::vector<Obstacle>& taken) {
    if (text.empty()) return;
    constexpr Size margin{14, 9};
    float width = 0;
    for (const std::string& line : page.wrapped(text, type::note, page.sizes().note))
        width = std::max(width, std::min(std::ceil(page.width_of(line, type::note)), page.sizes().note));
    const Size size{width + 2 * margin.width, page.height_of(text, type::note, page.sizes().note) + 2 * margin.height};
    const Rect rect = board.place_for(size, subject, taken, 12);
    page.add(Box{.rect = rect,
                 .radius = 10,
                 .fill = is_warning ? palette::title : palette::night,
                 .border = is_warning ? art::rgb(0xFFB9A8) : palette::rule,
                 .border_width = 1.2F,
                 .shadow = palette::shadow});
    page.block({});
    page.paragraph(rect.inset(margin.width - 0.25F, margin.height), text, type::note, palette::cream);
    taken.push_back({rect.inset(-4), vital});
}

void usher_round(Page& page, const BoardView& board, std::vector<Obstacle> taken) {
    page.usher_with([&board, taken = std::move(taken)](const Page& on, Rect wanted, Rect subject) {
        std::vector<Obstacle> obstacles = taken;
        for (const Control& control : on.controls())
            if (control.id.starts_with('@')) obstacles.push_back({control.rect, vital});
        if (!covers_vital(wanted, obstacles)) return wanted;
        const Size size{wanted.width, wanted.height};
        return board.camera().area().contains(subject.centre())
                   ? board.place_for(size, subject, std::move(obstacles), 50)
                   : best_place(size, on.bounds().inset(4), subject, obstacles, 50);
    });
}

void draw_star(Page& page, Rect cell) {
    if (page.presenting())
        page.add(Box{.rect = cell.inset(3), .radius = 8, .border = palette::focus, .border_width = 4});
    else
        draw_frame(page, cell, palette::white);
    const float size = page.presenting() ? std::round(std::clamp(cell.width * 0.3F, 26.F, 60.F)) : 26;
    const Point corner{cell.right() - size * 0.7F, cell.y + size * 0.7F};
    disc(page, corner, size, palette::night);
    icon(page, art::Icon::star, corner, std::round(size * 0.7F), palette::gold);
}

void draw_sheet(Page& page, Rect& room, const View& content) {
    const Rect place = room.cut_top(std::min(room.height, content.height(page, room.width)), 8);
    sheet(page, place);
    content.draw(page, place);
}

View option(Control control, View content) {
    return std::move(content).over([control = std::move(control)](Page& page, Rect rect) {
        Control placed = control;
        placed.rect = rect;
        placed.focusable |= page.is_read() && placed.on_focus;
        const bool is_lit = page.control(std::move(placed)).hovered || control.item.on;
        page.add(Box{.rect = rect,
                     .radius = 8,
                     .fill = is_lit ? palette::white : palette::cream,
                     .border = control.item.on ? palette::go : palette::rule.faded(is_lit ? 1 : 0.55F),
                     .border_width = control.item.on ? 2.5F : 1});
    });
}

}  // namespace bastide::ui
