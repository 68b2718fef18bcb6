// Opening a manuscript, and what can be asked of it.
#include "ui/authoring/manuscript.hpp"

#include "rules/state.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/learn/course.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

std::string translated_value(const LessonLine& line) {
    if (line.key == "short") return line.phrase().key + ": " + translated_value(line.phrase());
    if (line.key != "wrong") return worded(line.value, Prose::translated);
    std::string value;
    for (const LessonLine& half : line.halves())
        value += (value.empty() ? "" : " | ") + worded(half.value, Prose::translated);
    return value;
}

void translate(Stanza& stanza) {
    constexpr spelling::Words<7> worded_keys{"title", "summary", "chapter", "done", "answer", "wrong", "short"};
    for (std::size_t place = 0; place < stanza.lines.size(); ++place)
        if (const auto& said = stanza.lines[place].said;
            said && (spelling::find(worded_keys, said->key) || spelling::find(step_keys, said->key)))
            stanza.rewrite(place, translated_value(*said));
}

}  // namespace
}  // namespace authoring

Manuscript::Manuscript()
    : Manuscript(*open(std::string(lesson_format) + " 1\ntitle: " + authoring::stock_title() + '\n')) {}

Edited Manuscript::bound(Result<Pages, std::string> pages) {
    if (!pages) return pages.error();
    return Manuscript(std::make_shared<Pages>(std::move(*pages)));
}

Edited Manuscript::open(std::string_view text) {
    LessonFaults faults;
    int version = 0;
    try {
        const std::vector<LessonLine> lines = lines_of_lesson(text, faults);
        if (lines.empty()) return say("the lesson is empty");
        if (!faults.attempt([&] { version = read_lesson_version(lines.front()); })) return faults.text();
    } catch (const LessonAbandoned&) {
        return faults.text();
    }
    return bound(authoring::settled(authoring::cut_into_pages(text, version), authoring::Change::opening));
}

Manuscript Manuscript::translated() const {
    if (spoken() == Language::english || prose_of(text()) != Prose::translated) return *this;
    Pages pages = *pages_;
    authoring::translate(pages.heading);
    for (std::size_t number = 0; number < size(); ++number) authoring::translate(pages.edit(number).step);
    const Edited edited = bound(authoring::settled(std::move(pages), authoring::Change::in_place));
    return edited ? *edited : *this;
}

std::string Manuscript::text() const { return pages_->text(); }

Sentence Manuscript::title() const {
    std::string title = pages_->heading.value("title");
    if (title.empty()) title = authoring::stock_title();
    return {title, title, authoring::is_stock_title(title)};
}

std::size_t Manuscript::size() const { return pages_->leaves.size(); }

const StepDraft& Manuscript::step(std::size_t number) const { return pages_->reading(number).draft; }

Record Manuscript::position_after(std::size_t step) const {
    const authoring::StepReading& reading = pages_->reading(step);
    // A solution that is at fault may have been played in part.
    const Game& game = reading.end.doubts.empty() ? reading.end.game : reading.draft.table;
    auto [position, moment] = authoring::footing_of(game, game.now());
    if (moment == game.now()) return position;
    Record nearest = fit_for_a_lesson(workbench::position_in(game));
    nearest.deck.clear();
    return nearest;
}

std::vector<std::string> Manuscript::faults() const { return pages_->faults; }

bool Manuscript::is_sound() const {
    return pages_->faults.empty() &&
           std::ranges::all_of(pages_->leaves, [](const auto& leaf) { return leaf->reading->is_sound(); });
}

Result<Lesson, std::string> Manuscript::lesson() const {
    for (std::size_t number = 0; number < size(); ++number)
        if (const std::vector<StepFault>& found = step(number).faults; !found.empty())
            return say("Step {step}: {fault}", {{"step", number + 1}, {"fault", found.front().words}});
    if (!pages_->faults.empty()) return pages_->faults.front();
    return read_lesson(text());
}

std::optional<Lesson> Manuscript::rehearsal() const {
    if (auto whole = lesson()) return std::move(*whole);
    Lesson part{.title = title().reads, .text = text()};
    for (const auto& leaf : pages_->leaves) {
        if (!leaf->reading->is_sound()) continue;
        part.steps.push_back(leaf->reading->step);
        part.steps.back().table = part.tables.size();
        part.tables.push_back(leaf->reading->end.game);
    }
    return part.steps.empty() ? std::nullopt : std::optional(std::move(part));
}

std::size_t Manuscript::place_in_rehearsal(std::size_t step) const {
    std::size_t before = 0, all = 0;
    for (std::size_t number = 0; number < size(); ++number) {
        if (!pages_->reading(number).is_sound()) continue;
        before += number < step ? 1 : 0;
        ++all;
    }
    return all == 0 ? 0 : std::min(before, all - 1);
}

}  // namespace bastide::ui
