// The lessons in order, with those that are done ticked.
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

void reset_progress(App& app) {
    std::vector<Preference<bool>> were_done;
    for (const CourseLesson& entry : course())
        if (app.get(entry.done())) were_done.push_back(entry.done());
    for (const Preference<bool>& done : were_done) app.set(done, false);
    app.notify(Notice{.text = say("Your progress is reset."), .button = say("Undo"), .action = [were_done](App& later) {
                          for (const Preference<bool>& done : were_done) later.set(done, true);
                      }});
}

View lesson_card(std::size_t place, bool is_done, bool is_next) {
    const CourseLesson& lesson = course()[place];
    const Tone tone = is_next ? Tone::selected : Tone::plain;
    const Rgba ink = ink_on(tone);
    const View badge = (is_done ? icon(art::Icon::tick, 18, palette::white)
                                : label(std::to_string(place + 1), type::tag, ink, Align::centre))
                           .high(30)
                           .on({.radius = 15, .fill = is_done ? palette::go : Rgba{}, .border = ink.faded(0.5F)})
                           .centred(30);
    const View words = column({label(lesson.title, type::body, ink),
                               label(lesson.summary, type::caption, is_next ? ink : palette::quiet)},
                              2)
                           .grows();
    return button({.id = "lesson " + course()[place].name,
                   .press = [place](App& app) { app.push(lesson_screen(place)); },
                   .item = {.name = lesson.title,
                            .description = as_sentences({is_done ? say_as("a lesson", "Done") : "", lesson.summary})}},
                  row({badge, words}).padded(8, 7), {.tone = tone});
}

class LearnScreen : public Screen {
public:
    void on_show(App& /*app*/) override { focus.clear(); }

    void lay_out(const App& app, Page& page) override {
        const auto is_done = [&](const CourseLesson& entry) { return app.get(entry.done()); };
        const std::size_t next = std::ranges::find_if_not(course(), is_done) - course().begin();
        const auto done = std::ranges::count_if(course(), is_done);
        Views chapters;
        for (std::size_t place = 0; place < course().size();) {
            const std::string& chapter = course()[place].chapter;
            Views cards;
            for (; place < course().size() && course()[place].chapter == chapter; ++place)
                cards.push_back(lesson_card(place, is_done(course()[place]), place == next));
            chapters.push_back(column({label(chapter, type::name, palette::title), grid(std::move(cards), 4, 7)}, 3));
        }
        const std::string progress =
            done == 0 ? say("Each lesson takes a minute or two, at the real table.")
                      : say("Lessons done: {done} of {all}.", {{"done", done}, {"all", std::ssize(course())}});
        const View go_on = button("continue", done == 0 ? say("Start learning") : say("Continue"),
                                  [next](App& to) { to.push(lesson_screen(next)); }, {.tone = Tone::primary})
                               .wide(210)
                               .when(next < course().size());
        backdrop(page);
        dialog(page, say("Learn to play"), 1160,
               column({scrolling(column(std::move(chapters)), scroll_),
                       row({label(progress, type::aside, palette::quiet).grows(),
                            button("reset", say("Reset progress"), reset_progress, {.enabled = done > 0}), go_on},
                           10)}));
        if (go_on.draw) page.start_focus_on("continue");
    }

private:
    float scroll_ = 0;
};

}  // namespace

ScreenPtr learn_screen() { return std::make_unique<LearnScreen>(); }

}  // namespace bastide::ui
