#include "ui/editor/step_form.hpp"

#include "record/text.hpp"

namespace bastide::ui::editor {
namespace {

std::vector<SentenceSlot> slots_of(const StepDraft& step) {
    using enum SentenceSlot::Part;
    std::vector<SentenceSlot> slots{{text}, {done}, {answer}, {other_reply}};
    for (std::size_t number = 0; number < step.wrongs.size(); ++number)
        slots.insert(slots.end(), {{wrong, number}, {reply, number}});
    return slots;
}

}  // namespace

std::string StepForm::id_of(SentenceSlot slot) {
    constexpr std::array parts{"text", "done", "answer", "wrong", "reply", "other reply"};
    const bool is_numbered = slot.part == SentenceSlot::Part::wrong || slot.part == SentenceSlot::Part::reply;
    return std::string("field ") + parts.at(index(slot.part)) + (is_numbered ? ' ' + std::to_string(slot.number) : "");
}

const Sentence& StepForm::sentence_in(const StepDraft& step, SentenceSlot slot) {
    switch (slot.part) {
        case SentenceSlot::Part::text: return step.text;
        case SentenceSlot::Part::done: return step.done;
        case SentenceSlot::Part::answer: return step.answer;
        case SentenceSlot::Part::wrong: return step.wrongs.at(slot.number).answer;
        case SentenceSlot::Part::reply: return step.wrongs.at(slot.number).reply;
        case SentenceSlot::Part::other_reply: break;
    }
    return step.other_reply;
}

bool StepForm::take_typing(App& app) {
    for (auto& [id, field] : fields_) {
        if (field.typed.text() == field.taken.shown()) continue;
        if (field.typed.text() == field.first.shown()) field.taken = field.first;
        field.taken.retype(field.typed.text());
        desk_.type(app, desk_.manuscript().with_sentence(desk_.at(), field.slot, field.taken.written()), id);
        return true;
    }
    return false;
}

void StepForm::follow_desk(bool is_other_step) {
    fields_.clear();
    if (is_other_step) scroll_ = 0;
    if (desk_.is_empty()) return;
    const StepDraft& step = desk_.step();
    task_ = desk_.manuscript().task_survey(desk_.at());
    for (SentenceSlot slot : slots_of(step)) {
        WorkedNumbers numbers(sentence_in(step, slot));
        const std::string own = numbers.shown();
        const bool is_answer = slot.part == SentenceSlot::Part::answer || slot.part == SentenceSlot::Part::wrong;
        // A longer one that was written by hand is not cut.
        const TextField typed(
            std::max(is_answer ? most_answer_length : most_sentence_length, code_points(own).value_or(0)), own);
        numbers.retype(typed.text());
        fields_.emplace(id_of(slot), Field{slot, typed, numbers, numbers});
    }
    if (std::exchange(wrongs_, step.wrongs.size()) < step.wrongs.size() && !is_other_step &&
        step.kind != StepDraft::Kind::scores)
        new_field_ = id_of(
            {step.kind == StepDraft::Kind::task ? SentenceSlot::Part::reply : SentenceSlot::Part::wrong, wrongs_ - 1});
}

}  // namespace bastide::ui::editor
