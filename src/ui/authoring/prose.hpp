// A teacher's words, to and from the way that the file spells them.
#pragma once

#include <functional>

#include "ui/authoring/stanza.hpp"
#include "ui/authoring/step_draft.hpp"

namespace bastide::ui::authoring {

/// As a line of the file would read it: plain, with one space for each run of spaces and line breaks.
std::string on_one_line(std::string_view typed);

using IsNumber = std::function<bool(const std::string& between_braces)>;
/// With each { that begins no number put in braces, and each | too if the text is for a `wrong` line.
std::string spelt_for_file(std::string_view typed, bool is_for_wrong, const IsNumber& is_number = {});
/// With those signs as themselves again.
std::string as_typed(std::string_view spelt);

/// With what `filling` gives in place of each number in braces, where it gives anything.
std::string with_numbers_as(std::string_view spelt,
                            const std::function<std::optional<int>(const std::string& between_braces)>& filling);

/// A `wrong` line: an answer or conditions, and the reply.
struct WrongLine {
    std::string first;
    std::string reply;

    static WrongLine in(const std::string& value, LessonStep::Kind kind);
    std::string value() const { return first.empty() || reply.empty() ? first + reply : first + " | " + reply; }
};

/// What stands for a sentence that has not been written. Wrong answers differ by their `number`.
std::string stock_sentence(LessonStep::Kind kind, SentenceSlot slot);
/// In any language.
bool is_stock_sentence(const std::string& text, LessonStep::Kind kind, SentenceSlot::Part part);
/// One that the step does not have yet.
std::string stock_wrong_answer(const Stanza& step);
std::string stock_title();
bool is_stock_title(const std::string& title);

}  // namespace bastide::ui::authoring
