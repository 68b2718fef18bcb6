// The way out of faults in lines that a teacher cannot reach. Whatever is not mended is kept, as a comment.
#include "record/text.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/learn/section_readers.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

// Gives whether any was misspelt.
bool respell_keys(Stanza& stanza) {
    bool has_changed = false;
    for (Line& line : stanza.lines) {
        if (!line.said || LessonLine{0, "", on_one_line(line.text)}.phrase().key == line.said->key) continue;
        line = Line(line.said->key + (line.said->value.empty() ? "" : ": " + line.said->value), line.ending);
        has_changed = true;
    }
    return has_changed;
}

// The line with its braces and bars as text, and cut to length. None if it is no sentence.
std::optional<std::string> as_plain_sentence(const Stanza& step, std::size_t place, const StepReading& was) {
    const Line& line = step.lines[place];
    const IsNumber is_number = [&](const std::string& name) { return is_number_of(was, name); };
    const auto plain = [&](const std::string& spelt, bool is_for_wrong) {
        constexpr std::size_t room = longest_lesson_line - 20;
        std::string typed = as_typed(spelt);
        std::string mended = spelt_for_file(typed, is_for_wrong, is_number);
        while (code_points(mended) > room) {
            typed = on_one_line(cut_to(typed, std::min(room, *code_points(typed) * 9 / 10)));
            mended = spelt_for_file(typed, is_for_wrong, is_number);
        }
        return mended;
    };
    if (place == step.head() || step.place("done") == place || step.place("answer") == place)
        return plain(line.said->value, false);
    if (!line.is("wrong")) return std::nullopt;
    const WrongLine wrong = WrongLine::in(line.said->value, was.step.kind);
    return WrongLine{was.step.kind == LessonStep::Kind::ask ? plain(wrong.first, true) : wrong.first,
                     plain(wrong.reply, true)}
        .value();
}

void mend_line(Stanza& step, std::size_t place, const StepReading& was) {
    const Line line = step.lines[place];
    const bool is_head = place == step.head();
    const bool is_too_long = code_points(line.text) > longest_lesson_line;
    const std::optional<std::string> plain = as_plain_sentence(step, place, was);
    if (!plain || (*plain == line.said->value && !is_too_long)) {
        // What is left to be wrong at a step's own line is its short form.
        const std::vector<std::size_t> faulty = is_head ? step.places("short") : std::vector{place};
        std::for_each(faulty.rbegin(), faulty.rend(), [&](std::size_t one) { step.set_aside(one); });
    } else if (is_too_long) {
        step.set_aside(place);
        step.insert(place, line.said->key, *plain);
    } else {
        step.rewrite(place, *plain);
    }
}

void fill_gaps(Stanza& step, LessonStep::Kind kind) {
    if (step.at(step.head()).value.empty()) step.rewrite(step.head(), stock_sentence(kind, {SentenceSlot::Part::text}));
    if (kind != LessonStep::Kind::ask) return;
    if (step.value("answer").empty()) step.put("answer", stock_sentence(kind, {SentenceSlot::Part::answer}));
    if (!step.place("wrong")) step.add("wrong", WrongLine{stock_wrong_answer(step), usual_reply()}.value());
}

// One kind of fault at a time, since mending it may mend the next, or bring it to light.
void mend_leaf(Leaf& leaf) {
    const StepReading& was = *leaf.reading;
    if (respell_keys(leaf.table)) {
        leaf.table_reading = nullptr;
    } else if (leaf.table_reading && !leaf.table_reading->faults.empty()) {
        lay_table(leaf, footing_of(leaf.table_reading->laid.game, 0).position, was.step.kind);
    } else if (!respell_keys(leaf.step)) {
        const std::set<std::size_t>& faulty = was.places_to_set_aside;
        std::for_each(faulty.rbegin(), faulty.rend(), [&](std::size_t place) { mend_line(leaf.step, place, was); });
        fill_gaps(leaf.step, was.step.kind);
    }
}

void mend_heading(Pages& pages) {
    respell_keys(pages.heading);
    std::set<std::size_t, std::greater<>> faulty;
    for (const LessonFaults faults = heading_faults(pages); const BadLesson& fault : faults.found())
        faulty.insert(fault.line - 1);
    const std::string title = on_one_line(cut_to(pages.heading.value("title"), max_title_length));
    for (std::size_t place : faulty)
        if (place != pages.heading.head()) pages.heading.set_aside(place);
    pages.heading.put("title", title.empty() ? stock_title() : title);
}

// Their lines become comments where they stand.
void set_faulty_tables_aside(std::vector<Stanza>& tables, Stanza& after) {
    if (std::ranges::all_of(tables, [](const Stanza& table) { return read_table(table).faults.empty(); })) return;
    for (; !tables.empty(); tables.pop_back()) {
        Stanza& table = tables.back();
        for (std::size_t place = table.lines.size(); place-- > 0;)
            if (!table.lines[place].is_blank()) table.set_aside(place);
        after.lines.insert(after.lines.begin(), table.lines.begin(), table.lines.end());
    }
}

}  // namespace
}  // namespace authoring

Edited Manuscript::with_faults_set_aside(std::optional<std::size_t> step) const {
    if (!step) {
        Pages pages = *pages_;
        authoring::mend_heading(pages);
        authoring::set_faulty_tables_aside(pages.closing_tables, pages.closing_comments);
        for (std::size_t number = 0; number < size(); ++number) {
            if (pages.leaves[number]->spare_tables.empty()) continue;
            authoring::Leaf& leaf = pages.edit(number);
            authoring::set_faulty_tables_aside(leaf.spare_tables, leaf.table);
            leaf.table_reading = nullptr;
        }
        authoring::read_spare_tables(pages);
        return bound(authoring::settled(std::move(pages), authoring::Change::in_place));
    }
    constexpr int most_rounds = 8;
    Edited mended = *this;
    for (int round = 0; round < most_rounds && mended && mended->step(*step).can_set_faults_aside; ++round) {
        Pages pages = *mended->pages_;
        authoring::mend_leaf(pages.edit(*step));
        mended = bound(authoring::settled(std::move(pages), authoring::Change::in_place));
    }
    return mended;
}

}  // namespace bastide::ui
