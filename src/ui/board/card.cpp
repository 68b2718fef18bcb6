#include "ui/board/card.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

struct CardFonts {
    Font title, fact, label, sum;
    float gap = 0;
    Font points = type::score;
    bool stacks_sums = false;  ///< One that is too long for a line is set as a column.
};
constexpr CardFonts card_fonts{{Face::serif, 24}, type::small, {Face::italic, 17}, type::sum, 4};
constexpr CardFonts sheet_fonts{type::section, type::body, {Face::italic, 20}, {Face::sans, 17}, 7};

// A term to a line and the result under a rule, so that no line reads as an equation of its own.
View stacked_sum(const Explanation::Line& line, const CardFonts& fonts) {
    const auto signed_row = [&](const char* sign, View rest) {
        return row({column({label(sign, fonts.sum)}).wide(std::ceil(fonts.sum.size * 0.9F)), std::move(rest).grows()},
                   0);
    };
    Views rows;
    for (std::size_t from = 0, to = 0; to != std::string::npos; from = to + 3) {
        to = line.text.find(" + ", from);
        rows.push_back(signed_row(from == 0 ? " " : "+", paragraph(line.text.substr(from, to - from), fonts.sum)));
    }
    rows.push_back(drawn({0, 2}, [](Page& page, Rect rect) { page.add(Box{rect, 0, palette::ink}); }));
    rows.push_back(signed_row("=", label(std::to_string(line.points), fonts.sum, palette::title)));
    return column(std::move(rows), 0);
}

View sum_view(const Explanation::Line& line, const CardFonts& fonts) {
    const std::string points = std::to_string(line.points);
    const std::string whole = line.text.empty() ? points : equation(line.text, line.points);
    // Without the result, which follows them in larger type.
    const auto rows_in = [=](const Page& page, float width) {
        const float larger = page.width_of(points, fonts.points) - page.width_of(points, fonts.sum);
        std::vector<std::string> rows = page.wrapped(whole, fonts.sum, width - larger - 4);
        rows.back().erase(rows.back().find_last_not_of("0123456789") + 1);
        if (rows.back().ends_with(' ')) rows.back().pop_back();
        return rows;
    };
    const auto draw = [=](Page& page, Rect rect) {
        Rect last;
        for (const std::string& text : rows_in(page, rect.width)) {
            last = rect.cut_top(page.line_height(fonts.sum));
            last.cut_left(page.label(last, text, fonts.sum), 6);
        }
        page.label(last.moved({0, (fonts.sum.size - fonts.points.size) * 0.3F}), points, fonts.points, palette::title);
    };
    View result{
        draw, [=](const Page& page, float width) { return rows_in(page, width).size() * page.line_height(fonts.sum); }};
    if (fonts.stacks_sums && !line.text.empty()) {
        const auto chosen = [rows_in, in_line = result, stacked = stacked_sum(line, fonts)](const Page& page,
                                                                                            float width) {
            return rows_in(page, width).size() > 1 ? stacked : in_line;
        };
        result = {[chosen](Page& page, Rect rect) { chosen(page, rect.width).draw(page, rect); },
                  [chosen](const Page& page, float width) { return chosen(page, width).height(page, width); }};
    }
    return column({hairline(), blank(3), paragraph(line.label, fonts.label, palette::quiet),
                   std::move(result).padded(0, 2)},
                  0)
        .read_as(line.label.empty() ? whole : labelled(line.label, whole));
}

View line_view(const Explanation::Line& line, const CardFonts& fonts) {
    switch (line.kind) {
        case Explanation::Kind::fact: return paragraph(line.text, fonts.fact);
        case Explanation::Kind::sum: return sum_view(line, fonts);
        case Explanation::Kind::surprise: break;
    }
    return quoted(paragraph(line.text, fonts.label, palette::title), palette::title.faded(0.6F));
}

View explanation_in(const CardFonts& fonts, const Explanation& explanation, std::span<const Colour> owners,
                    std::size_t revealed) {
    Views head{paragraph(explanation.title, fonts.title, palette::title).grows()};
    for (Colour owner : owners)
        head.push_back(drawn({fonts.title.size, 0}, [owner, size = fonts.title.size](Page& page, Rect rect) {
            page.add(figure_sprite(owner, FigureKind::meeple, {rect.centre().x, rect.y + size * 0.6F}, size - 4));
        }));
    Views lines{row(std::move(head), 0)};
    for (std::size_t number = 0; number < explanation.lines.size(); ++number) {
        lines.push_back(line_view(explanation.lines[number], fonts));
        if (number < revealed) continue;
        // A hidden line keeps its room, so that the card lies still.
        lines.back().draw = [is_next = number == revealed](Page& page, Rect rect) {
            if (is_next)
                page.label(rect.cut_top(page.line_height(card_fonts.label)), say("Page Down shows more…"),
                           card_fonts.label, palette::quiet);
        };
    }
    return column(std::move(lines), fonts.gap);
}

}  // namespace

View quoted(View text, Rgba colour) {
    const auto rule = [colour](Page& page, Rect rect) { page.add(Box{rect.inset(0, 2), 1.5F, colour}); };
    return row({drawn({3, 0}, rule), std::move(text).grows()});
}

View explanation_view(const Explanation& explanation, std::span<const Colour> owners, std::size_t revealed) {
    return explanation_in(card_fonts, explanation, owners, revealed);
}

View large_explanation_view(const Explanation& explanation, std::span<const Colour> owners) {
    return explanation_in(sheet_fonts, explanation, owners, all_lines);
}

View projected_explanation_view(const Spotlight& spotlight, std::size_t revealed, float size) {
    const Font font{Face::bold, size};
    const bool has_room_to_stack = spotlight.explanation.lines.size() <= 6;
    Explanation so_far = spotlight.explanation;
    so_far.lines.resize(std::min(revealed, so_far.lines.size()));
    for (Explanation::Line& line : so_far.lines)
        if (repeats_title(so_far, line.label)) line.label.clear();
    return explanation_in({font, font, font, font, 5, {Face::bold, std::round(size * 1.3F)}, has_room_to_stack}, so_far,
                          spotlight.owners, all_lines);
}

View explanation_card(const Spotlight& spotlight, std::size_t revealed) {
    return explanation_view(spotlight.explanation, spotlight.owners, revealed)
        .padded(16, 12)
        .over([](Page& page, Rect rect) { sheet(page, rect, false); });
}

Size card_size(const Page& page, const View& card) {
    Size size{page.sizes().card - 60, 0};
    do {  // a long explanation spreads out, so as to stay in the window
        size.width += 60;
        size.height = card.height(page, size.width);
    } while (size.height > page.size().height * 0.62F && size.width < 600);
    return size;
}

void draw_thread(Page& page, Rect card, const Grid& grid, const Spotlight& spotlight) {
    if (spotlight.regions.empty() || grid.zooming) return;
    const auto on_card = [&](Point point) { return Rect::around(point, 0).kept_in(card.inset(6)).corner(); };
    const auto distance = [&](const Outline::Part& part) {
        const Point middle = grid.rect(part.tile.cell).centre();
        return (middle - on_card(middle)).length();
    };
    const Outline::Part& nearest = *std::ranges::min_element(spotlight.regions.back().parts, {}, distance);
    const Point anchor = anchor_in(grid.rect(nearest.tile.cell), nearest.tile, nearest.segment);
    const Point way = anchor - on_card(anchor);
    constexpr float short_of_figure = 38;  // and of the number beside it
    if (way.length() < 1.3F * short_of_figure || !page.bounds().contains(anchor)) return;
    const Point end = anchor - way * (short_of_figure / way.length());
    page.add(Line{{on_card(anchor), end}, palette::night.faded(0.7F), 4});
    page.add(Line{{on_card(anchor), end}, palette::paper, 2});
    disc(page, end, 8, palette::paper, palette::night, 1);
}

}  // namespace bastide::ui
