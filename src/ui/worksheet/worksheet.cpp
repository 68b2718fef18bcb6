#include "ui/worksheet/worksheet.hpp"

#include "record/text.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr Size any_room{1e6F, 1e6F};

}  // namespace

std::string usual_title(std::span<const Assignment> assignments) {
    if (assignments.size() == 1) return assignments.front().title;
    return std::ranges::any_of(assignments, &Assignment::lesson) ? say("Worksheet") : say("Who scores how much?");
}

Worksheet::Worksheet(std::span<const Assignment> assignments, std::span<const SheetEntry> entries, SheetSide side,
                     SheetOptions options, const TextMeasure& measure)
    : assignments_(assignments),
      side_(side),
      options_(std::move(options)),
      measure_(&measure),
      ruler_(measure, any_room, 1, options_.in_colour ? Theme::print : Theme::photocopy) {
    bool is_after_included = false;  // an afterword goes with its question
    for (const SheetEntry& entry : entries) {
        if (!entry.number.empty()) is_after_included = entry.is_included;
        const bool is_answered = !entry.number.empty() || (entry.is_afterword && !entry.is_included);
        if (is_answers() ? is_answered && is_after_included : entry.is_included) entries_.push_back(entry);
    }
    has_common_rules_ = std::ranges::all_of(
        entries_, [this](const SheetEntry& entry) { return rules_of(entry) == rules_of(entries_.front()); });
}

std::string Worksheet::title() const {
    const std::string title = plain_text(trimmed(options_.title).empty() ? usual_title(assignments_) : options_.title);
    return is_answers() ? plain_text(labelled(say("Answers"), title)) : title;
}

const Rules& Worksheet::rules_of(const SheetEntry& entry) const {
    const Assignment& assignment = assignments_[entry.assignment];
    const Lesson* lesson = assignment.lesson();
    return (lesson != nullptr ? lesson->tables[lesson->steps[entry.step].table] : (*assignment.quiz())[entry.step].game)
        .rules();
}

// They are what a class learns that has never heard of editions.
bool Worksheet::go_without_saying(const Rules& rules) {
    Rules plain;
    plain.farmers = false;
    return rules == plain;
}

void Worksheet::work() {
    if (items_.size() < entries_.size())
        word_next();
    else if (needs_.size() < items_.size())
        measure_next();
    else if (plans_.empty())
        plan();
    else if (!is_finished())
        draw_next();
}

Worksheet& Worksheet::finish() {
    while (!is_finished()) work();
    return *this;
}

std::vector<Scene> Worksheet::scenes() const {
    std::vector<Scene> scenes;
    scenes.reserve(pages_.size());
    for (const Page& page : pages_) scenes.push_back(page.scene());
    return scenes;
}

bool Worksheet::has_give_aways() const {
    return std::ranges::any_of(needs_, [](const BlockNeeds& needs) { return needs.gives_away.has_value(); });
}

void Worksheet::word_next() {
    const std::size_t at = items_.size();
    const SheetEntry& entry = entries_[at];
    const Assignment& assignment = assignments_[entry.assignment];
    SheetItem item = is_answers() ? answer_item_for(assignment, entry) : sheet_item_for(assignment, entry);
    if (!has_common_rules_ && !is_answers() && !entry.number.empty() && item.diagram &&
        !go_without_saying(rules_of(entry)))
        item.passages.insert(item.passages.begin() + 1, {SheetItem::Passage::Kind::note, summary_of(rules_of(entry))});
    if (assignments_.size() > 1 && (at == 0 || entries_[at - 1].assignment != entry.assignment)) {
        if (assignment.lesson() != nullptr || question_count(assignment) > 1)
            item.heading = letter_for(entry.assignment) + " · " + plain_text(assignment.title);
        else if (assignment.title != say("Who scores how much?"))
            item.passages.insert(item.passages.begin(),
                                 {SheetItem::Passage::Kind::strong, plain_text(assignment.title)});
    }
    // A task needs a picture of its own to draw in, which serves the text before it too.
    if (at > 0 && !is_answers() && item.diagram) {
        SheetItem& before = items_.back();
        if (before.number.empty() && before.diagram && !before.diagram->covers(*item.diagram) &&
            item.diagram->covers(*before.diagram))
            before.diagram.reset();
    }
    items_.push_back(std::move(item));
}

std::optional<std::size_t> Worksheet::last_given_away_by(std::size_t at) const {
    const Lesson* lesson = assignments_[entries_[at].assignment].lesson();
    if (lesson == nullptr) return std::nullopt;
    const LessonStep& step = lesson->steps[entries_[at].step];
    const bool shows_table = items_[at].diagram || items_[at].listing;
    for (std::size_t earlier = at; earlier-- > 0 && entries_[earlier].assignment == entries_[at].assignment;) {
        const LessonStep& question = lesson->steps[entries_[earlier].step];
        if (!entries_[earlier].number.empty() &&
            ((shows_table && table_gives_away(*lesson, question, step)) || text_gives_away(*lesson, question, step)))
            return earlier;
    }
    return std::nullopt;
}

}  // namespace bastide::ui
