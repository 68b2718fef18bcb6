// The lesson's sheet, beside the board.
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/tutor.hpp"
#include "ui/table/draft.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr Font lesson_font{Face::serif, 21};
constexpr Font lesson_title_font{Face::serif, 28};
constexpr Size sheet_margin{20, 18};
constexpr float passage_gap = 14;
constexpr float reply_indent = 12;
constexpr Rgba praise_ink = art::rgb(0x1D5C32);

bool has_short_choices(const LessonStep& step) { return step.choices.back().label.size() <= 3; }

float choices_height(const LessonStep& step) {
    return has_short_choices(step) ? 48 : (button_height + 6) * static_cast<float>(step.choices.size()) - 6;
}

}  // namespace

float Tutor::column_width(const Page& page) const { return page.presenting() ? 340 : 310; }

std::span<const Cell> Tutor::stars() const {
    if (stage_ <= Stage::opening || (stage_ == Stage::done && !is(LessonStep::Kind::say))) return {};
    return step().marks;
}

std::string Tutor::stars_in_words(const Draft& draft) const {
    std::vector<std::string> places;
    for (Cell cell : stars()) places.push_back(labelled(say("A star"), whereabouts(draft.base().board, cell)));
    return as_sentences(places);
}

// A reply is announced as it is given, since the same mistake may be made twice.
void Tutor::add_news(const App& app, const Draft& draft, News& news) const {
    for (const Passage& passage : passages(app.blank_page()))
        if (passage.text != reply_) news.push_back(passage.text);
    news.push_back(stars_in_words(draft));
    if (stage_ != Stage::waiting || !is(LessonStep::Kind::ask)) return;
    std::vector<std::string> answers;
    for (const LessonStep::Choice& answer : step().choices)
        answers.push_back(labelled(say("Key {number}", {{"number", answers.size() + 1}}), answer.label));
    news.push_back(as_sentences(answers));
}

void Tutor::mark(Page& page, TableParts table, const Grid& grid) {
    for (Cell cell : stars()) {
        if (table.draft.laid() && table.draft.laid()->cell == cell) continue;
        const Rect rect = grid.rect(cell);
        draw_frame(page, rect, page.presenting() ? palette::focus : palette::white);
        const Point corner{rect.right() - 18, rect.y + 18};
        page.add(Box{Rect::around(corner, 26), 13, palette::night});
        icon(page, art::Icon::star, corner, 18, palette::gold);
    }
}

std::vector<Tutor::Passage> Tutor::passages(const Page& page) const {
    const bool is_hidden = outcome_hidden_ && page.presenting();
    const bool is_over = stage_ == Stage::done && !is(LessonStep::Kind::say) && !is_hidden;
    std::vector<Passage> shown;
    if (!is_over || (is(LessonStep::Kind::ask) && !page.presenting()))
        shown.push_back({step().text, is_over ? palette::quiet : palette::ink});
    if (!reply_.empty())
        shown.push_back({reply_, palette::title, true});
    else if (!tip_.empty())
        shown.push_back({tip_, palette::focus, true});
    if (is_over) shown.push_back({step().done, praise_ink, true});
    if (is_hidden) shown.push_back({say("Page Down shows more…"), palette::quiet});
    return shown;
}

void Tutor::lay_out_head(Page& page, Rect& rest) const {
    if (shows_number(page))
        page.label(rest.cut_top(20),
                   say("LESSON {number} OF {all}", {{"number", *place_ + 1}, {"all", std::ssize(course())}}), type::tag,
                   palette::quiet);
    rest.cut_top(page.paragraph(rest, lesson_.title, lesson_title_font, palette::title), 8);
    const Rect bar = rest.cut_top(6, 14);
    const int count = static_cast<int>(lesson_.steps.size());
    if (page.is_read()) page.read_also(bar, say("Step {step} of {count}", {{"step", at_ + 1}, {"count", count}}));
    for (int number = 0; number < count; ++number) {
        const bool is_past = number < static_cast<int>(at_) + (stage_ == Stage::done ? 1 : 0);
        const Rgba ahead = number == static_cast<int>(at_) ? palette::gold : palette::rule.faded(0.3F);
        page.add(Box{bar.column(number, count, count > 20 ? 1 : 4), 3, is_past ? palette::go : ahead});
    }
}

void Tutor::lay_out_choices(Page& page, TableParts table, Rect room) {
    const std::vector<LessonStep::Choice>& choices = step().choices;
    const int count = static_cast<int>(choices.size());
    const bool in_a_row = has_short_choices(step());
    for (int number = 0; number < count; ++number) {
        const std::string id = "answer " + std::to_string(number);
        const bool is_open = std::ranges::count(ruled_out_, number) == 0;
        button(page, id, in_a_row ? room.column(number, count, 8) : room.cut_top(button_height, 6),
               choices[number].label, [this, table, number](App& app) { choose(app, table, number); },
               {.enabled = is_open, .font = in_a_row ? type::score : type::body});
    }
}

void Tutor::lay_out_buttons(Page& page, TableParts table, Rect row) {
    button(
        page, "back", row.cut_left(button_height, 8), "", [this](App&) { go_to(at_ - 1); },
        {.icon = art::Icon::left, .enabled = at_ > 0, .tip = say("The step before (Backspace)"), .focusable = false});
    if (lets_play())
        button(page, "show me", row, say("Show me"), [this, table](App&) { show_me(table); },
               {.icon = art::Icon::bulb, .focusable = false});
    if (stage_ != Stage::done) return;
    const bool has_sequel = place_ && *place_ + 1 < course().size();
    const std::string label = !is_last()   ? say("Go on")
                              : has_sequel ? say("Next lesson")
                                           : say_as("a lesson", "Finish");
    button(page, "go on", row, label, [this](App& app) { go_on(app); }, {.tone = Tone::primary});
    page.start_focus_on("go on");
}

// The sheet is no taller than its words, so that the buttons lie just below them.
void Tutor::lay_out(const App& /*app*/, Page& page, TableParts table, Rect column) {
    const float width = column.width - 2 * sheet_margin.width;
    const std::vector<Passage> shown = passages(page);
    const auto height_of = [&](const Passage& passage) {
        return page.height_of(passage.text, lesson_font, width - (passage.is_reply ? reply_indent : 0));
    };
    float height = -passage_gap;
    for (const Passage& passage : shown) height += height_of(passage) + passage_gap;
    // In a game the tip changes with every turn, and Show me should stay under the pointer.
    if (is(LessonStep::Kind::game))
        height = std::max(height, height_of({step().text}) + passage_gap + 4 * page.line_height(lesson_font));
    const bool has_choices = stage_ == Stage::waiting && is(LessonStep::Kind::ask);
    const float foot = button_height + 4 + (has_choices ? choices_height(step()) + 10 : 0);
    const float head = (shows_number(page) ? 20 : 0) + page.height_of(lesson_.title, lesson_title_font, width) + 28;
    column.height = std::min(column.height, head + height + 21 + foot + 2 * sheet_margin.height);

    sheet(page, column);
    Rect rest = column.inset(sheet_margin.width, sheet_margin.height);
    lay_out_head(page, rest);
    Rect below = rest.cut_bottom(foot, 20);

    Rect room = page.begin_scroll(rest, height, scroll_);
    for (const Passage& passage : shown) {
        Rect rows = room.cut_top(height_of(passage), passage_gap);
        if (passage.is_reply) page.add(Box{rows.cut_left(3, reply_indent - 3).inset(0, 2), 1.5F, passage.colour});
        page.paragraph(rows, passage.text, lesson_font, passage.colour);
    }
    page.end_scroll();
    if (page.is_read()) page.read_also(rest, stars_in_words(table.draft));

    const Rect buttons = below.cut_bottom(button_height + 4, 10);
    if (has_choices) lay_out_choices(page, table, below);
    lay_out_buttons(page, table, buttons);
}

}  // namespace bastide::ui
