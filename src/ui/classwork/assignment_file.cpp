#include "ui/classwork/assignment_file.hpp"

#include <fmt/core.h>

#include "record/digest.hpp"
#include "record/text.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/lesson_lines.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr std::string_view assignment_format = "bastide-assignment";
constexpr int assignment_version = 1;

std::string assignment_head() { return fmt::format("{} {}\n", assignment_format, assignment_version); }

std::string title_line_of(std::string_view key, const Assignment& assignment) {
    const LessonLine title{0, "", std::string(cut_to(plain_text(assignment.title), max_title_length))};
    return fmt::format("{}: {}\n", key, title.prose());
}

std::string name_line_of(const Assignment& assignment) {
    return assignment.is_renamed ? title_line_of("name", assignment) : "";
}

// The lines of a sound lesson that a pupil meets, without the one that has its version.
std::string lines_for_pupils(std::string_view lesson_text) {
    LessonFaults none;
    std::string text;
    for (const LessonLine& line : lines_of_lesson(lesson_text, none)) {
        if (line.key == lesson_format || line.key == "short" || line.key == "summary" || line.key == "chapter")
            continue;
        text += line.key + (line.value.empty() ? "" : ": " + line.value) + '\n';
    }
    return text;
}

std::string version_line_of(std::string_view lesson_text) {
    LessonFaults none;
    return fmt::format("{} {}\n", lesson_format, lines_of_lesson(lesson_text, none).front().value);
}

std::string mark_of_lesson(std::string_view lesson_text) {
    return fmt::format("{:08x}", lasting_hash(lines_for_pupils(lesson_text)) >> 32);
}

const CourseLesson* our_lesson_like(const Lesson& lesson) {
    const std::string lines = lines_for_pupils(lesson.text);
    const std::string_view title_line = std::string_view(lines).substr(0, lines.find('\n'));
    for (const CourseLesson& ours : course())
        if (ours.track != Track::children && ours.text.find(title_line) != std::string_view::npos &&
            lines_for_pupils(ours.text) == lines)
            return &ours;
    return nullptr;
}

std::string question_lines(const std::vector<QuizQuestion>& questions) {
    std::string text;
    for (const QuizQuestion& question : questions) text += "question: " + exercise_of(question).code + '\n';
    return text;
}

// A question's line is too long for a lesson's reader, and its value is no prose.
class AssignmentLines {
public:
    explicit AssignmentLines(std::string_view text) : rest_(text) {
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
    }

    /// Passes over blank lines and comments.
    std::optional<LessonLine> next() {
        while (!rest_.empty()) {
            const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
            const LessonLine typed{++number_, "", std::string(rest_.substr(0, end))};
            rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
            const LessonLine line = LessonLine{number_, "", typed.prose()}.phrase();
            if (!line.key.starts_with('#') && !(line.key.empty() && line.value.empty())) return line;
        }
        return std::nullopt;
    }
    /// With blank lines for those that were read, so that a fault keeps its line's number.
    std::string rest() const { return std::string(number_, '\n').append(rest_); }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

void read_assignment_head(const LessonLine& head) {
    if (head.key != assignment_format)
        head.fail(say("an assignment begins with \"{format} 1\"", {{"format", assignment_format}}));
    if (head.whole_number(1, 9999) > assignment_version)
        head.fail(say("this assignment is version {word}, and this Bastide reads only up to version {version}",
                      {{"word", head.value}, {"version", assignment_version}}));
}

// "roads 1a2b3c4d"
Assignment read_named_lesson(const LessonLine& line) {
    const LessonLine named = line.phrase();
    const std::size_t place = lesson_called(named.key);
    if (place == course().size() || mark_of_lesson(course()[place].text) != named.word())
        LessonLine{}.fail(
            say("This lesson comes with another release of Bastide, and this one lacks it or has it otherwise. Reload "
                "the page, or ask for the assignment as a file."));
    return assignment_of(course()[place].lesson());
}

QuizQuestion read_assigned_question(const LessonLine& line) {
    const auto game = read_game(line.value);
    if (!game) {
        RecordError error = game.error();
        if (error.fault == Fault::not_json) line.fail(say("this question is cut short or damaged"));
        error.line = 0;  // The record has only one, and the file's is told.
        line.fail(describe(error));
    }
    std::optional<QuizQuestion> question = any_question_from(*game);
    if (!question) line.fail(say("a question is a position, with at most the game’s last turn after it"));
    return *std::move(question);
}

std::string read_assigned_title(const LessonLine& line) {
    std::string title = plain_text(line.value);
    if (code_points(title) > max_title_length)
        line.fail(say("a title may have at most {most} characters", {{"most", max_title_length}}));
    return title;
}

Assignment read_assigned_quiz(AssignmentLines lines) {
    std::string title;
    std::vector<QuizQuestion> questions;
    while (const std::optional<LessonLine> line = lines.next()) {
        if (LessonLine{line->number, "", line->key}.one_of(std::array<std::string_view, 2>{"title", "question"}) == 0) {
            title = read_assigned_title(*line);
        } else if (questions.size() == most_assigned_questions) {
            line->fail(say("an assignment may have at most {most} questions", {{"most", most_assigned_questions}}));
        } else {
            questions.push_back(read_assigned_question(*line));
        }
    }
    if (questions.empty()) LessonLine{}.fail(say("the assignment has no lesson and no question"));
    return {title.empty() ? say("Who scores how much?") : title, std::move(questions)};
}

Result<Assignment, std::string> read_assigned_work(const AssignmentLines& lines) {
    const LessonLine first = AssignmentLines(lines).next().value_or(LessonLine{});
    if (first.key == "lesson") return read_named_lesson(first);
    if (first.key != lesson_format) return read_assigned_quiz(lines);
    auto lesson = read_lesson(lines.rest());
    if (!lesson) return lesson.error();
    lesson->text.erase(0, lesson->text.find_first_not_of('\n'));
    // Ours are shown in the pupil's language.
    const CourseLesson* ours = our_lesson_like(*lesson);
    return assignment_of(ours != nullptr ? ours->lesson() : *lesson);
}

Result<Assignment, std::string> read_assignment_text(std::string_view text) {
    if (text.size() > max_record_bytes) return describe(RecordError{Fault::too_large});
    if (!is_utf8_text(text)) return say("the file must be saved as UTF-8");
    AssignmentLines lines(text);
    read_assignment_head(lines.next().value_or(LessonLine{}));
    const LessonLine first = AssignmentLines(lines).next().value_or(LessonLine{});
    if (first.key != "name") return read_assigned_work(lines);
    lines.next();
    const std::string name = read_assigned_title(first);
    auto assignment = read_assigned_work(lines);
    if (assignment && !name.empty()) {
        assignment->title = name;
        assignment->is_renamed = true;
    }
    return assignment;
}

}  // namespace

std::string write_assignment(const Assignment& assignment) {
    if (const Lesson* lesson = assignment.lesson())
        return assignment_head() + name_line_of(assignment) + version_line_of(lesson->text) +
               lines_for_pupils(lesson->text);
    return assignment_head() + title_line_of(assignment.is_renamed ? "name" : "title", assignment) +
           question_lines(*assignment.quiz());
}

std::string write_assignment_briefly(const Assignment& assignment) {
    const CourseLesson* ours = assignment.lesson() != nullptr ? our_lesson_like(*assignment.lesson()) : nullptr;
    if (ours == nullptr) return write_assignment(assignment);
    return fmt::format("{}{}lesson: {} {}\n", assignment_head(), name_line_of(assignment), ours->name,
                       mark_of_lesson(ours->text));
}

bool is_assignment(const FileText& file) {
    return folded(file.name).ends_with(".assignment") || first_key_of(file.text).starts_with(assignment_format);
}

Result<Assignment, std::string> read_assignment(std::string_view text) {
    try {
        return read_assignment_text(text);
    } catch (const BadLesson& fault) {
        LessonFaults faults;
        faults.add(fault);
        return faults.text();
    }
}

std::uint64_t fingerprint_of(const Assignment& assignment) {
    const Lesson* lesson = assignment.lesson();
    return lasting_hash(name_line_of(assignment) +
                        (lesson != nullptr ? lines_for_pupils(lesson->text) : question_lines(*assignment.quiz())));
}

}  // namespace bastide::ui
