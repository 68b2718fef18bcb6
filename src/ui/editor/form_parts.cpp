#include "ui/editor/form_parts.hpp"

namespace bastide::ui::editor {
namespace {

View at_top(View view) { return view.draw ? column({std::move(view), spring()}, 0) : View(); }

}  // namespace

View section(std::string caption, Views parts) {
    return column({paragraph(std::move(caption), type::aside, palette::title), column(std::move(parts), part_gap)}, 3);
}

View judged(bool is_right, View content, View button) {
    const View sign =
        icon(is_right ? art::Icon::tick : art::Icon::cross, 20, is_right ? palette::go : palette::warning);
    // The sign is level with a first line, whether that is in a field or not.
    View beside{[draw = sign.draw](Page& page, Rect rect) { draw(page, rect.cut_top(std::min(rect.height, 38.F))); }};
    return row({std::move(beside).wide(20), std::move(content).middle().wide(0).grows(), at_top(std::move(button))}, 6);
}

View small_button(std::string id, std::string text, art::Icon picture, Action press) {
    return button(std::move(id), std::move(text), std::move(press), {.icon = picture, .font = type::note}).high(36);
}

View remove_button(std::string id, std::string tip, Action press) {
    return icon_button(std::move(id), art::Icon::bin, std::move(tip), std::move(press)).wide(34).high(36);
}

View trouble_box(bool is_fault, const std::vector<std::string>& lines, View button) {
    if (lines.empty() && !button.draw) return {};
    constexpr std::size_t most_told = 5;
    Views parts;
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_told)))
        parts.push_back(paragraph(line, type::small));
    parts.push_back(std::move(button));
    const Rgba colour = is_fault ? palette::warning : palette::rule;
    return row({at_top(icon(is_fault ? art::Icon::warning : art::Icon::pencil, 20, colour)),
                column(std::move(parts), part_gap).wide(0).grows()})
        .padded(8, 7)
        .on({.radius = 6, .fill = is_fault ? art::rgb(0xFCE6DC) : palette::gold.faded(0.25F), .border = colour});
}

}  // namespace bastide::ui::editor
