// The title, a step's sentences, and a question's answers.
#include "record/text.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

using SlotPart = SentenceSlot::Part;

bool has_slot(const StepDraft& draft, SentenceSlot slot) {
    const bool is_question = draft.kind == StepDraft::Kind::question || draft.kind == StepDraft::Kind::scores;
    switch (slot.part) {
        case SlotPart::text: return true;
        case SlotPart::done: return draft.kind != StepDraft::Kind::show;
        case SlotPart::answer: return is_question;
        case SlotPart::wrong: return is_question && slot.number < draft.wrongs.size();
        case SlotPart::reply: return slot.number < draft.wrongs.size();
        case SlotPart::other_reply: break;
    }
    return draft.kind == StepDraft::Kind::task;
}

const Sentence& sentence_in(const StepDraft& draft, SentenceSlot slot) {
    if (slot.part == SlotPart::wrong) return draft.wrongs[slot.number].answer;
    if (slot.part == SlotPart::reply) return draft.wrongs[slot.number].reply;
    return slot.part == SlotPart::text     ? draft.text
           : slot.part == SlotPart::done   ? draft.done
           : slot.part == SlotPart::answer ? draft.answer
                                           : draft.other_reply;
}

class SentenceWriter {
public:
    explicit SentenceWriter(Leaf& leaf) : step_(leaf.step), was_(*leaf.reading), kind_(was_.step.kind) {}

    /// Gives the place of its line, unless it now has none.
    std::optional<std::size_t> write(SentenceSlot slot, const std::string& typed) {
        switch (slot.part) {
            case SlotPart::text:
                return write_line(step_.at(step_.head()).key, slot, typed, was_.scores ? was_.scores->text : "");
            case SlotPart::done: return write_line("done", slot, typed, was_.scores ? was_.scores->done : "");
            case SlotPart::answer: return write_line("answer", slot, typed, "");
            case SlotPart::wrong:
            case SlotPart::reply: return write_half(slot, typed);
            case SlotPart::other_reply: break;
        }
        const auto place = place_of_other_reply(step_);
        const std::string value = spelt(typed, true, place ? step_.at(*place).value : "");
        if (place)
            typed.empty() ? step_.erase(*place) : step_.rewrite(*place, value);
        else if (!typed.empty())
            step_.add("wrong", value);
        return place_of_other_reply(step_);
    }

private:
    std::string spelt(const std::string& typed, bool is_for_wrong, const std::string& before) const {
        return spelt_for_file(typed, is_for_wrong, [&](const std::string& name) {
            return before.find("{{}" + name + '}') == std::string::npos && is_number_of(was_, name);
        });
    }

    std::size_t write_line(const std::string& key, SentenceSlot slot, const std::string& typed,
                           const std::string& engines) {
        const std::string stock = engines.empty() ? stock_sentence(kind_, slot) : engines;
        step_.put(key, typed.empty() ? stock : spelt(typed, false, step_.value(key)));
        return *step_.place(key);
    }

    std::size_t write_half(SentenceSlot slot, const std::string& typed) {
        const std::size_t place = places_of_wrongs(step_, kind_)[slot.number];
        WrongLine line = WrongLine::in(step_.at(place).value, kind_);
        Stanza others = step_;
        others.erase(place);
        const bool has_stock_reply = was_.draft.wrongs[slot.number].reply.is_stock;
        if (slot.part == SlotPart::reply)
            line.reply = spelt(typed, true, line.reply);
        else
            line = {spelt(typed, true, line.first), has_stock_reply && was_.scores ? "" : line.reply};
        if (line.first.empty())
            line.first = was_.scores ? was_.scores->next_wrong(others).first : stock_wrong_answer(others);
        // The engine's guess at a slip is true only of its own wrong answer.
        const ScoresWording::Wrong* ours = was_.scores ? was_.scores->wrong_called(line.first) : nullptr;
        if (line.reply.empty()) line.reply = ours != nullptr ? ours->reply : usual_reply();
        step_.rewrite(place, line.value());
        return place;
    }

    Stanza& step_;
    const StepReading& was_;
    LessonStep::Kind kind_;
};

std::string too_long() { return say("That is too long for one step. Shorten it, or go on in another step."); }

}  // namespace

bool is_number_of(const StepReading& reading, const std::string& between_braces) {
    LessonFaults faults;
    faults.set_version(newest_lesson_version);
    const std::string name = LessonLine{0, "", between_braces}.prose();
    return faults.attempt([&] { lesson_number({0, "", name}, reading.step, reading.end.game, faults); });
}

}  // namespace authoring

Edited Manuscript::with_title(std::string_view typed) const {
    const std::string title = authoring::on_one_line(typed.substr(0, max_record_bytes));
    if (code_points(title) > max_title_length)
        return say("A title can have at most {most} characters.", {{"most", max_title_length}});
    Pages pages = *pages_;
    pages.heading.put("title", title.empty() ? authoring::stock_title() : title);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_sentence(std::size_t step, SentenceSlot slot, std::string_view typed) const {
    const StepDraft& draft = this->step(step);
    if (!authoring::has_slot(draft, slot)) return say("This step has no such sentence.");
    if (typed.size() > max_record_bytes) return authoring::too_long();
    const std::string text = authoring::on_one_line(typed);
    if (code_points(text) > longest_lesson_line) return authoring::too_long();
    if (draft.faults.empty() && text == authoring::sentence_in(draft, slot).written) return *this;
    if (draft.kind == StepDraft::Kind::scores && slot.part == SentenceSlot::Part::answer)
        return say("The rules give this answer. To write one yourself, ask a question of your own.");

    Pages pages = *pages_;
    authoring::Leaf& leaf = pages.edit(step);
    const auto place = authoring::SentenceWriter(leaf).write(slot, text);
    if (place && code_points(leaf.step.lines[*place].text) > longest_lesson_line) return authoring::too_long();
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_words_checked(std::size_t step) const {
    Pages pages = *pages_;
    std::erase_if(pages.edit(step).step.lines, authoring::is_unchecked_comment);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::with_wrong_answer(std::size_t step) const {
    const authoring::StepReading& was = pages_->reading(step);
    if (was.step.kind != LessonStep::Kind::ask) return say("This step has no such sentence.");
    if (was.draft.wrongs.size() >= most_wrong_answers)
        return say("A question can have at most {most} wrong answers.", {{"most", most_wrong_answers}});
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    stanza.add("wrong", was.scores
                            ? was.scores->next_wrong(stanza).value()
                            : authoring::WrongLine{authoring::stock_wrong_answer(stanza), usual_reply()}.value());
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

Edited Manuscript::without_wrong(std::size_t step, std::size_t number) const {
    const authoring::StepReading& was = pages_->reading(step);
    if (number >= was.draft.wrongs.size()) return *this;
    if (was.step.kind == LessonStep::Kind::ask && was.draft.wrongs.size() == 1)
        return say("A question needs a right answer and a wrong one.");
    Pages pages = *pages_;
    authoring::Stanza& stanza = pages.edit(step).step;
    stanza.erase(authoring::places_of_wrongs(stanza, was.step.kind)[number]);
    return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
}

}  // namespace bastide::ui
