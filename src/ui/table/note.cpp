#include "ui/table/note.hpp"

namespace bastide::ui {
namespace {

constexpr Size note_margin{14, 9};

}  // namespace

Size note_size(const Page& page, std::string_view text, float most_width) {
    const float room = most_width * (page.presenting() ? 1.25F : 1);
    const std::vector<std::string> lines = page.wrapped(text, type::note, room);
    float widest = 0;
    for (const std::string& line : lines) widest = std::max(widest, page.width_of(line, type::note));
    return {std::min(std::ceil(widest), room) + 2 * note_margin.width,
            static_cast<float>(lines.size()) * page.line_height(type::note) + 2 * note_margin.height};
}

void draw_note(Page& page, Rect rect, std::string_view text, bool is_warning) {
    page.add(Box{.rect = rect,
                 .radius = 10,
                 .fill = is_warning ? palette::title : palette::night,
                 .border = is_warning ? art::rgb(0xFFB9A8) : palette::rule,
                 .border_width = 1.2F,
                 .shadow = palette::shadow});
    page.block({});
    page.paragraph(rect.inset(note_margin.width - 0.25F, note_margin.height), text, type::note, palette::cream);
}

}  // namespace bastide::ui
