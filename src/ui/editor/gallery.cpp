#include "ui/editor/gallery.hpp"

#include "ui/board/pieces.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::editor {
namespace {

View exhibit_card(const Gallery::Exhibit& exhibit, std::size_t number) {
    View table = exhibit.tableau ? fitted_view(*exhibit.tableau, 64) : icon(art::Icon::plus, 48, palette::rule).grows();
    View caption = paragraph(exhibit.caption, type::note, palette::ink, exhibit.in_hand ? Align::left : Align::centre);
    if (exhibit.in_hand)
        caption = row({picture_view(art::TilePicture{*exhibit.in_hand}, 40), std::move(caption).middle().grows()}, 10);
    return button({"pick " + std::to_string(number), {}, exhibit.choose},
                  column({std::move(table), std::move(caption)}).padded(10, 10));
}

}  // namespace

void Gallery::turn_to(std::size_t first) {
    first_ = first;
    exhibits_.clear();
    is_turned_ = true;
}

bool Gallery::on_key(const KeyPressed& key) {
    if (key.key == Key::page_up && first_ > 0) turn_to(first_ - page_size);
    if (key.key == Key::page_down && has_more()) turn_to(first_ + page_size);
    return key.key == Key::page_up || key.key == Key::page_down;
}

View Gallery::cards() const {
    constexpr std::size_t across = page_size / 2;
    Views rows;
    for (std::size_t start = 0; start < page_size; start += across) {
        Views cells;
        for (std::size_t at = start; at < start + across; ++at)
            cells.push_back(at < exhibits_.size() ? exhibit_card(exhibits_[at], at) : blank(0));
        rows.push_back(columns(std::move(cells), 10).high(0).grows());
    }
    return column(std::move(rows), 10).grows();
}

View Gallery::pager() {
    const std::size_t number = first_ / page_size + 1;
    const std::string place =
        total_ ? say("Page {page} of {pages}", {{"page", number}, {"pages", (*total_ + page_size - 1) / page_size}})
               : say("Page {page}", {{"page", number}});
    return row({label(place, type::note, palette::quiet),
                icon_button(
                    "earlier", art::Icon::left, say("The page before (Page Up)"),
                    [this](App&) { turn_to(first_ - page_size); }, first_ > 0),
                button("more", say("More"), [this](App&) { turn_to(first_ + page_size); },
                       {.icon = art::Icon::right, .enabled = has_more(), .font = type::note})})
        .when(first_ > 0 || has_more());
}

}  // namespace bastide::ui::editor
