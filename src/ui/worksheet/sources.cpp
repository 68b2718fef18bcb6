#include "ui/worksheet/sources.hpp"

#include "import/any_game.hpp"
#include "record/text.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/link.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/import_words.hpp"

namespace bastide::ui {
namespace {

Result<Assignment, std::string> printable_in_plain(const FileText& file) {
    if (file.failure) return plain_text(*file.failure);
    if (is_assignment(file)) return read_assignment(file.text);
    if (is_lesson(file)) {
        auto lesson = read_lesson(file.text, prose_of(file.text));
        if (!lesson) return lesson.error();
        return assignment_of(std::move(*lesson));
    }
    const auto opened = foreign::read_any_game(file.text);
    if (!opened) return describe(opened.error());
    return assignment_of(opened->game);
}

}  // namespace

bool holds_steps_or_questions(const FileText& file) { return is_link(file) || is_assignment(file) || is_lesson(file); }

Result<Assignment, std::string> printable_in(const FileText& file) {
    return printable_in_plain(is_link(file) ? file_in_link(file) : file);
}

}  // namespace bastide::ui
