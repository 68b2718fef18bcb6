// The lesson's sheet, beside the board.
#include "ui/kit/widgets.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/tile_list.hpp"
#include "ui/learn/tutor.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/slides/answer_keys.hpp"
#include "ui/table/note.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float passage_gap = 14;
constexpr Seconds double_press = 0.45;
constexpr Rgba praise_ink = art::rgb(0x1D5C32);

Font zoomed(Font font, float zoom) { return {font.face, std::round(font.size * zoom)}; }

}  // namespace

std::span<const Cell> Tutor::stars() const {
    if (stage_ == Stage::done && step().listed_space) return {&*step().listed_space, 1};
    if (stage_ <= Stage::opening || (stage_ == Stage::done && step().ends > step().waits)) return {};
    return step().marks;
}

std::string Tutor::stars_in_words(const Draft& draft) const {
    std::vector<std::string> places;
    for (Cell cell : stars()) places.push_back(labelled(say("A star"), whereabouts(draft.base().board, cell)));
    return as_sentences(places);
}

// A reply is announced as it is given, since the same mistake may be made twice.
void Tutor::add_news(const App& /*app*/, const Draft& draft, News& news) const {
    for (const Passage& passage : passages())
        if (passage.text != reply_) news.push_back(passage.text);
    news.push_back(stars_in_words(draft));
    if (stage_ != Stage::waiting || !is(LessonStep::Kind::ask)) return;
    news.push_back(AnswerKeys(step().choices).in_words());
}

void Tutor::mark(Page& page, TableParts table, const Grid& grid) {
    for (Cell cell : stars())
        if (!table.draft.laid() || table.draft.laid()->cell != cell) draw_star(page, grid.rect(cell));
}

std::vector<Tutor::Passage> Tutor::passages() const {
    const bool is_over = stage_ == Stage::done && !is(LessonStep::Kind::say);
    std::vector<Passage> shown;
    if (replaces_their_move_ && !is_over && reply_.empty())
        shown.push_back({say("That move was right too, but the lesson goes on from another."), palette::quiet});
    if (!is_over || is(LessonStep::Kind::ask)) shown.push_back({step().text, is_over ? palette::quiet : palette::ink});
    if (!reply_.empty())
        shown.push_back({reply_, palette::title, true});
    else if (!tip_.empty())
        shown.push_back({tip_, palette::focus, true});
    if (is_over) shown.push_back({step().done, praise_ink, true});
    return shown;
}

View Tutor::head(float zoom) const {
    Views bars;
    for (std::size_t number = 0; number < lesson_.steps.size(); ++number) {
        const bool is_past = number < at_ + (stage_ == Stage::done ? 1 : 0);
        const Rgba colour = is_past ? palette::go : number == at_ ? palette::gold : palette::rule.faded(0.3F);
        bars.push_back(drawn({0, 6}, [colour](Page& on, Rect rect) { on.add(Box{rect, 3, colour}); }));
    }
    const std::size_t count = bars.size();
    const CourseLesson& entry = course()[place_.value_or(0)];
    const std::string number = place_ ? say("LESSON {number}", {{"number", entry.number}})
                               : step().is_question()
                                   ? say("Question {number}", {{"number", lesson_.question_number(at_)}})
                                   : "";
    return column({label(number, zoomed(type::tag, zoom), palette::quiet).high(20 * zoom).when(place_ || is_assigned()),
                   paragraph(lesson_.title, {Face::serif, zoom > 1 ? 34.F : 28.F}, palette::title), blank(8),
                   columns(std::move(bars), count > 20 ? 1 : 4)
                       .read_as(say("Step {step} of {count}", {{"step", at_ + 1}, {"count", count}}))},
                  0);
}

View Tutor::choices(TableParts table, float zoom) {
    if (stage_ != Stage::waiting || !is(LessonStep::Kind::ask)) return {};
    const bool are_short = step().choices.back().label.size() <= 3;
    Views answers;
    for (std::size_t number = 0; number < step().choices.size(); ++number)
        answers.push_back(button("answer " + std::to_string(number), step().choices[number].label,
                                 [this, table, number](App& app) {
                                     deaf_until_ = app.now() + double_press;
                                     pick(app, table, number);
                                 },
                                 {.tone = picked_ == number ? Tone::selected : Tone::plain,
                                  .enabled = std::ranges::count(ruled_out_, number) == 0,
                                  .font = zoomed(are_short ? type::score : type::body, zoom),
                                  .on = is_assigned() ? std::optional(picked_ == number) : std::nullopt}));
    if (are_short) return columns(std::move(answers)).high(48 * zoom);
    if (zoom == 1) return column(std::move(answers), 6);
    for (View& answer : answers) answer = std::move(answer).high(button_height * zoom);
    return grid(std::move(answers), 2);
}

View Tutor::side_road() {
    if (!place_)
        return button("short form", say("Short form, for children"), [this](App& app) { open_short_form(app); })
            .when(at_ == 0 && lesson_.has_short_form && !is_assigned());
    const std::optional<ai::Theme> theme = course()[*place_].theme;
    if (!is_last() || stage_ != Stage::done || !theme ||
        std::ranges::count(ai::puzzles(), *theme, &ai::Puzzle::theme) == 0)
        return {};
    return button("puzzles", say("Puzzles on this"), [theme](App& app) { start_round(app, rated_round(app, theme)); });
}

View Tutor::buttons(TableParts table, float zoom) {
    const Font font = zoomed(type::body, zoom);
    const std::string onward = !is_last()      ? say("Go on")
                               : is_assigned() ? say("Hand in")
                               : has_sequel()  ? say("Next lesson")
                                               : say_as("a lesson", "Finish");
    // Once it has been seen it has another id, so that the focus goes on.
    const View review = button(is_reviewed_ ? "review again" : "review", say("Learn from this game"),
                               [this, table](App& app) { open_review(app, table.session.game()); },
                               {.tone = is_reviewed_ ? Tone::plain : Tone::primary, .icon = art::Icon::bulb})
                            .high(button_height + 4)
                            .when(stage_ == Stage::done && is(LessonStep::Kind::game));
    const View steps =
        row({button("back", "", [this](App&) { go_to(at_ - 1); },
                    {.icon = art::Icon::left,
                     .enabled = at_ > 0,
                     .tip = say("The step before (Backspace)"),
                     .focusable = false})
                 .wide(button_height * zoom),
             button("show me", say("Show me"), [this, table](App&) { show_me(table); },
                    {.icon = art::Icon::bulb, .focusable = false, .font = font})
                 .grows()
                 .when(may_show_solution()),
             button("check", say("Check"),
                    [this, table](App& app) {
                        if (picked_) choose(app, table, *picked_);
                    },
                    {.tone = picked_ ? Tone::primary : Tone::plain, .enabled = picked_.has_value(), .font = font})
                 .grows()
                 .when(is_assigned() && is(LessonStep::Kind::ask) && stage_ == Stage::waiting),
             button("go on", onward, [this](App& app) { go_on(app); },
                    {.tone = leads_to_review() ? Tone::plain : Tone::primary, .font = font})
                 .grows()
                 .when(stage_ == Stage::done)})
            .high((button_height + 4) * zoom);
    return column({review, steps}, 6);
}

void Tutor::lay_out(Page& page, TableParts table, Rect& column) {
    const float zoom = is_staged() && is_upright(page) ? 1.5F : 1;
    const Font lesson_font = zoomed({Face::serif, column.width > page.sizes().column && zoom == 1 ? 23.F : 21.F}, zoom);
    Views shown;
    for (const Passage& passage : passages()) {
        const View text = paragraph(passage.text, lesson_font, passage.colour);
        shown.push_back(passage.is_reply ? quoted(text, passage.colour) : text);
    }
    if (const auto list = stage_ > Stage::opening ? tiles_listed(lesson_, step(), stage_ == Stage::done) : std::nullopt)
        shown.push_back(tile_list_view(page, *list, type::body));
    View words = ui::column(std::move(shown), passage_gap);
    // In a game the tip changes with every turn, and Show me should stay under the pointer.
    if (is(LessonStep::Kind::game))
        words.height = [this, lesson_font, needed = words.height](const Page& on, float width) {
            return std::max(needed(on, width), on.height_of(step().text, lesson_font, width) + passage_gap +
                                                   4 * on.line_height(lesson_font));
        };
    const View pause = blank(0).read_as(page.is_read() ? stars_in_words(table.draft) : "");
    draw_sheet(page, column,
               ui::column({head(zoom).padded(0, 2), scrolling(std::move(words), scroll_), pause, choices(table, zoom),
                           side_road(), buttons(table, zoom)},
                          10)
                   .padded(20, 17));
    if (picked_) page.start_focus_on("check");
    if (stage_ == Stage::done) page.start_focus_on(leads_to_review() ? "review" : "go on");
}

}  // namespace bastide::ui
