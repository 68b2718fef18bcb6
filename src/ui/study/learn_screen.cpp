// The home of learning: the lessons, with those that are done ticked, and the ways to practise.
#include "record/progress.hpp"
#include "ui/app/screens.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/study/doors.hpp"
#include "ui/study/own_lessons.hpp"
#include "ui/study/path.hpp"
#include "ui/study/practice.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

View lesson_card(const CourseLesson& lesson, bool is_done, bool is_next, float height) {
    const Tone tone = is_next ? Tone::selected : Tone::plain;
    const Rgba ink = ink_on(tone);
    const View badge = (is_done ? icon(art::Icon::tick, 18, palette::white)
                                : label(std::to_string(lesson.number), type::tag, ink, Align::centre))
                           .high(30)
                           .on({.radius = 15, .fill = is_done ? palette::go : Rgba{}, .border = ink.faded(0.5F)})
                           .centred(30);
    const Rgba quiet = is_next ? ink : palette::quiet;
    const View summary =
        height < 66 ? label(lesson.summary, type::caption, quiet) : paragraph(lesson.summary, type::caption, quiet);
    const View words = column({label(lesson.title, type::body, ink), summary}, 0).middle().grows();
    return button({.id = "lesson " + lesson.name,
                   .press = lesson_opener(lesson),
                   .item = {.name = lesson.title,
                            .description = as_sentences({is_done ? say_as("a lesson", "Done") : "", lesson.summary})}},
                  row({badge, words}).padded(8, 0), {.tone = tone})
        .high(height);
}

// The cards are as high as `room` lets them be.
View chapters_of(CoursePart part, const Learner& learner, float room) {
    constexpr std::size_t across = 3;
    constexpr float gap = 7;
    constexpr float heading = 30;
    std::vector<std::vector<const CourseLesson*>> chapters;
    float rows = 0;
    for (const CourseLesson& lesson : lessons_in(part, learner)) {
        if (chapters.empty() || chapters.back().back()->chapter != lesson.chapter) chapters.emplace_back();
        if (chapters.back().size() % across == 0) ++rows;
        chapters.back().push_back(&lesson);
    }
    const float for_cards = room + gap - static_cast<float>(chapters.size()) * heading;
    const float height = std::clamp(std::floor(for_cards / rows - gap), 48.F, 84.F);
    const CourseLesson* next = next_lesson_in(part, learner);
    Views views;
    for (const std::vector<const CourseLesson*>& lessons : chapters) {
        Views cards;
        for (const CourseLesson* lesson : lessons)
            cards.push_back(lesson_card(*lesson, learner.has_done(lesson->name), lesson == next, height));
        views.push_back(column({label(lessons.front()->chapter, type::name, palette::title).high(heading),
                                grid(std::move(cards), across, gap)},
                               0));
    }
    return column(std::move(views), gap);
}

View own_lesson_cards(std::span<const OwnLesson> lessons) {
    if (lessons.empty())
        return paragraph(say("Lessons that you make under “Teach a class” appear here.\nTo go through one that you "
                             "were given, open its file."),
                         type::body, palette::ink, Align::centre)
            .padded(20, 120);
    Views cards;
    for (const OwnLesson& own : lessons) {
        const auto open = [&own](App& app) {
            if (auto lesson = read_lesson(own.paper.text, prose_of(own.paper.text)))
                return app.push(lesson_screen(std::move(*lesson)));
            app.push(editor_screen(own.paper.text, own.paper.name));
            app.notify(say("This lesson is not ready yet, so it opens in the editor."));
        };
        const View words =
            column({paragraph(own.title), label(date_words(own.paper.changed), type::caption, palette::quiet)}, 0);
        cards.push_back(
            button({.id = "lesson own " + own.paper.name, .press = open}, View(words).middle().padded(12, 10)));
    }
    return grid(std::move(cards), 2, 7);
}

std::string part_name(CoursePart part) {
    return say(for_this(part, sentence("The rules"), sentence("Strategy"), sentence("Expansions")));
}

View ways_to_practise(const App& app, const Learner& learner) {
    const std::string rating =
        learner.puzzles_tried() == 0 || learner.is_child()
            ? say("Find the best move")
            : say("Rating {rating}", {{"rating", rating_words(learner.rating(), learner.is_provisional())}});
    const auto opening = [](ScreenPtr (*make)()) { return [make](App& to) { to.push(make()); }; };
    Views ways{learner_button(app), blank(23)};
    for (const Door& door :
         {practice_door(learner), Door{"puzzles", art::Icon::star, say("Puzzles"), rating, opening(puzzles_screen)},
          daily_door(learner),
          Door{"quiz", art::Icon::bulb, say("Quiz"), say("Who scores how much?"), opening(quiz_screen)},
          Door{"progress", art::Icon::crown, say("Progress"), say("Strong and weak topics"), opening(progress_screen)}})
        ways.push_back(door_view(door).high(70));
    ways.insert(ways.end() - 1, spring());
    return column(std::move(ways), 8);
}

class LearnScreen : public Screen {
public:
    void on_show(App& app) override {
        app.ask(ReadProgress{});
        app.ask(ReadShelf{Shelf::lessons});
        own_ = own_lessons(app);
        const Learner learner(app);
        // The part that they chose stays, until they finish it or somebody sits down who has done other lessons.
        const auto& lessons = learner.progress().lessons;
        const bool is_another = learner.name() != shown_for_ && !lessons.empty() && lessons != lessons_shown_;
        const bool has_next = next_lesson_in(part_, learner) != nullptr;
        if (!shown_for_ || is_another || (had_next_ && !has_next)) show(part_reached(learner), learner);
        had_next_ = next_lesson_in(part_, learner) != nullptr;
        shown_for_ = learner.name();
        lessons_shown_ = lessons;
        if (focus.starts_with("lesson ") || focus == "learner") focus.clear();
    }

    void on_result(App& app, const Input& result) override {
        if (is_any<ShelfRead>(result)) own_ = own_lessons(app);
    }

    void lay_out(const App& app, Page& page) override {
        const Learner learner(app);
        backdrop(page);
        Rect room = dialog(page, say("Learn"), {1200, 696});
        const Rect side = room.cut_right(room.width < 1000 ? 212 : 244, 14);
        const Rect rule = room.cut_right(1, 16);
        const View lessons =
            shows_own_ ? own_lesson_cards(own_) : chapters_of(part_, learner, room.height - 2 * (button_height + 9));
        column({tabs(learner), scrolling(lessons, scroll_).grows(), foot(learner)}, 9).draw(page, room);
        hairline().draw(page, rule);
        ways_to_practise(app, learner).draw(page, side);
        page.start_focus_on(shows_own_                                  ? "part own"
                            : next_lesson_in(part_, learner) != nullptr ? "continue"
                                                                        : "practise");
    }

private:
    void show(CoursePart part, const Learner& learner) {
        part_ = part;
        shows_own_ = false;
        had_next_ = next_lesson_in(part, learner) != nullptr;
        scroll_ = 0;
    }

    static View tab(std::string id, const std::string& name, const std::string& tally, bool is_on, Action press) {
        const Tone tone = is_on ? Tone::selected : Tone::plain;
        const Control control{.id = std::move(id),
                              .press = std::move(press),
                              .item = {.role = Role::choice, .name = name, .description = tally, .on = is_on}};
        return button(control,
                      row({label(name, {Face::serif, 21}, ink_on(tone)).grows(),
                           label(tally, type::small, is_on ? ink_on(tone) : palette::quiet)})
                          .padded(14, 0),
                      {.tone = tone, .radius = 20})
            .high(button_height)
            .grows();
    }

    View tabs(const Learner& learner) {
        Views all;
        for (CoursePart part : all_course_parts) {
            const std::string tally = say("{number} of {all}", {{"number", lessons_done_in(part, learner)},
                                                                {"all", std::ssize(lessons_in(part, learner))}});
            all.push_back(tab("part " + std::to_string(index(part)), part_name(part), tally,
                              part == part_ && !shows_own_, [this, part](App& app) { show(part, Learner(app)); }));
        }
        all.push_back(
            tab("part own", say("Your own"), own_.empty() ? "" : std::to_string(own_.size()), shows_own_, [this](App&) {
                shows_own_ = true;
                scroll_ = 0;
            }));
        return row(std::move(all), 7);
    }

    View foot(const Learner& learner) const {
        const View open = button("open file", say("Open…"), [](App& app) { app.ask(OpenFile{}); },
                                 {.icon = art::Icon::folder, .tip = say("Open a lesson or an assignment (Ctrl+O)")});
        if (shows_own_) return row({spring(), open}).high(button_height);
        const CourseLesson* next = next_lesson_in(part_, learner);
        const bool is_short = learner.is_child();
        View aside = label(next == nullptr ? say("All done. Any lesson can be played again.")
                                           : say("Each lesson takes a minute or two."),
                           type::aside, palette::quiet);
        if (part_ == CoursePart::strategy)
            aside = toggle("short", say("Short lessons, for children"), is_short,
                           [is_short](App& app) { prefer_short_course(app, !is_short); });
        const View go_on =
            next == nullptr
                ? View()
                : button("continue", lessons_done_in(part_, learner) == 0 ? say("Start learning") : say("Continue"),
                         lesson_opener(*next), {.tone = Tone::primary})
                      .wide(210);
        return row({std::move(aside).grows(), open, go_on}, 10).high(button_height);
    }

    CoursePart part_ = CoursePart::rules;
    bool shows_own_ = false;
    std::vector<OwnLesson> own_;
    bool had_next_ = false;
    std::optional<std::string> shown_for_;
    std::set<std::string, std::less<>> lessons_shown_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr learn_screen() { return std::make_unique<LearnScreen>(); }

}  // namespace bastide::ui
