#include "ui/app/notices.hpp"

#include "ui/app/app.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

void lay_out_notice(Page& page, const Notice& notice) {
    const ButtonStyle style{.font = type::note};
    const float button_room = notice.button.empty() ? 0 : button_width(page, notice.button, style) + 14;
    const float text_width = std::min(std::ceil(page.width_of(notice.text, type::note)) + 1, 620.F);
    const float text_height = page.height_of(notice.text, type::note, text_width);
    const float width = text_width + button_room + 40;
    const Rect wanted{(page.size().width - width) / 2, page.notice_top() + 16, width, std::max(text_height + 20, 48.F)};
    const Rect rect = page.ushered(wanted, Rect::around(wanted.centre(), 0));
    page.add(Box{.rect = rect,
                 .radius = 12,
                 .fill = notice.is_warning ? palette::title : palette::night,
                 .border = palette::gold,
                 .shadow = palette::shadow});
    page.block(rect);
    Rect inside = rect.inset(20, 0);
    const Rect words = inside.cut_left(text_width, 14);
    page.paragraph(Rect::around(words.centre(), text_width, text_height), notice.text, type::note, palette::cream);
    if (notice.button.empty())
        page.control({.id = "notice",
                      .rect = rect,
                      .press = [](App& app) { app.dismiss_notice(); },
                      .focusable = false,
                      .item = {.name = say("Dismiss the notice")}});
    else
        button(
            page, "notice", Rect::around(inside.centre(), inside.width, 34), notice.button,
            [](App& app) { app.act_on_notice(); }, style);
}

void lay_out_tip(Page& page) {
    const Attention& attention = page.attention();
    const Control* control = page.find(attention.by_keyboard ? attention.focused : attention.hovered);
    if (control == nullptr || control->tip.empty()) return;
    const float width = std::min(std::ceil(page.width_of(control->tip, type::sum)) + 1, 320.F);
    const float height = page.height_of(control->tip, type::sum, width) + 10;
    const bool below = control->rect.y < height + 12;
    const Point centre{control->rect.centre().x,
                       below ? control->rect.bottom() + 7 + height / 2 : control->rect.y - 7 - height / 2};
    const Rect rect =
        page.ushered(Rect::around(centre, width + 18, height).kept_in(page.bounds().inset(4)), control->rect);
    const std::string tip = control->tip;
    page.add(Box{.rect = rect, .radius = 6, .fill = palette::night, .border = palette::rule});
    page.block({});
    page.paragraph(rect.inset(9, 5), tip, type::sum, palette::cream, Align::centre);
}

}  // namespace bastide::ui
