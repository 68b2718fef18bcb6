#include "ui/forms/text_field.hpp"

#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

TextField::TextField(std::size_t most, std::string_view text) : most_(most) { set_text(text); }

void TextField::set_text(std::string_view text) {
    text_ = cut_to(plain_text(text), most_);
    move_caret(text_.size(), false);
}

bool TextField::edit(App& app, const Input& input) {
    if (const auto* key = std::get_if<KeyPressed>(&input)) return !composed_.empty() || edit_by_key(app, *key);
    if (const auto* typed = std::get_if<TextTyped>(&input)) type(app, typed->text);
    if (const auto* composed = std::get_if<TextComposed>(&input)) composed_ = cut_to(plain_text(composed->text), most_);
    if (const auto* edited = std::get_if<TextEdited>(&input)) take_edited(app, *edited);
    return true;
}

void TextField::take_edited(App& app, const TextEdited& edited) {
    select_all();
    type(app, edited.text);
    const std::vector<std::size_t> starts = character_starts(text_);
    const auto at_or_before = [&](std::size_t place) { return *std::prev(std::ranges::upper_bound(starts, place)); };
    anchor_ = at_or_before(edited.anchor);
    caret_ = at_or_before(edited.caret);
}

void TextField::type(App& app, std::string_view typed) {
    composed_.clear();
    erase_selection();
    const std::string line = plain_text(typed.substr(0, typed.find_first_of("\r\n")));
    const std::string_view kept = cut_to(line, most_ - code_points(text_).value_or(0));
    text_.insert(caret_, kept);
    move_caret(caret_ + kept.size(), false);
    if (kept.size() < line.size())
        app.notify(say_count("There is room for {count} character here.", "There is room for {count} characters here.",
                             static_cast<long long>(most_)));
}

std::size_t TextField::neighbour(bool backwards, bool by_word) const {
    const std::vector<std::size_t> starts = character_starts(text_);
    std::size_t place = caret_;
    for (bool in_word = false; place != (backwards ? 0 : text_.size());) {
        const std::size_t next =
            backwards ? *std::prev(std::ranges::lower_bound(starts, place)) : *std::ranges::upper_bound(starts, place);
        if (!by_word) return next;
        const bool is_gap = std::string_view(" -").find(text_[std::min(place, next)]) != std::string_view::npos;
        if (is_gap && in_word) break;
        in_word = !is_gap;
        place = next;
    }
    return place;
}

void TextField::move_caret(std::size_t place, bool selecting) {
    caret_ = place;
    if (!selecting) anchor_ = place;
}

void TextField::select_all() {
    composed_.clear();
    anchor_ = 0;
    caret_ = text_.size();
}

void TextField::erase_selection() {
    text_.erase(from(), to() - from());
    move_caret(from(), false);
}

bool TextField::edit_by_key(App& app, const KeyPressed& key) {
    const bool selected = from() != to();
    switch (key.key) {
        case Key::character:
            if (!key.control) return true;  // the letter itself comes as text
            if (std::string_view("osyz").find(key.character) != std::string_view::npos) return false;
            if (key.character == 'a') select_all();
            if (selected && (key.character == 'c' || key.character == 'x'))
                app.ask(CopyText{text_.substr(from(), to() - from())});
            if (key.character == 'x') erase_selection();
            return true;
        case Key::space: return true;
        case Key::backspace:
        case Key::erase:
            if (!selected) move_caret(neighbour(key.key == Key::backspace, key.control), true);
            erase_selection();
            return true;
        case Key::left:
        case Key::right:
            if (selected && !key.shift && !key.control)
                move_caret(key.key == Key::left ? from() : to(), false);
            else
                move_caret(neighbour(key.key == Key::left, key.control), key.shift);
            return true;
        case Key::home: move_caret(0, key.shift); return true;
        case Key::end: move_caret(text_.size(), key.shift); return true;
        default: return false;
    }
}

}  // namespace bastide::ui
