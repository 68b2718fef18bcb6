#include "ui/teach/lesson_card.hpp"

#include "ui/app/shelves.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/editor/copy_title.hpp"
#include "ui/editor/ways_out.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t most_card_pictures = 6;

std::vector<Tableau> some_tables_of(const Lesson& lesson) {
    std::vector<Tableau> tables;
    std::optional<std::size_t> last;
    for (const LessonStep& step : lesson.steps) {
        const Game& game = lesson.tables[step.table];
        Tableau table(game.state(step.waits), game.players());
        if (table.tiles().empty() || std::exchange(last, step.table) == step.table) continue;
        tables.push_back(std::move(table));
        if (tables.size() == most_card_pictures) break;
    }
    return tables;
}

void delete_lesson(App& app, const Paper& paper, const std::string& title) {
    erase_paper(app, Shelf::lessons, paper.name);
    const auto restore = [paper](App& to) { store_paper(to, Shelf::lessons, paper.name, paper.text); };
    app.notify({say("“{title}” is deleted.", {{"title", title}}), false, say("Undo"), restore});
}

}  // namespace

ListedLesson listed(const OwnLesson& own) { return {"own " + own.paper.name, own.title, &own}; }

ListedLesson listed(const CourseLesson& ours) { return {ours.name, ours.title, nullptr, &ours}; }

LessonCard::LessonCard(const ListedLesson& listed) : title_(listed.title) {
    if (listed.own != nullptr) {
        paper_ = listed.own->paper;
        text_ = paper_->text;
        if (auto read = read_lesson(text_, prose_of(text_))) lesson_ = std::move(*read);
        if (const Edited opened = Manuscript::open(text_)) manuscript_ = *opened;
    } else {
        has_plan_ = listed.ours->track == Track::classroom;
        text_ = listed.ours->text;
        lesson_ = listed.ours->lesson();
    }
    if (const auto step = manuscript_ ? editor::step_to_see_to(*manuscript_) : std::nullopt) {
        const StepDraft& draft = manuscript_->step(*step);
        if (draft.lacks_answer) lesson_.reset();
        if (lesson_ && draft.has_unchecked_words)
            doubt_ = say("Step {step}: {fault}", {{"step", *step + 1}, {"fault", editor::unchecked_notice()}});
    }
    if (!lesson_) return;
    summary_ = lesson_->summary;
    tables_ = some_tables_of(*lesson_);
}

std::string LessonCard::facts() const {
    if (!lesson_) return say("It is not ready yet. Edit shows what it lacks.");
    std::string text = say_count("{count} step", "{count} steps", std::ssize(lesson_->steps)) + " · " +
                       say_count("{count} question", "{count} questions", std::ssize(question_steps(*lesson_)));
    if (paper_) return text + " · " + date_words(paper_->changed);
    return lesson_->chapter.empty() ? text : lesson_->chapter + " · " + text;
}

View LessonCard::pictures() const {
    const Box wood{.radius = 6, .fill = art::rgb(0x3E2718)};
    const std::size_t across = tables_.size() > 4 ? 3 : std::min<std::size_t>(tables_.size(), 2);
    Views rows;
    for (std::size_t first = 0; first < tables_.size(); first += across) {
        Views cells(across, blank(0));
        for (std::size_t at = first; at < std::min(first + across, tables_.size()); ++at)
            cells[at - first] = fitted_view(tables_[at], 96).padded(10, 10).on(wood);
        rows.push_back(columns(std::move(cells), 6).high(0).grows());
    }
    return rows.empty() ? spring() : column(std::move(rows), 6).grows();
}

View LessonCard::verbs() const {
    using editor::LessonUse;
    const auto verb = [&](const char* id, const std::string& text, art::Icon picture, Tone tone, LessonUse use) {
        const Action press = [this, use](App& app) {
            if (manuscript_ && editor::step_to_see_to(*manuscript_)) return editor::use_lesson(app, *manuscript_, use);
            editor::go_out(app, assignment_of(*lesson_), use);
        };
        return button(id, text, press,
                      {.tone = lesson_ ? tone : Tone::plain, .icon = picture, .enabled = lesson_.has_value()});
    };
    const auto edit = [this](App& app) {
        app.push(editor_screen(text_, paper_ ? std::optional(paper_->name) : std::nullopt));
    };
    return columns({verb("present", say("Present"), art::Icon::projector, Tone::primary, LessonUse::present),
                    verb("hand out", say("Hand out"), art::Icon::qr, Tone::plain, LessonUse::hand_out),
                    verb("print", say("Print"), art::Icon::printer, Tone::plain, LessonUse::print),
                    button("edit", say("Edit"), edit,
                           {.tone = lesson_ ? Tone::plain : Tone::primary, .icon = art::Icon::pencil})},
                   7)
        .high(48);
}

View LessonCard::tools() const {
    const auto copy = [this](App& app) {
        store_paper(app, Shelf::lessons, new_paper_name(app),
                    manuscript_ ? editor::titled_as_copy(app, manuscript_->translated()).text() : text_);
    };
    const auto save = [this](App& app) { app.ask(Export{title_, ExportFormat::lesson, text_}); };
    return row({icon_button("copy", art::Icon::copy, say("Duplicate"), copy).when(paper_.has_value()),
                icon_button("export", art::Icon::save, say("Save a copy…"), save),
                button("delete", "", [this](App& app) { delete_lesson(app, *paper_, title_); },
                       {.tone = Tone::danger, .icon = art::Icon::bin, .tip = say("Delete")})
                    .when(paper_.has_value())},
               6);
}

View LessonCard::view() const {
    const View words = column({label(title_, type::section, palette::title),
                               label(facts(), type::small, lesson_ ? palette::quiet : palette::warning)},
                              0);
    return column(
               {row({View(words).grows(), tools().centred()}), paragraph(summary_, type::note).when(!summary_.empty()),
                paragraph(doubt_, type::note, palette::warning).when(!doubt_.empty()),
                paragraph(
                    say("The manual has a 40-minute plan for this lesson, in “Teaching with Bastide” (teaching.md)."),
                    type::aside, palette::quiet)
                    .when(has_plan_),
                pictures(), verbs()},
               10)
        .about(title_);
}

}  // namespace bastide::ui
