#include "ui/authoring/prose.hpp"

#include "record/text.hpp"
#include "ui/authoring/manuscript.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/language.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui::authoring {
namespace {

template <class Wording>
bool is_in_some_language(const std::string& text, const Wording& wording) {
    return std::ranges::any_of(all_languages, [&](Language language) {
        const Speaking speaking(language);
        return text == wording();
    });
}

std::string stock_text(LessonStep::Kind kind) {
    return say(for_this(kind, sentence("Look at the table."), sentence("Find the right move."),
                        sentence("Which answer is right?"), sentence("Play this game to its end.")));
}

}  // namespace

std::string on_one_line(std::string_view typed) {
    std::string text(typed);
    for (const std::string_view gap : {"\t", "\n", "\v", "\f", "\r", "\u0085", "\u2028", "\u2029"})
        for (std::size_t at = 0; (at = text.find(gap, at)) != std::string::npos;)
            text.replace(at, gap.size(), gap.size(), ' ');
    return LessonLine{0, "", plain_text(text)}.prose();
}

std::string spelt_for_file(std::string_view typed, bool is_for_wrong, const IsNumber& is_number) {
    const std::string signs = with_signs_folded(typed, "|");
    std::string spelt;
    for (std::size_t at = 0, length = 1; at < typed.size(); at += std::exchange(length, 1)) {
        bool is_sign = is_for_wrong && signs[at] == '|';
        while (is_sign && !code_points(typed.substr(at, length))) ++length;
        if (typed[at] == '{') {
            const std::size_t end = typed.find_first_of("{}", at + 1);
            is_sign = end == std::string_view::npos || typed[end] == '{' || !is_number ||
                      !is_number(std::string(typed.substr(at + 1, end - at - 1)));
        }
        spelt.append(is_sign ? "{" : "").append(typed.substr(at, length)).append(is_sign ? "}" : "");
    }
    return spelt;
}

std::string as_typed(std::string_view spelt) {
    std::string typed;
    while (!spelt.empty()) {
        const std::string_view sign = sign_in_braces(spelt);
        typed += sign.empty() ? spelt.substr(0, 1) : sign;
        spelt.remove_prefix(sign.empty() ? 1 : sign.size() + 2);
    }
    return typed;
}

std::string with_numbers_as(std::string_view spelt,
                            const std::function<std::optional<int>(const std::string& between_braces)>& filling) {
    std::string text(spelt);
    for (std::size_t from = text.find('{'); from != std::string::npos;) {
        const std::size_t to = text.find('}', from);
        if (to == std::string::npos) break;
        const std::optional<int> number = filling(text.substr(from + 1, to - from - 1));
        if (number) text.replace(from, to - from + 1, std::to_string(*number));
        from = text.find('{', number ? from : to);
    }
    return text;
}

WrongLine WrongLine::in(const std::string& value, LessonStep::Kind kind) {
    const std::vector<LessonLine> halves = LessonLine{0, "", value}.halves();
    if (halves.empty()) return {};
    if (halves.size() == 1 && kind == LessonStep::Kind::task) return {"", halves[0].value};
    WrongLine line{halves[0].value};
    for (const LessonLine& half : std::span(halves).subspan(1))
        line.reply += (line.reply.empty() ? "" : " | ") + half.value;
    return line;
}

std::string stock_sentence(LessonStep::Kind kind, SentenceSlot slot) {
    switch (slot.part) {
        case SentenceSlot::Part::text: return stock_text(kind);
        case SentenceSlot::Part::done: return usual_done(kind);
        case SentenceSlot::Part::answer: return say("The right answer");
        case SentenceSlot::Part::wrong: return say("Wrong answer {number}", {{"number", slot.number + 1}});
        case SentenceSlot::Part::reply: return usual_reply();
        case SentenceSlot::Part::other_reply: break;
    }
    return say("That is allowed, but it is not what this step asks for.");
}

bool is_stock_sentence(const std::string& text, LessonStep::Kind kind, SentenceSlot::Part part) {
    const std::size_t wordings = part == SentenceSlot::Part::wrong ? most_wrong_answers : 1;
    for (std::size_t number = 0; number < wordings; ++number)
        if (is_in_some_language(text, [&] { return stock_sentence(kind, {part, number}); })) return true;
    return false;
}

std::string stock_wrong_answer(const Stanza& step) {
    constexpr auto ask = LessonStep::Kind::ask;
    std::vector<std::string> taken{step.value("answer")};
    for (std::size_t place : step.places("wrong")) taken.push_back(WrongLine::in(step.at(place).value, ask).first);
    for (std::size_t number = 0;; ++number)
        if (std::string label = stock_sentence(ask, {SentenceSlot::Part::wrong, number});
            std::ranges::count(taken, label) == 0)
            return label;
}

std::string stock_title() { return say("My lesson"); }

bool is_stock_title(const std::string& title) { return is_in_some_language(title, stock_title); }

}  // namespace bastide::ui::authoring
