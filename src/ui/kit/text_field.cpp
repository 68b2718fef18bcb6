#include "ui/kit/text_field.hpp"

#include "record/text.hpp"
#include "ui/app.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

TextField::TextField(std::size_t most, std::string_view text) : most_(most) { set_text(text); }

void TextField::set_text(std::string_view text) {
    text_ = cut_to(plain_text(text), most_);
    caret_ = text_.size();
}

void TextField::lay_out(Page& page, std::string id, Rect rect, std::string_view placeholder, Action on_enter) {
    const Look look = page.control({.id = std::move(id),
                                    .rect = rect,
                                    .press = std::move(on_enter),
                                    .takes_text = true,
                                    .on_input = [this](App& app, const Input& input) { return edit(app, input); },
                                    .on_focus = [this](App&) { all_selected_ = true; }});
    page.add(Box{
        .rect = rect, .radius = 6, .fill = look.hovered ? palette::white : palette::cream, .border = palette::rule});
    if (look.focused) focus_ring(page, rect.inset(1), 5);

    const Rect inside = rect.inset(10, 0);
    Font font = page.legible(type::name);
    while (font.size > 13 && page.width_of(text_, font) > inside.width) font.size -= 1;
    const auto mark = [&](float from, float width, Rgba colour) {
        page.add(Box{{inside.x + std::min(from, inside.width), rect.y + 7, width, rect.height - 14}, 0, colour});
    };
    const bool selected = look.focused && all_selected_ && !text_.empty();
    if (selected) mark(-1, std::min(page.width_of(text_, font), inside.width) + 2, palette::gold.faded(0.55F));
    if (text_.empty())
        page.label(inside, placeholder, {Face::italic, 20}, palette::quiet.faded(0.7F));
    else
        page.label(inside, text_, font);
    if (look.focused && !selected) mark(page.width_of(text_.substr(0, caret_), font), 1.5F, palette::ink);
}

bool TextField::edit(App& app, const Input& input) {
    if (const auto* key = std::get_if<KeyPressed>(&input)) return edit_by_key(*key);
    if (const auto* typed = std::get_if<TextTyped>(&input)) type(app, typed->text);
    return true;
}

void TextField::type(App& app, std::string_view typed) {
    if (all_selected_) erase_to(caret_);
    const std::string line = plain_text(typed.substr(0, typed.find_first_of("\r\n")));
    const std::string_view kept = cut_to(line, most_ - code_points(text_).value_or(0));
    text_.insert(caret_, kept);
    caret_ += kept.size();
    if (kept.size() < line.size())
        app.notify(say_count("There is room for {count} character here.", "There is room for {count} characters here.",
                             static_cast<long long>(most_)));
}

void TextField::erase_to(std::size_t other) {
    const std::size_t from = all_selected_ ? 0 : std::min(caret_, other);
    text_.erase(from, all_selected_ ? text_.size() : std::max(caret_, other) - from);
    caret_ = from;
    all_selected_ = false;
}

bool TextField::edit_by_key(const KeyPressed& key) {
    const std::vector<std::size_t> starts = character_starts(text_);
    const auto later = std::ranges::upper_bound(starts, caret_);
    const std::size_t next = later == starts.end() ? caret_ : *later;
    const std::size_t previous = caret_ == 0 ? 0 : *std::prev(std::ranges::lower_bound(starts, caret_));
    switch (key.key) {
        case Key::character:
            if (key.control && key.character == 'a') all_selected_ = true;
            return true;  // the letter itself comes as text
        case Key::space: return true;
        case Key::backspace: erase_to(previous); break;
        case Key::erase: erase_to(next); break;
        case Key::left: caret_ = all_selected_ ? 0 : previous; break;
        case Key::right: caret_ = all_selected_ ? text_.size() : next; break;
        case Key::home: caret_ = 0; break;
        case Key::end: caret_ = text_.size(); break;
        default: return false;
    }
    all_selected_ = false;
    return true;
}

}  // namespace bastide::ui
