// How a text field looks, and where in its text a point lies.
#include "record/text.hpp"
#include "ui/app/app.hpp"
#include "ui/forms/text_field.hpp"

namespace bastide::ui {
namespace {

constexpr Font typed_paragraph_font{Face::serif, 20};
constexpr Font paragraph_placeholder_font{Face::italic, 19};
constexpr Size paragraph_margin{10, 7};
constexpr Rgba placeholder_ink = palette::quiet.faded(0.7F);

std::string as_one_line(std::string_view text) {
    std::string joined;
    for (const std::string& line : lines_in(text))
        if (const std::string_view words = trimmed(line); !words.empty())
            joined.append(joined.empty() ? "" : " ").append(words);
    std::ranges::replace_if(
        joined, [](char letter) { return letter == '\t' || letter == '\r'; }, ' ');
    return joined;
}

}  // namespace

View TextField::view(const std::string& id, const std::string& name, const std::string& placeholder,
                     const Action& on_enter) {
    return drawn({0, 44}, [=, this](Page& page, Rect rect) { lay_out(page, id, name, rect, placeholder, on_enter); });
}

void TextField::lay_out(Page& page, std::string id, std::string name, Rect rect, std::string_view placeholder,
                        Action on_enter) {
    const Rect inside = rect.inset(10, 0);
    Font font = page.legible(type::name);
    while (font.size > 13 && page.width_of(text_ + composed_, font) > inside.width) font.size -= 1;
    lay_out_frame(page,
                  {.id = std::move(id), .rect = rect, .press = std::move(on_enter), .item = {.name = std::move(name)}},
                  {inside, font}, placeholder);
    if (shown_text().empty()) page.label(inside, placeholder, {Face::italic, 20}, placeholder_ink);
}

View TextField::paragraph_view(const std::string& id, const std::string& name, const std::string& placeholder,
                               int least_lines) {
    const auto draw = [=, this](Page& page, Rect rect) {
        const Rect inside = rect.inset(paragraph_margin.width, paragraph_margin.height);
        const Rect first_line = Rect(inside).cut_top(page.line_height(typed_paragraph_font));
        lay_out_frame(page, {.id = id, .rect = rect, .item = {.name = name}}, {first_line, typed_paragraph_font, true},
                      placeholder);
        if (shown_text().empty()) page.paragraph(inside, placeholder, paragraph_placeholder_font, placeholder_ink);
    };
    const auto height = [=, this](const Page& page, float width) {
        const float room = width - 2 * paragraph_margin.width;
        const std::string shown = shown_text();
        const auto lines = std::ssize(shown.empty() ? page.wrapped(placeholder, paragraph_placeholder_font, room)
                                                    : page.wrapped(shown, typed_paragraph_font, room));
        return std::max<float>(lines, least_lines) * page.line_height(typed_paragraph_font) +
               2 * paragraph_margin.height;
    };
    return {draw, height};
}

void TextField::lay_out_frame(Page& page, Control control, const Ruling& ruling, std::string_view placeholder) {
    control.takes_text = true;
    control.on_input = [this, ruling](App& app, const Input& input) {
        if (!ruling.wraps) return edit(app, input);
        const auto* typed = std::get_if<TextTyped>(&input);
        if (typed != nullptr && typed->text.find_first_of("\t\r\n") != std::string::npos)
            return edit(app, TextTyped{as_one_line(typed->text)});
        const auto* key = std::get_if<KeyPressed>(&input);
        return (key != nullptr && composed_.empty() && move_by_row(app.blank_page(), ruling, *key)) || edit(app, input);
    };
    control.point = [this, ruling](App& app, Point at, bool selecting) {
        move_caret(place_at(app.blank_page(), ruling, at), selecting);
    };
    control.on_focus = [this](App&) { select_all(); };
    control.item = {.role = Role::field,
                    .name = std::move(control.item.name),
                    .description = text_.empty() ? std::string(placeholder) : "",
                    .value = text_,
                    .anchor = anchor_,
                    .caret = caret_};
    const Rect rect = control.rect;
    const Look look = page.control(std::move(control));
    page.add(Box{
        .rect = rect, .radius = 6, .fill = look.hovered ? palette::white : palette::cream, .border = palette::rule});
    if (look.focused) focus_ring(page, rect.inset(1), 5);
    draw_text(page, ruling, look.focused);
}

std::string TextField::shown_text() const {
    return composed_.empty() ? text_ : text_.substr(0, from()) + composed_ + text_.substr(to());
}

std::vector<TextField::Row> TextField::rows_of(const Page& page, const std::string& text, const Ruling& ruling) {
    if (!ruling.wraps || text.empty()) return {{0, text.size()}};
    std::vector<Row> rows;
    for (std::size_t start = 0; const std::string& line : page.wrapped(text, ruling.font, ruling.first_line.width)) {
        rows.push_back({start, std::min(start + line.size(), text.size())});
        start = std::min(text.find_first_not_of(' ', rows.back().to), text.size());
    }
    return rows;
}

std::size_t TextField::row_with(std::span<const Row> rows, std::size_t place) {
    return std::ranges::upper_bound(rows, place, {}, &Row::from) - rows.begin() - 1;
}

std::size_t TextField::place_at(const Page& page, const Ruling& ruling, Point at) const {
    const std::vector<Row> rows = rows_of(page, text_, ruling);
    const float down = (at.y - ruling.first_line.y) / ruling.first_line.height;
    const Row row = rows[static_cast<std::size_t>(std::clamp<float>(down, 0, rows.size() - 1))];
    const std::string_view line = std::string_view(text_).substr(row.from, row.to - row.from);
    return row.from + std::ranges::min(character_starts(line), {}, [&](std::size_t place) {
               return std::abs(ruling.first_line.x + page.width_of(line.substr(0, place), ruling.font) - at.x);
           });
}

// Up from the first row and down from the last are left to the screen, which goes to the next control.
bool TextField::move_by_row(const Page& page, const Ruling& ruling, const KeyPressed& key) {
    if (key.control || (key.key != Key::home && key.key != Key::end && key.key != Key::up && key.key != Key::down))
        return false;
    const std::vector<Row> rows = rows_of(page, text_, ruling);
    const std::size_t row = row_with(rows, caret_);
    const bool is_last = row + 1 == rows.size();
    if (key.key == Key::home || key.key == Key::end) {
        move_caret(key.key == Key::home ? rows[row].from : is_last ? text_.size() : rows[row].to, key.shift);
    } else if (key.key == Key::up ? row == 0 : is_last) {
        if (!key.shift) return false;
        move_caret(key.key == Key::up ? 0 : text_.size(), true);
    } else {
        const Point into{page.width_of(text_.substr(rows[row].from, caret_ - rows[row].from), ruling.font),
                         (row + (key.key == Key::up ? -0.5F : 1.5F)) * ruling.first_line.height};
        move_caret(place_at(page, ruling, ruling.first_line.corner() + into), key.shift);
    }
    return true;
}

void TextField::draw_text(Page& page, const Ruling& ruling, bool focused) const {
    const bool composing = focused && !composed_.empty();
    const bool selected = focused && !composing && from() != to();
    const std::string shown = composing ? shown_text() : text_;
    const std::size_t end = composing ? from() + composed_.size() : to();
    const std::vector<Row> rows = rows_of(page, shown, ruling);
    for (std::size_t number = 0; number < rows.size(); ++number) {
        const Row row = rows[number];
        const Rect line = ruling.first_line.moved({0, number * ruling.first_line.height});
        const Rect band = line.inset(0, ruling.wraps ? 0 : 7);
        const auto x_of = [&](std::size_t place) {
            const std::string before = shown.substr(row.from, std::max(place, row.from) - row.from);
            return line.x + std::min(page.width_of(before, ruling.font), line.width);
        };
        if ((selected || composing) && from() <= row.to && end > row.from) {
            Rect marked{x_of(from()), band.y, x_of(std::min(end, row.to)) - x_of(from()), band.height};
            page.add(selected ? Box{marked.inset(-1, 0), 0, palette::gold.faded(0.55F)}
                              : Box{marked.cut_bottom(1.5F), 0, palette::ink});
        }
        page.label(line, std::string_view(shown).substr(row.from, row.to - row.from), ruling.font);
        if (focused && !selected && number == row_with(rows, end))
            page.add(Box{{x_of(end), band.y, 1.5F, band.height}, 0, palette::ink});
    }
}

}  // namespace bastide::ui
