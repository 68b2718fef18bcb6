#include "ui/table/aids/drawer.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/table/aids/bag_list.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr float drawer_left = 14;
constexpr float drawer_right = 24;  // with room for the scroll bar

}  // namespace

void Drawer::toggle(Aid aid) { open_ = open_ == aid ? std::nullopt : std::optional(aid); }

void Drawer::refresh(const App& app, const Game& game, Disclosure disclosure, std::size_t told) {
    if (open_ && !disclosure.shows(*open_)) open_.reset();
    if (open_ != Aid::log) return;
    const Page page = app.blank_page();
    const Written wanted{told, page.scale(), page.line_height(type::note), app.language()};
    if (std::exchange(written_, wanted) != wanted)
        log_.write(page, game, told, page.sizes().column - drawer_left - drawer_right);
}

bool Drawer::on_key(App& app, const KeyPressed& key, const Game& game, BoardView& board) {
    return open_ == Aid::log && log_.on_key(app, key, game, board);
}

void Drawer::lay_out(Page& page, Rect rect, const Game& game, const Draft& draft, BoardView& board) {
    if (!open_) return;
    sheet(page, rect);
    Rect rest{rect.x + drawer_left, rect.y + 12, rect.width - drawer_left - drawer_right, rect.height - 26};
    Rect head = rest.cut_top(38, 6);
    button(page, "close drawer", Rect::around(head.cut_right(28).centre() + Point{6, 0}, 32), "",
           [this](App&) { open_.reset(); },
           {.icon = art::Icon::cross, .tip = say("Close"), .focusable = false, .radius = 16});
    page.label(head, open_ == Aid::log ? say("The game so far") : say("The bag"), {Face::serif, 26}, palette::title);
    if (open_ == Aid::log)
        log_.lay_out(page, rest, game, board);
    else
        scrolling(bag_view(page, game, draft), bag_scroll_).draw(page, rest);
}

}  // namespace bastide::ui
