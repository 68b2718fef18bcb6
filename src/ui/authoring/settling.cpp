// After any edit: the other steps keep their tables, what has changed is read, and the whole stays within the limits.
#include "record/text.hpp"
#include "rules/state.hpp"
#include "ui/authoring/footing.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/authoring/table_lines.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::authoring {
namespace {

TableAt no_table() { return {*Game::open(bare_lesson_table()), {Premise::players, Premise::table}}; }

bool goes_on_from(const TableAt& before, const TableAt& start) {
    if (before.doubts != start.doubts) return false;
    if (&before.game.state() == &start.game.state()) return true;
    const auto to_come = [](const Game& game) { return footing_of(game, game.now()).position.deck; };
    return has_same_colours(before.game.players(), start.game.players()) &&
           is_same_table(before.game.state(), start.game.state()) && to_come(before.game) == to_come(start.game);
}

bool reads_as_it_did(const StepReading& now, const StepReading& was) {
    return !was.is_sound() || (now.is_sound() && is_same_table(now.draft.table.state(), was.draft.table.state()) &&
                               is_same_table(now.end.game.state(), was.end.game.state()));
}

// Gives whether it still shows and asks what it must.
bool settle_leaf(Pages& pages, std::size_t number, Change change) {
    const std::shared_ptr<const Leaf> old = pages.leaves[number];
    const auto before = [&] { return number == 0 ? no_table() : pages.reading(number - 1).end; };
    const bool follows = old->table.empty() && old->reading;
    const bool follows_fault = follows && change == Change::in_place && !old->reading->start.doubts.empty();
    const bool is_adrift = follows && !follows_fault && !goes_on_from(before(), old->reading->start);
    const bool lacks_head = change == Change::of_order && !old->table.empty() && !old->table.place("table");
    if (!old->is_edited && !follows_fault && !is_adrift && !lacks_head) return true;

    Leaf& leaf = pages.edit(number);
    if (is_adrift) give_own_table(leaf);
    if (lacks_head) leaf.table.insert(leaf.table.head(), "table", "");
    if (!leaf.table.empty() && (!leaf.table_reading || lacks_head))
        leaf.table_reading = std::make_shared<TableReading>(read_table(leaf.table));
    leaf.reading =
        std::make_shared<StepReading>(read_step(leaf, leaf.table.empty() ? before() : leaf.table_reading->laid));
    leaf.is_edited = false;
    return !std::exchange(leaf.is_reseated, false) || reads_as_it_did(*leaf.reading, *old->reading);
}

std::optional<std::string> limit_passed(const Pages& pages) {
    std::size_t tables = 0, lines = 0, bytes = pages.byte_order_mark.size();
    for (const Stanza* stanza : pages.stanzas()) {
        tables += stanza->place("table") ? 1 : 0;
        for (const Line& line : stanza->lines) {
            lines += line.said ? 1 : 0;
            bytes += line.text.size() + std::max(line.ending.size(), pages.line_end.size());
        }
    }
    if (std::max(pages.leaves.size(), tables) > most_lesson_steps)
        return say("A lesson can have at most {most} steps. Go on in a second lesson.", {{"most", most_lesson_steps}});
    if (lines > most_lesson_lines || bytes > max_record_bytes)
        return say("This lesson is as large as a lesson can be. Delete a step, or go on in a second lesson.");
    return std::nullopt;
}

// Before version 3 the bag's last tile starts a walk through the final scoring, which no later version can ask for.
std::optional<std::string> walk_in_the_way(const Pages& pages) {
    for (std::size_t number = 0; number < pages.leaves.size(); ++number)
        if (const StepReading& reading = pages.reading(number); reading.step.waits > reading.step.begins &&
                                                                reading.draft.table.step() == Step::over &&
                                                                !reading.step.walks_final_scoring)
            return say("That needs a newer kind of lesson, in which step {step} would lose its final scoring.",
                       {{"step", number + 1}});
    return std::nullopt;
}

std::optional<std::string> settle_whole(Pages& pages, Change change) {
    const LessonFaults heading = heading_faults(pages);
    pages.faults = pages.spare_faults;
    for (const BadLesson& fault : heading.found())
        pages.faults.push_back(as_sentences({labelled(say("The heading"), fault.reason)}));
    if (pages.leaves.empty()) pages.faults.push_back(say("The lesson has no step yet."));

    int needed = std::max(heading.needed_version(), pages.spare_version);
    for (const auto& leaf : pages.leaves)
        needed = std::max({needed, leaf->reading->version, leaf->table_reading ? leaf->table_reading->version : 1});
    const bool was_outdated = std::exchange(pages.is_outdated, change == Change::opening && needed > pages.version);
    if (needed <= pages.version) return std::nullopt;
    if (pages.is_outdated) {
        pages.faults.push_back(say("Its first line names too old a version. Any change mends that."));
        return std::nullopt;
    }
    if (auto why = needed >= 3 && !was_outdated ? walk_in_the_way(pages) : std::nullopt) return why;
    pages.heading.rewrite(pages.heading.head(), std::to_string(needed));
    pages.version = needed;
    return std::nullopt;
}

}  // namespace

LessonFaults heading_faults(const Pages& pages) {
    LessonFaults faults;
    faults.set_version(newest_lesson_version);
    const LessonSection section = pages.heading.section(faults);
    read_lesson_heading(section, Prose::as_written, faults);
    if (std::ranges::any_of(pages.leaves, [](const auto& leaf) { return leaf->step.place("short").has_value(); }))
        read_lesson_heading(section.shortened(), Prose::as_written, faults);
    return faults;
}

void read_spare_tables(Pages& pages) {
    std::vector<Stanza> spares = pages.closing_tables;
    for (const auto& leaf : pages.leaves)
        spares.insert(spares.end(), leaf->spare_tables.begin(), leaf->spare_tables.end());
    pages.spare_faults.clear();
    for (const Stanza& spare : spares) {
        const TableReading reading = read_table(spare);
        pages.spare_version = std::max(pages.spare_version, reading.version);
        for (const BadLesson& fault : reading.faults)
            pages.spare_faults.push_back(as_sentences({labelled(say("A position that no step uses"), fault.reason)}));
    }
}

Result<Pages, std::string> settled(Pages pages, Change change) {
    try {
        if (change == Change::opening) read_spare_tables(pages);
        if (pages.leaves.size() > most_lesson_steps) return *limit_passed(pages);
        for (std::size_t number = 0; number < pages.leaves.size(); ++number)
            if (!settle_leaf(pages, number, change))
                return say(
                    "Step {step} goes on from the moves before it, and cannot stand by itself. Change or delete it "
                    "first.",
                    {{"step", number + 1}});
        if (auto why = limit_passed(pages)) return *why;
        if (auto why = settle_whole(pages, change)) return *why;
    } catch (const LessonAbandoned&) {
        return say("The lesson has more faults than can be listed.");
    }
    return pages;
}

void lay_table(Leaf& leaf, Record position, LessonStep::Kind kind) {
    if (kind == LessonStep::Kind::game && !position.deck.empty()) position.position->bag = bag_in_order(position);
    std::optional<Record> was;
    if (leaf.table_reading) {
        std::set<std::size_t, std::greater<>> faulty;
        for (const BadLesson& fault : leaf.table_reading->faults) faulty.insert(fault.line - 1);
        for (std::size_t place : faulty) leaf.table.set_aside(place);
        if (leaf.table.head() == leaf.table.lines.size()) leaf.table.insert(0, "table", "");
        if (faulty.empty()) was = leaf.table_reading->laid.game.record();
    }
    write_table(leaf.table, position, was ? &*was : nullptr);
    leaf.table_reading = nullptr;
}

void keep_gains(Stanza& step, const StepReading& was, std::size_t begins) {
    const Game& game = was.end.game;
    const auto gain_if_lost = [&](const std::string& name) -> std::optional<int> {
        const auto colour = spelling::read<Colour>(spelling::colours, LessonLine{0, "", name}.word());
        const auto player = std::ranges::find(game.players(), colour, &Player::colour);
        if (player == game.players().end()) return std::nullopt;
        const Seat who = seat(player - game.players().begin());
        const int before = game.state(was.step.begins).scores[who];
        return before == game.state(begins).scores[who] ? std::nullopt : std::optional(game.scores()[who] - before);
    };
    for (std::size_t place = 0; place < step.lines.size(); ++place)
        if (step.lines[place].said) step.rewrite(place, with_numbers_as(step.at(place).value, gain_if_lost));
}

void give_own_table(Leaf& leaf) {
    const StepReading& was = *leaf.reading;
    auto [position, moment] = footing_of(was.start.game, was.step.begins);
    lay_table(leaf, std::move(position), was.step.kind);
    leaf.is_reseated = true;
    if (moment == was.step.begins) return;
    const std::string opening = leaf.step.value("play");
    leaf.step.put("play", written_moves(std::span(was.start.game.record().moves).subspan(moment)) +
                              (opening.empty() ? "" : "; " + opening));
    keep_gains(leaf.step, was, moment);
}

}  // namespace bastide::ui::authoring
