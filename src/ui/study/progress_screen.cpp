// One person's rating, their strength by topic, and what is due.
#include "ai/puzzles/puzzle.hpp"
#include "record/progress.hpp"
#include "ui/app/screens.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/progress/people.hpp"
#include "ui/study/doors.hpp"
#include "ui/study/path.hpp"
#include "ui/study/practice.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

View rating_chart(std::vector<int> ratings) {
    return drawn({0, 30},
                 [ratings = std::move(ratings)](Page& page, Rect room) {
                     const Rect plot = room.inset(5);
                     const auto [lowest, highest] = std::ranges::minmax(ratings);
                     const float range = static_cast<float>(std::max(200, highest - lowest));
                     const auto y_of = [&, middle = static_cast<float>(lowest + highest) / 2](int rating) {
                         return plot.centre().y - (static_cast<float>(rating) - middle) / range * plot.height;
                     };
                     const float start = y_of(ratings.front());
                     page.add(Line{{{plot.x, start}, {plot.right(), start}}, palette::rule.faded(0.5F), 1, 4});
                     if (ratings.size() < 2) return;
                     Line line{{}, palette::title, 2};
                     const float step = plot.width / static_cast<float>(ratings.size() - 1);
                     for (int rating : ratings)
                         line.points.push_back({plot.x + step * static_cast<float>(line.points.size()), y_of(rating)});
                     disc(page, line.points.back(), 8, palette::title);
                     page.add(std::move(line));
                 })
        .grows();
}

View rating_card(const Learner& learner) {
    const std::vector<int> ratings = learner.ratings();
    const bool has_none = learner.puzzles_tried() == 0;
    const std::string note =
        has_none ? say("Your first puzzle gives you an estimate.")
                 : say_count("An estimate, from your first try at {count} puzzle.",
                             "An estimate, from your first tries at {count} puzzles.", learner.puzzles_tried());
    return column({row({label(say("Puzzle rating"), type::body).grows(),
                        label(has_none ? "–" : rating_words(ratings.back(), learner.is_provisional()), {Face::bold, 26},
                              palette::title)}),
                   rating_chart(ratings), paragraph(note, {Face::italic, 16}, palette::quiet)},
                  2)
        .padded(14, 8)
        .on({.radius = 7, .fill = palette::cream, .border = palette::rule.faded(0.5F)})
        .grows();
}

View fact_line(const std::string& what, const std::string& value) {
    return row({label(what, type::note).grows(), label(value, type::note)}).high(22).read_as(labelled(what, value));
}

View facts_of(const Learner& learner) {
    int done = 0;
    std::size_t lessons = 0;
    for (CoursePart part : all_course_parts) {
        done += lessons_done_in(part, learner);
        lessons += lessons_in(part, learner).size();
    }
    const auto solved =
        std::ranges::count_if(ai::puzzles(), [&](const ai::Puzzle& each) { return learner.has_solved(each.id); });
    return column({fact_line(say("Lessons done"), say("{number} of {all}", {{"number", done}, {"all", lessons}})),
                   fact_line(say("Puzzles solved"),
                             say("{number} of {all}", {{"number", solved}, {"all", ai::puzzles().size()}})),
                   fact_line(say("Best run"), std::to_string(learner.best_run()))},
                  0)
        .padded(4, 0);
}

// Colour is not the only signal: the bar has a length, and the count stands beside it.
Rgba strength_colour(const Strength& strength) {
    return strength.estimate() >= 0.62F   ? palette::go
           : strength.estimate() >= 0.45F ? art::rgb(0xC9951C)
                                          : palette::warning;
}

View subject_row(Subject subject, const Learner& learner) {
    constexpr float height = 28;
    const Strength strength = learner.strength_in(subject);
    const int answers = strength.answers();
    const std::string name = name_of(subject);
    const std::string tally =
        answers == 0 ? "–" : say("{number} of {all}", {{"number", strength.right}, {"all", answers}});
    const float part =
        answers == 0 ? 0 : std::max(0.01F, static_cast<float>(strength.right) / static_cast<float>(answers));
    const CourseLesson* lesson = lesson_on(subject, learner);
    const auto way = [&](const std::string& id, const std::string& text, Action press) {
        const bool is_there = press != nullptr;
        return (is_there ? button(id + word_for(subject), text, std::move(press),
                                  {.font = {Face::serif, 16}, .radius = 5, .name = labelled(text, name)})
                         : blank(0))
            .wide(86)
            .high(height);
    };
    return row({row({label(name, type::note, answers > 0 ? palette::ink : palette::quiet).wide(206),
                     meter(part, strength_colour(strength).faded(answers < 3 ? 0.45F : 1)).grows(),
                     label(tally, type::small, palette::quiet, Align::right).wide(70), blank(0)})
                    .read_as(labelled(name, answers == 0 ? say("Nothing yet") : tally))
                    .grows(),
                way("lesson ", say("Lesson"), lesson != nullptr ? lesson_opener(*lesson) : Action()),
                way("exercises ", say("Exercises"),
                    has_exercises(subject) ? [subject](App& app) { start_exercises(app, subject); } : Action())},
               6)
        .high(height);
}

View strengths_of(const Learner& learner) {
    Views rows;
    for (Subject subject : all_subjects()) {
        if (subject == Subject(ai::all_themes.front())) rows.push_back(hairline().padded(0, 3));
        rows.push_back(subject_row(subject, learner));
    }
    return column(std::move(rows), 3);
}

void ask_to_reset(App& app) {
    app.push(question_screen(
        Question{say("Start from the beginning?"),
                 say("This forgets the lessons, the rating and the practice of {name}. Saved games stay.",
                     {{"name", learner_words(app)}}),
                 say("Reset progress"), reset_progress, Tone::danger}));
}

View keeping_buttons(const Learner& learner) {
    const bool has_any = !is_blank(learner.progress());
    const auto lesser = [](const char* id, const std::string& text, const Action& press, const std::string& tip,
                           bool enabled) {
        return button(id, text, press, {.enabled = enabled, .tip = tip, .font = type::small}).high(34).grows();
    };
    return row({lesser("export", say_as("verb", "Export"), export_progress,
                       say("A file to take to another machine or browser"), has_any),
                lesser(
                    "import", say("Import"), [](App& app) { app.ask(OpenFile{}); },
                    say("Adds the progress in a file to what is here"), true),
                lesser("reset", say("Reset"), ask_to_reset, "", has_any)},
               6);
}

class ProgressScreen : public Screen {
public:
    void on_show(App& app) override { app.ask(ReadProgress{}); }

    void lay_out(const App& app, Page& page) override {
        const Learner learner(app);
        const Agenda agenda = agenda_of(learner);
        backdrop(page);
        Rect room = dialog(page, say("Progress"), {1120, 696});
        column({learner_button(app), rating_card(learner), facts_of(learner),
                door_view(practice_door(learner), agenda.is_open() ? Tone::primary : Tone::plain),
                paragraph(outlook_words(agenda), type::small, palette::quiet, Align::centre), keeping_buttons(learner)},
               10)
            .draw(page, room.cut_left(320, 16));
        hairline().draw(page, room.cut_left(1, 16));
        column({row({label(say("Strength by topic"), type::name, palette::title).grows(),
                     label(say("Right without a hint, in your latest answers"), {Face::italic, 16}, palette::quiet,
                           Align::right)})
                    .high(30),
                scrolling(strengths_of(learner), scroll_)},
               6)
            .draw(page, room);
        page.start_focus_on("practise");
    }

private:
    float scroll_ = 0;
};

}  // namespace

ScreenPtr progress_screen() { return std::make_unique<ProgressScreen>(); }

}  // namespace bastide::ui
