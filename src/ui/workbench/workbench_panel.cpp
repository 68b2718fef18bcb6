#include "record/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/scoreboard.hpp"
#include "ui/workbench/workbench.hpp"

namespace bastide::ui::workbench {
namespace {

constexpr float divider_height = 18;

std::string heading_of(const Record& record) {
    return record.title.empty() ? say("Workbench") : plain_text(record.title);
}

Font heading_font(const Page& page, const Record& record, float width) {
    return page.width_of(heading_of(record), type::heading) <= width ? type::heading : type::body;
}

}  // namespace

float Workbench::panel_head_height(const Page& page, float width) const {
    return page.height_of(heading_of(bench_.record()), heading_font(page, bench_.record(), width), width) +
           Scoreboard{bench_.players()}.table_height() + divider_height;
}

void Workbench::draw_panel_head(Page& page, Rect rect) const {
    const Font font = heading_font(page, bench_.record(), rect.width);
    rect.cut_top(page.paragraph(rect, heading_of(bench_.record()), font, palette::title, Align::centre));
    flourish(page, rect.cut_bottom(divider_height).centre(), rect.width - 30);
    Scoreboard{bench_.players(), bench_.state().scores, at_end_}.draw_table(page, rect);
}

std::optional<Rect> Workbench::room_for_explanation(const Page& page, Rect tray) {
    if (!is_on_tile() || board_.spotlight() == nullptr) return std::nullopt;
    tray.cut_top(figure_tray().height(), divider_height / 2);
    const bool fits = explanation_height(page, board_.spotlight()->explanation, tray.width) <= tray.height;
    return fits ? std::optional(tray) : std::nullopt;
}

void Workbench::lay_out_tray(Page& page, Rect rect) {
    if (!cursor_) return lay_out_awards(page, rect);
    if (!is_on_tile()) return tile_tray_.lay_out(page, rect, [this](App& app, Tile tile) { lay(app, tile); });
    figure_tray().lay_out(page, rect, tray_scroll_);
    if (const auto room = room_for_explanation(page, rect))
        draw_explanation(page, *room, board_.spotlight()->explanation, board_.spotlight()->owners);
}

void Workbench::lay_out_awards(Page& page, Rect rect) {
    constexpr float margin = 8;
    page.label(rect.cut_top(26, 4), awards_.empty() ? say("No one holds a feature yet") : say("If the game ended now"),
               {Face::italic, 20}, palette::quiet, Align::centre);
    const auto height_for = [&](const Award& award) {
        return page.height_of(headline(award, bench_.players()), type::note, rect.width - 2 * margin) + 2 * margin;
    };
    float height = 0;
    for (const Award& award : awards_) height += height_for(award) + 5;
    Rect rest = page.begin_scroll(rect, height, tray_scroll_);
    for (std::size_t number = 0; number < awards_.size(); ++number) {
        const Rect row = rest.cut_top(height_for(awards_[number]), 5);
        button(page, "award " + std::to_string(number), row, "", [this, number](App& app) {
            board_.select(spotlight_on(board_.tableau(), awards_[number]));
            if (board_.spotlight()->extent) board_.camera().reveal(app, *board_.spotlight()->extent);
        });
        page.paragraph(row.inset(margin), headline(awards_[number], bench_.players()), type::note);
    }
    page.end_scroll();
}

}  // namespace bastide::ui::workbench
