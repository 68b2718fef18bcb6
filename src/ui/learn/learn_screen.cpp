// The lessons in order, with those that are done ticked.
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float lesson_card = 58;
constexpr float card_gap = 7;
constexpr float chapter_head = 32;
constexpr int cards_across = 4;

std::string lesson_id(std::size_t place) { return "lesson " + course()[place].name; }

// Where each chapter begins, and last the size of the course.
std::vector<std::size_t> chapter_starts() {
    std::vector<std::size_t> starts;
    for (std::size_t place = 0; place < course().size(); ++place)
        if (place == 0 || course()[place].lesson.chapter != course()[place - 1].lesson.chapter) starts.push_back(place);
    starts.push_back(course().size());
    return starts;
}

void reset_progress(App& app) {
    std::vector<Preference<bool>> were_done;
    for (const CourseLesson& entry : course())
        if (app.get(entry.done())) were_done.push_back(entry.done());
    for (const Preference<bool>& done : were_done) app.set(done, false);
    app.notify(Notice{.text = say("Your progress is reset."), .button = say("Undo"), .action = [were_done](App& later) {
                          for (const Preference<bool>& done : were_done) later.set(done, true);
                      }});
}

class LearnScreen : public Screen {
public:
    void on_show(App& /*app*/) override { focus.clear(); }

    void lay_out(const App& app, Page& page) override {
        backdrop(page);
        Rect rest = dialog(page, say("Learn to play"), {1160, 690});
        const auto is_done = [&](const CourseLesson& entry) { return app.get(entry.done()); };
        const std::size_t next = std::ranges::find_if_not(course(), is_done) - course().begin();
        const Rect foot = rest.cut_bottom(button_height, 8);
        lay_out_chapters(app, page, rest, next);
        lay_out_foot(page, foot, next, std::ranges::count_if(course(), is_done));
    }

private:
    void lay_out_chapters(const App& app, Page& page, Rect view, std::size_t next) {
        const std::vector<std::size_t> starts = chapter_starts();
        float height = 0;
        for (std::size_t chapter = 0; chapter + 1 < starts.size(); ++chapter) {
            const std::size_t rows = (starts[chapter + 1] - starts[chapter] + cards_across - 1) / cards_across;
            height += chapter_head + static_cast<float>(rows) * (lesson_card + card_gap);
        }
        Rect rest = page.begin_scroll(view, height, scroll_);
        for (std::size_t chapter = 0; chapter + 1 < starts.size(); ++chapter) {
            page.label(rest.cut_top(chapter_head), course()[starts[chapter]].lesson.chapter, type::name,
                       palette::title);
            Rect row;
            for (std::size_t place = starts[chapter]; place < starts[chapter + 1]; ++place) {
                const int column = static_cast<int>(place - starts[chapter]) % cards_across;
                if (column == 0) row = rest.cut_top(lesson_card, card_gap);
                lay_out_lesson(page, row.column(column, cards_across, card_gap), place, app.get(course()[place].done()),
                               place == next);
            }
        }
        page.end_scroll();
    }

    static void lay_out_lesson(Page& page, Rect rect, std::size_t place, bool is_done, bool is_next) {
        const Lesson& lesson = course()[place].lesson;
        const Look look = page.control(
            {.id = lesson_id(place),
             .rect = rect,
             .press = [place](App& app) { app.push(lesson_screen(place)); },
             .item = {.name = lesson.title,
                      .description = as_sentences({is_done ? say_as("a lesson", "Done") : "", lesson.summary})}});
        const Rgba ink = button_face(page, rect, look, {.tone = is_next ? Tone::selected : Tone::plain});
        rect = rect.inset(8, 6);
        const Rect badge = Rect::around(rect.cut_left(30, 8).centre(), 30);
        page.add(Box{.rect = badge, .radius = 15, .fill = is_done ? palette::go : Rgba{}, .border = ink.faded(0.5F)});
        if (is_done)
            icon(page, art::Icon::tick, badge.centre(), 18, palette::white);
        else
            page.label(badge, std::to_string(place + 1), type::tag, ink, Align::centre);
        page.label(rect.cut_top(26), lesson.title, type::body, ink);
        page.label(rect, lesson.summary, type::caption, is_next ? ink : palette::quiet);
    }

    static void lay_out_foot(Page& page, Rect row, std::size_t next, long done) {
        if (next < course().size()) {
            button(page, "continue", row.cut_right(210, 10), done == 0 ? say("Start learning") : say("Continue"),
                   [next](App& app) { app.push(lesson_screen(next)); }, {.tone = Tone::primary});
            page.start_focus_on("continue");
        }
        button(page, "reset", row.cut_right(160, 10), say("Reset progress"), reset_progress, {.enabled = done > 0});
        page.label(row,
                   done == 0 ? say("Each lesson takes a minute or two, at the real table.")
                             : say("Lessons done: {done} of {all}.", {{"done", done}, {"all", std::ssize(course())}}),
                   type::aside, palette::quiet);
    }

    float scroll_ = 0;
};

}  // namespace

ScreenPtr learn_screen() { return std::make_unique<LearnScreen>(); }

}  // namespace bastide::ui
