#include "record/text.hpp"
#include "ui/editor/form_parts.hpp"
#include "ui/editor/step_form.hpp"
#include "ui/editor/step_kinds.hpp"
#include "ui/editor/ways_out.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::editor {
namespace {

// Beside the answers or the solution, and not at the head of the form.
bool is_told_in_place(const StepDraft& step, const StepFault& fault) {
    return fault.part == StepFault::Part::answers ||
           (fault.part == StepFault::Part::solution && step.kind == Kind::task);
}

// "{rot final}" was meant for a number. A set, such as {2, 4}, {x} or {red, blue}, was not.
bool has_word_in_braces(std::string_view text) {
    const auto is_letter = [](char sign) { return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z'); };
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) return false;
        const std::string_view inside = text.substr(open + 1, close - open - 1);
        if (std::ranges::count_if(inside, is_letter) > 2 && inside.find(", ") == std::string_view::npos) return true;
    }
    return false;
}

}  // namespace

View StepForm::view() {
    using enum SentenceSlot::Part;
    const Kind kind = desk_.step().kind;
    const bool asks = kind == Kind::scores || kind == Kind::question;
    Views parts{troubles(), captioned_field({text},
                                            asks                 ? say("Your question")
                                            : kind == Kind::show ? say("What you tell the pupils")
                                                                 : say("What the pupils must do"),
                                            kind == Kind::show ? 5 : 2)};
    if (kind == Kind::scores) parts.push_back(section(say("Bastide’s answers, for this position"), {engine_answers()}));
    if (kind == Kind::question) parts.push_back(own_answers());
    if (kind == Kind::task) parts.push_back(solution());
    parts.push_back(remarks());
    if (kind != Kind::show)
        parts.push_back(captioned_field({done}, kind == Kind::game ? say("What they read at the end")
                                                                   : say("What they read once they have it right")));
    if (kind == Kind::task) parts.push_back(wrong_moves());
    parts.insert(parts.end(), {extras().when(kind != Kind::game), kept_lines(), spring(), stock_note()});
    return column({unchecked_words(), scrolling(column(std::move(parts), section_gap), scroll_).grows()}).grows();
}

View StepForm::digest() {
    const StepDraft& step = desk_.step();
    const auto fault = std::ranges::find(step.faults, StepFault::Part::position, &StepFault::part);
    if (fault != step.faults.end()) return trouble_box(true, {fault->words});
    const auto reminder = std::ranges::find(step.reminders, StepFault::Part::position, &StepFault::part);
    if (reminder != step.reminders.end()) return trouble_box(false, {reminder->words});
    if (step.kind == Kind::task && step.solution.empty()) return solve_button().high(36);
    return step.kind == Kind::scores ? engine_answers() : View();
}

View StepForm::field(SentenceSlot slot, const std::string& name, int least_lines, const std::string& hint) {
    const auto found = fields_.find(id_of(slot));
    if (found == fields_.end()) return {};
    const Sentence& sentence = sentence_in(desk_.step(), slot);
    const bool has_braces = has_word_in_braces(sentence.reads);
    const std::vector<std::string> digits = found->second.taken.digits();
    std::string numbers;
    for (const std::string& number : digits) numbers += (numbers.empty() ? "" : ", ") + number;
    const bool has_code =
        sentence.written != sentence.reads && found->second.typed.text().find('{') != std::string::npos;
    const std::string note = has_braces       ? say("Pupils read the braces too: Bastide knows no such number.")
                             : has_code       ? labelled(say("Pupils read"), sentence.reads)
                             : digits.empty() ? ""
                                              : labelled(say("Follows the position"), numbers);
    return column({found->second.typed.paragraph_view(
                       found->first, name, sentence.is_stock && hint.empty() ? sentence.reads : hint, least_lines),
                   paragraph(note, type::small, has_braces ? palette::warning : palette::quiet)},
                  2);
}

View StepForm::captioned_field(SentenceSlot slot, const std::string& caption, int least_lines) {
    return section(caption, {field(slot, caption, least_lines)});
}

// It stays in view while the fields scroll.
View StepForm::unchecked_words() {
    if (!desk_.step().has_unchecked_words) return {};
    return trouble_box(false, {unchecked_notice()},
                       small_button("words fit", say("The words and answers fit"), art::Icon::tick, [this](App& app) {
                           desk_.edit(app, desk_.manuscript().with_words_checked(desk_.at()));
                       }));
}

View StepForm::troubles() {
    const StepDraft& step = desk_.step();
    const auto mend = [this](const char* id, std::optional<std::size_t> of) {
        return button(id, say("Set the faulty lines aside"),
                      [this, of](App& app) { desk_.edit(app, desk_.manuscript().with_faults_set_aside(of)); },
                      {.tip = say("What cannot be mended stays in the file as a comment"), .font = type::note})
            .high(34);
    };
    std::vector<std::string> own;
    for (const StepFault& fault : step.faults)
        if (!is_told_in_place(step, fault)) own.push_back(fault.words);
    const std::vector<std::string> general = desk_.manuscript().faults();
    return column({trouble_box(true, general, mend("mend lesson", std::nullopt).when(!general.empty())),
                   trouble_box(true, own, mend("mend step", desk_.at()).when(step.can_set_faults_aside))},
                  part_gap);
}

// These come and go with typing, so they lie under the fields, which then keep still.
View StepForm::remarks() const {
    const StepDraft& step = desk_.step();
    std::vector<std::string> faults, reminders;
    for (const StepFault& fault : step.faults)
        if (fault.part == StepFault::Part::answers) faults.push_back(fault.words);
    for (const StepFault& reminder : step.reminders) reminders.push_back(reminder.words);
    return faults.empty() ? trouble_box(step.lacks_answer, reminders) : trouble_box(true, faults);
}

View StepForm::engine_answers() const {
    const StepDraft& step = desk_.step();
    const auto line = [](bool is_right, const std::string& answer) {
        return judged(is_right,
                      paragraph(answer, is_right ? type::body : type::note, is_right ? palette::ink : palette::quiet))
            .read_as(labelled(is_right ? say("Right answer") : say("Wrong answer"), answer));
    };
    Views lines{line(true, step.answer.reads)};
    for (const StepDraft::Wrong& wrong : step.wrongs) lines.push_back(line(false, wrong.answer.reads));
    return column(std::move(lines), 1).padded(8, 5).on({.radius = 6, .fill = palette::rule.faded(0.13F)});
}

View StepForm::remove_wrong_button(std::size_t number) {
    return remove_button(
        "remove wrong " + std::to_string(number),
        desk_.step().kind == Kind::task ? say("Remove this move") : say("Remove this answer"),
        [this, number](App& app) { desk_.edit(app, desk_.manuscript().without_wrong(desk_.at(), number)); });
}

View StepForm::own_answers() {
    using enum SentenceSlot::Part;
    const std::size_t count = desk_.step().wrongs.size();
    Views lines{judged(true, field({answer}, say("Right answer"), 1, say("The right answer")))};
    for (std::size_t number = 0; number < count; ++number) {
        const View pair =
            column({field({wrong, number}, say("Wrong answer"), 1, say("A wrong answer")),
                    field({reply, number}, say("Your reply to it"), 1, say("Your reply to it, if any")).indented(16)},
                   3);
        lines.push_back(
            judged(false, pair, remove_wrong_button(number).when(count > 1)).about(std::to_string(number + 1)));
    }
    lines.push_back(small_button("add wrong", say("Another wrong answer"), art::Icon::plus, [this](App& app) {
                        desk_.edit(app, desk_.manuscript().with_wrong_answer(desk_.at()));
                    }).when(count < most_wrong_answers));
    return section(say("The answers to choose from"), std::move(lines));
}

View StepForm::extras() {
    const StepDraft& step = desk_.step();
    View shown;
    if (step.shown)
        shown = row({icon(art::Icon::bulb, 20, palette::rule),
                     paragraph(say("A feature is outlined and explained."), type::note).middle().grows(),
                     remove_button("remove shown", say("Explain nothing"),
                                   [this](App& app) {
                                       desk_.edit(app, desk_.manuscript().with_shown(desk_.at(), std::nullopt));
                                   })},
                    6);
    const View bag = toggle("list bag", say("Show the tiles left"), step.lists_bag, [this](App& app) {
                         desk_.edit(app, desk_.manuscript().with_bag_listed(desk_.at(), !desk_.step().lists_bag));
                     }).high(34);
    return column({hairline(), shown, bag}, part_gap);
}

View StepForm::stock_note() const {
    const StepDraft& step = desk_.step();
    return paragraph(say("Pupils read the grey words until you write your own."), type::small, palette::quiet,
                     Align::centre)
        .when(step.text.is_stock || (step.kind != Kind::show && step.done.is_stock));
}

View StepForm::kept_lines() {
    const std::vector<std::string>& kept = desk_.step().kept_lines;
    if (kept.empty()) return {};
    Views parts{button({.id = "kept lines",
                        .press = [this](App&) { shows_kept_lines_ = !shows_kept_lines_; },
                        .item = {.role = Role::toggle, .on = shows_kept_lines_}},
                       row({icon(art::Icon::lock, 18, palette::quiet),
                            paragraph(say_count("{count} more line of the file is kept.",
                                                "{count} more lines of the file are kept.", std::ssize(kept)),
                                      type::small, palette::quiet)
                                .grows(),
                            icon(shows_kept_lines_ ? art::Icon::up : art::Icon::down, 18, palette::quiet)},
                           6)
                           .padded(8, 7))};
    if (shows_kept_lines_)
        for (const std::string& line : kept)
            parts.push_back(paragraph(plain_text(line), type::caption, palette::quiet));
    return column(std::move(parts), part_gap);
}

}  // namespace bastide::ui::editor
