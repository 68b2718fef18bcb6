// The items that a page makes of its texts and controls, for a screen reader.
#include "ui/kit/page.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {

void Page::add_item(Item item, Words words, std::string tip) {
    if (item.id.empty()) item.id = "text " + std::to_string(entries_.size());
    const bool is_control = item.role > Role::image;
    entries_.push_back({std::move(item), std::move(tip), is_control ? subject_ : "", words, blocks_.size(),
                        scrolling_ ? scroll_areas_.size() : 0});
}

void Page::note_control(const Control& control) {
    Item item = control.item;
    item.id = control.id;
    item.role = std::max(item.role, Role::button);
    item.rect = control.rect;
    item.enabled = control.enabled;
    item.focusable = control.focusable && control.enabled;
    const Words words = item.name.empty() ? Words::taken : Words::dropped;
    add_item(std::move(item), words, control.tip);
}

void Page::note_text(Rect rect, Point first_line, std::string_view text, Font font, Rgba colour) {
    if (!is_read_ || text.empty()) return;
    const std::size_t area = scrolling_ ? scroll_areas_.size() : 0;
    for (std::size_t at = entries_.size(); at-- > 0 && entries_[at].layer == blocks_.size();) {
        Entry& over = entries_[at];
        if (over.words == Words::apart || over.scroll_area != area || !over.item.rect.contains(first_line)) continue;
        if (over.words == Words::dropped) return;
        if (over.item.name.empty())
            over.item.name = text;
        else
            over.item.description = as_sentences({over.item.description, std::string(text)});
        return;
    }
    const bool is_heading = font.face == Face::serif && font.size >= type::name.size && colour == palette::title;
    add_item({.role = is_heading ? Role::heading : Role::text, .name = std::string(text), .rect = rect}, Words::apart);
}

void Page::read_as(Rect rect, std::string text, Role role, std::string id) {
    if (is_read_) add_item({std::move(id), role, std::move(text), "", rect}, Words::dropped);
}

void Page::read_also(Rect rect, std::string text, Role role, std::string id) {
    if (is_read_) add_item({std::move(id), role, std::move(text), "", rect}, Words::apart);
}

std::vector<Item> Page::items() const {
    std::vector<Item> items;
    items.reserve(entries_.size());
    for (const Entry& entry : entries_) {
        if (entry.item.role <= Role::image && entry.item.name.empty()) continue;
        Item& item = items.emplace_back(entry.item);
        if (item.name.empty())
            item.name = entry.tip;
        else if (item.description.empty() && !item.name.starts_with(entry.tip))
            item.description = entry.tip;
        if (item.name.empty() || entry.subject.empty()) continue;
        item.name = item.role == Role::choice ? labelled(entry.subject, item.name) : labelled(item.name, entry.subject);
    }
    return items;
}

bool Page::has_item(std::string_view id) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.item.id == id; });
}

std::string Page::title() const {
    if (!title_.empty()) return title_;
    const auto heading = std::ranges::find(entries_, Role::heading, [](const Entry& entry) { return entry.item.role; });
    return heading == entries_.end() ? "" : heading->item.name;
}

std::string Page::keyboard_on() const {
    return !goes_round_ && find(attention_.focused) != nullptr ? attention_.focused : walked_;
}

}  // namespace bastide::ui
