#include "ui/board/card.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/sums.hpp"

namespace bastide::ui {
namespace {

constexpr Font card_title{Face::serif, 24};
constexpr Font card_fact{Face::serif, 17};
constexpr Font card_label{Face::italic, 17};
constexpr float owner_step = 24;
constexpr Size card_margin{16, 12};

// A sum with its "=", which wraps only between its terms.
std::string unbroken(std::string terms) {
    constexpr std::string_view times = " × ";
    for (std::size_t at = 0; (at = terms.find(times, at)) != std::string::npos;)
        terms.replace(at, times.size(), "\u00A0×\u00A0");
    return terms.empty() ? terms : terms + "\u00A0=";
}

// Measuring and drawing must agree, so one walk does both: it draws only if it is given a page to draw on.
class ExplanationWriter {
public:
    ExplanationWriter(const Page& measure, Page* page, Rect rect) : measure_(measure), page_(page), rest_(rect) {}

    float write(const Explanation& explanation, std::span<const Colour> owners, std::size_t revealed) {
        const float top = rest_.y;
        for (std::size_t owner = 0; page_ != nullptr && owner < owners.size(); ++owner) {
            const Point place{rest_.right() - 11 - owner_step * static_cast<float>(owners.size() - 1 - owner),
                              top + 14};
            page_->add(figure_sprite(owners[owner], FigureKind::meeple, place, 20));
        }
        words(explanation.title, card_title, palette::title, 0,
              owner_step * static_cast<float>(explanation.owners.size()));
        Page* const page = page_;
        for (std::size_t number = 0; number < explanation.lines.size(); ++number) {
            rest_.cut_top(4);
            if (number == revealed && page != nullptr)
                page->label(Rect(rest_).cut_top(page->line_height(card_label)), say("Page Down shows more…"),
                            card_label, palette::quiet);
            if (number >= revealed) page_ = nullptr;
            line(explanation.lines[number]);
        }
        return rest_.y - top;
    }

private:
    Rect words(std::string_view text, Font font, Rgba colour, float indent = 0, float reserved = 0) {
        const float width = rest_.width - indent - reserved;
        const Rect rows = rest_.cut_top(measure_.height_of(text, font, width));
        if (page_ != nullptr) page_->paragraph({rows.x + indent, rows.y, width, rows.height}, text, font, colour);
        return rows;
    }

    void line(const Explanation::Line& line) {
        if (line.kind == Explanation::Kind::fact) {
            words(line.text, card_fact, palette::ink);
        } else if (line.kind == Explanation::Kind::surprise) {
            const Rect rows = words(line.text, card_label, palette::title, 10);
            if (page_ != nullptr)
                page_->add(Box{{rows.x, rows.y + 2, 3, rows.height - 3}, 1.5F, palette::title.faded(0.6F)});
        } else {
            sum(line);
        }
    }

    float sum_height(const Explanation::Line& line) {
        const float top = rest_.y;
        sum(line);
        return rest_.y - top;
    }

    void sum(const Explanation::Line& line) {
        if (page_ != nullptr) hairline(*page_, rest_.corner(), rest_.width);
        rest_.cut_top(4);
        if (page_ != nullptr && page_->is_read()) {
            const Rect whole{rest_.x, rest_.y, rest_.width,
                             ExplanationWriter(measure_, nullptr, rest_).sum_height(line) - 4};
            page_->read_as(whole, labelled(line.label, equation(line.text, line.points)));
        }
        words(line.label, card_label, palette::quiet);
        const std::string points = std::to_string(line.points);
        const float points_width = measure_.width_of(points, type::score) + 7;
        const float width = rest_.width - points_width;
        const std::string terms = unbroken(line.text);
        const std::vector<std::string> rows = measure_.wrapped(terms, type::sum, width);
        const float row_height = measure_.line_height(type::sum);
        rest_.cut_top(2);
        const Rect all = words(terms, type::sum, palette::ink, 0, points_width);
        if (rows.empty()) rest_.cut_top(row_height);
        const float left = all.x + (rows.empty() ? 0 : measure_.width_of(rows.back(), type::sum) + 6);
        if (page_ != nullptr)
            page_->label({left, rest_.y - row_height - 2, points_width, row_height}, points, type::score,
                         palette::title);
        rest_.cut_top(2);
    }

    const Page& measure_;
    Page* page_;
    Rect rest_;
};

}  // namespace

float explanation_height(const Page& page, const Explanation& explanation, float width) {
    return ExplanationWriter(page, nullptr, {0, 0, width, 0}).write(explanation, {}, all_lines);
}

void draw_explanation(Page& page, Rect rect, const Explanation& explanation, std::span<const Colour> owners,
                      std::size_t revealed) {
    ExplanationWriter(page, &page, rect).write(explanation, owners, revealed);
}

Size card_size(const Page& page, const Explanation& explanation) {
    Size size{page.sizes().card - 60, 0};
    do {  // a long explanation spreads out, so as to stay in the window
        size.width += 60;
        size.height =
            explanation_height(page, explanation, size.width - 2 * card_margin.width) + 2 * card_margin.height;
    } while (size.height > page.size().height * 0.62F && size.width < 600);
    return size;
}

void draw_card(Page& page, Rect rect, const Spotlight& spotlight, std::size_t revealed) {
    sheet(page, rect, false);
    draw_explanation(page, rect.inset(card_margin.width, card_margin.height), spotlight.explanation, spotlight.owners,
                     revealed);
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
    constexpr float short_of_figure = 20;
    if (way.length() < 2 * short_of_figure || !page.bounds().contains(anchor)) return;
    const Point end = anchor - way * (short_of_figure / way.length());
    page.add(Line{{on_card(anchor), end}, palette::night.faded(0.7F), 4});
    page.add(Line{{on_card(anchor), end}, palette::paper, 2});
    page.add(Box{.rect = Rect::around(end, 8), .radius = 4, .fill = palette::paper, .border = palette::night});
}

}  // namespace bastide::ui
