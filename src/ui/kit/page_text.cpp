// Fitting and wrapping text on a page.
#include "record/text.hpp"
#include "ui/kit/page.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/line_breaks.hpp"

namespace bastide::ui {
namespace {

constexpr std::string_view ellipsis = "…";

bool is_garamond(Font font) { return font.face == Face::serif || font.face == Face::italic; }

// How far the baseline lies below the middle of a line, so that capitals look centred.
float baseline_drop(Font font) { return font.size * (is_garamond(font) ? 0.29F : 0.36F); }

// A projector in a lit room washes every brown and grey out.
Rgba projected(Rgba colour) {
    const Rgba solid{colour.r, colour.g, colour.b, 255};
    return solid == palette::ink || solid == palette::quiet ? palette::night.faded(colour.a / 255.F) : colour;
}

std::string_view without_end_spaces(std::string_view line) { return line.substr(0, line.find_last_not_of(' ') + 1); }

}  // namespace

Font Page::legible(Font font) const {
    if (!presenting()) return font;
    font.size = std::max(font.size, std::ceil(projected_height(size()) / 30));
    if (font.face == Face::italic) font.face = Face::serif;
    if (is_heavy_) font.face = Face::bold;
    return font;
}

float Page::width_of(std::string_view text, Font font) const { return measured(text, legible(font)); }

float Page::line_height(Font font) const {
    return std::ceil(legible(font).size * (is_heavy_ ? 1.27F : is_garamond(font) ? 1.16F : 1.36F));
}

std::size_t Page::fitting_bytes(std::string_view text, Font font, float width) const {
    const std::vector<std::size_t> starts = character_starts(text);
    const auto too_wide = std::ranges::partition_point(
        starts, [&](std::size_t end) { return end == 0 || measured(text.substr(0, end), font) <= width; });
    return *std::prev(too_wide);
}

std::vector<std::string> Page::wrapped(std::string_view text, Font font, float width) const {
    font = legible(font);
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
        if (measured(paragraph, font) <= width) {
            lines.emplace_back(paragraph);
            continue;
        }
        std::vector<std::size_t> breaks = line_breaks(paragraph);
        for (const std::string_view calculation : calculations_in(paragraph)) {
            const auto from = static_cast<std::size_t>(calculation.data() - paragraph.data());
            const auto first = std::ranges::upper_bound(breaks, from);
            const auto last = std::ranges::lower_bound(breaks, from + calculation.size());
            if (first >= last) continue;
            // It stays on one line if one can hold it, with any words or stops that cling to its ends.
            const std::size_t begin = first == breaks.begin() ? 0 : *std::prev(first);
            if (measured(without_end_spaces(paragraph.substr(begin, *last - begin)), font) <= width)
                breaks.erase(first, last);
        }
        std::string reopened;
        for (std::size_t start = 0; start < paragraph.size();) {
            const auto up_to = [&](std::size_t end) {
                return without_end_spaces(paragraph.substr(start, end - start));
            };
            auto next = std::ranges::upper_bound(breaks, start);
            std::size_t end = start;
            const auto fits = [&](std::string_view line) { return line.empty() || measured(line, font) <= width; };
            while (next != breaks.end() && fits(up_to(*next))) end = *next++;
            if (end == start) {
                // A word wider than the whole line is broken where it must be.
                const std::string_view word = up_to(*next);
                const std::size_t taken = std::max(fitting_bytes(word, font, width), character_starts(word)[1]);
                end = taken < word.size() ? start + taken : *next;
            }
            lines.push_back(reopened.append(up_to(end)));
            reopened = isolates_left_open(lines.back());
            start = end;
        }
    }
    return lines;
}

float Page::height_of(std::string_view text, Font font, float width) const {
    return static_cast<float>(wrapped(text, font, width).size()) * line_height(font);
}

void Page::put_line(Rect line, std::string text, Font font, Rgba colour, Align align, bool cut) {
    const float width = measured(text, font);
    const float left = line.x + (line.width - width) * static_cast<float>(index(align)) / 2;
    const Rect ink{left, line.centre().y - font.size * 0.4F, width, font.size * 0.8F};
    if (text.empty() || (scrolling_ && !scroll_areas_.back().view.inset(0, -font.size).overlaps(ink))) return;
    if (!scrolling_ || scroll_areas_.back().view.contains(ink)) texts_.push_back({text, ink, blocks_.size(), cut});
    add(Text{std::move(text),
             {left, line.centre().y + baseline_drop(font)},
             font,
             presenting() ? projected(colour) : colour});
}

float Page::label(Rect rect, std::string_view text, Font font, Rgba colour, Align align) {
    note_text(rect, rect.centre(), text, font, colour);
    font = legible(font);
    const float wanted_size = font.size;
    const float smallest = legible({font.face, std::max(font.size * 0.56F, is_garamond(font) ? 13.F : 10.F)}).size;
    while (font.size - 1 >= smallest && measured(text, font) > rect.width) font.size -= 1;
    std::string shown(text);
    const bool cut = measured(text, font) > rect.width + 0.5F;
    if (cut) shown = shown.substr(0, fitting_bytes(text, font, rect.width - measured(ellipsis, font))).append(ellipsis);
    const float width = measured(shown, font);
    const std::size_t placed = texts_.size();
    put_line(rect, std::move(shown), font, colour, align, cut);
    if (texts_.size() > placed) texts_.back().shrunk_to = font.size / wanted_size;
    return width;
}

float Page::paragraph(Rect rect, std::string_view text, Font font, Rgba colour, Align align) {
    if (is_read_) {
        const Rect used{rect.x, rect.y, rect.width, height_of(text, font, rect.width)};
        note_text(used, Rect(rect).cut_top(line_height(font)).centre(), text, font, colour);
    }
    const float top = rect.y;
    for (std::string& line : wrapped(text, font, rect.width)) {
        const Rect row = rect.cut_top(line_height(font));
        put_line(row, std::move(line), legible(font), colour, align, rect.height < -2);
    }
    return rect.y - top;
}

void Page::stamp(Point centre, std::string_view text, Font font, Rgba colour) {
    font = legible(font);
    add(Text{std::string(text), centre + Point{-measured(text, font) / 2, baseline_drop(font)}, font, colour});
}

}  // namespace bastide::ui
