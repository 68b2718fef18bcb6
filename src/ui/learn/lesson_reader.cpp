// A lesson file as a whole: its version, its heading, and its tables and steps in order.
#include "record/text.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

LessonSection in_form(const LessonSection& section, LessonForm form) {
    return form == LessonForm::short_form ? section.shortened() : section;
}

// The full lesson ends on a table that the child may never have seen.
void close_short_form(std::vector<LessonStep>& steps, const LessonSection& closing) {
    const bool needs_own_table = closing.has("play") || closing.has("mark") || closing.has("show") ||
                                 closing.has("list") || closing.head().value.find('{') != std::string::npos;
    if (steps.size() < 2 || steps.back().kind != LessonStep::Kind::say || needs_own_table) return;
    const LessonStep& before = steps[steps.size() - 2];
    LessonStep& last = steps.back();
    last.table = before.table;
    last.begins = last.waits = last.ends = before.ends;
    last.keeps_table = true;
}

Lesson read_sections(std::span<const LessonSection> sections, Prose prose, LessonForm form, LessonFaults& faults) {
    auto [title, summary, chapter] = read_lesson_heading(in_form(sections.front(), form), prose, faults);
    Lesson lesson{std::move(title), std::move(summary), std::move(chapter)};
    faults.begin_table();
    const LessonSection* last_short = nullptr;
    for (const LessonSection& section : sections.subspan(1)) {
        const LessonLine& head = section.head();
        if ((head.key == "table" ? lesson.tables.size() : lesson.steps.size()) == most_lesson_steps)
            faults.abandon({head.number, say("a lesson may have at most {most} steps", {{"most", most_lesson_steps}})});
        if (head.key == "table") {
            lesson.tables.push_back(read_lesson_table(section, faults));
            continue;
        }
        if (lesson.tables.empty()) {
            faults.add({head.number, say("a \"table\" must come before the first step")});
            faults.doubt(Premise::players);
            faults.doubt(Premise::table);
            lesson.tables.push_back(head.checked(Game::open(bare_lesson_table())));
        }
        // A step that the short form leaves out is still played, since the next may go on from it.
        LessonStep step = read_lesson_step(in_form(section, form), lesson.tables.back(), prose, faults);
        step.table = lesson.tables.size() - 1;
        lesson.has_short_form |= form == LessonForm::full && section.has("short");
        if (form == LessonForm::full || section.has("short")) lesson.steps.push_back(std::move(step));
        if (form == LessonForm::short_form && section.has("short")) last_short = &section;
    }
    if (last_short != nullptr) close_short_form(lesson.steps, last_short->shortened());
    if (lesson.steps.empty()) faults.add({0, say("the lesson has no step: no say, task, ask or game")});
    return lesson;
}

Lesson read_whole_lesson(std::string_view text, Prose prose, LessonForm form, LessonFaults& faults) {
    const std::vector<LessonSection> sections = sections_of(lines_of_lesson(text, faults), faults);
    if (sections.empty()) faults.abandon({0, say("the lesson is empty")});
    faults.set_version(read_lesson_version(sections.front().head()));
    Lesson lesson = read_sections(sections, prose, form, faults);
    // A teacher hears of the faults of both forms at once.
    if (lesson.has_short_form && prose == Prose::as_written)
        read_sections(sections, prose, LessonForm::short_form, faults);
    return lesson;
}

}  // namespace

int read_lesson_version(const LessonLine& head) {
    if (head.key != lesson_format) head.fail(say("a lesson begins with \"{format} 1\"", {{"format", lesson_format}}));
    const int version = head.whole_number(1, 9999);
    if (version > newest_lesson_version)
        head.fail(say("this lesson is version {word}, and this Bastide reads only up to version {version}",
                      {{"word", head.value}, {"version", newest_lesson_version}}));
    return version;
}

LessonHeading read_lesson_heading(const LessonSection& section, Prose prose, LessonFaults& faults) {
    section.allow({"title", "summary", "chapter", "short"});
    faults.attempt([&] {
        const LessonLine title = section.need("title");
        if (code_points(title.value) > max_title_length)
            title.fail(say("a title may have at most {most} characters", {{"most", max_title_length}}));
    });
    const auto text = [&](std::string_view key) {
        return worded(section.find(key).value_or(LessonLine{}).value, prose);
    };
    return {text("title"), text("summary"), text("chapter")};
}

bool is_lesson(const FileText& file) {
    return folded(file.name).ends_with(".lesson") || first_key_of(file.text).starts_with(lesson_format);
}

Result<Lesson, std::string> read_lesson(std::string_view text, Prose prose, LessonForm form) {
    LessonFaults faults;
    Lesson lesson;
    try {
        faults.attempt([&] { lesson = read_whole_lesson(text, prose, form, faults); });
    } catch (const LessonAbandoned&) {
        return faults.text();
    }
    if (!faults.empty()) return faults.text();
    lesson.text = text;
    return lesson;
}

LessonHeading heading_of_our_lesson(std::string_view text, LessonForm form) {
    LessonFaults faults;
    const LessonSection heading(lines_of_lesson(text.substr(0, text.find("\ntable")), faults), faults);
    return read_lesson_heading(in_form(heading, form), Prose::translated, faults);
}

}  // namespace bastide::ui
