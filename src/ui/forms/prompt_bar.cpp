#include "ui/forms/prompt_bar.hpp"

#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

float hint_width(const Page& page, const Prompt::KeyHint& hint) {
    return std::ceil(page.width_of(hint.key, type::tag) + page.width_of(hint.does, type::caption)) + 32;
}

}  // namespace

void draw_prompt(Page& page, Rect strip, const Prompt& prompt) {
    if (prompt.text.empty()) return;
    Font font{Face::serif, prompt.in_their_colour ? 24.F : 21.F};
    const float lead = prompt.to ? 46 : 22;
    while (font.size > 17 && page.width_of(prompt.text, font) > strip.width - lead - 20) font.size -= 1;
    const float text_width = std::min(std::ceil(page.width_of(prompt.text, font)), strip.width - lead - 20);
    float width = lead + text_width + 20;
    std::size_t hints = 0;
    while (!page.presenting() && !page.attention().by_touch && hints < prompt.keys.size() &&
           width + hint_width(page, prompt.keys[hints]) <= strip.width)
        width += hint_width(page, prompt.keys[hints++]);

    const bool coloured = prompt.in_their_colour && prompt.to;
    const Rgba ink = coloured ? ink_on(*prompt.to) : page.presenting() ? palette::ink : palette::paper;
    const float text_height = page.height_of(prompt.text, font, text_width);
    const float height = std::max(strip.height, text_height + 6);
    Rect rect{strip.centre().x - width / 2, strip.bottom() - height, width, height};
    page.add(Box{.rect = rect,
                 .radius = strip.height / 2,
                 .fill = coloured            ? art::rgba_of(*prompt.to)
                         : prompt.is_warning ? palette::warning
                         : page.presenting() ? palette::white
                                             : palette::night,
                 .border = page.presenting() ? palette::rule : palette::gold.faded(coloured ? 1 : 0.8F),
                 .border_width = coloured ? 2.5F : 1.2F,
                 .shadow = page.presenting() ? Rgba{} : palette::shadow});
    page.block(rect);
    if (prompt.to) page.add(figure_sprite(*prompt.to, FigureKind::meeple, {rect.x + 25, rect.centre().y}, 21));
    rect.cut_left(lead);
    page.paragraph(Rect::around(rect.cut_left(text_width, 16).centre(), text_width, text_height), prompt.text, font,
                   ink);
    if (page.is_read()) {
        std::vector<std::string> keys;
        keys.reserve(prompt.keys.size());
        for (const Prompt::KeyHint& hint : prompt.keys) keys.push_back(labelled(hint.key, hint.does));
        page.read_as(rect, as_sentences(keys));
    }
    for (const Prompt::KeyHint& hint : std::span(prompt.keys).first(hints)) {
        Rect slot = rect.cut_left(hint_width(page, hint));
        slot.cut_left(key_cap(page, {slot.x, slot.centre().y}, hint.key, coloured ? ink : palette::gold), 6);
        page.label(slot, hint.does, type::caption, coloured ? ink : palette::dusk);
    }
}

}  // namespace bastide::ui
