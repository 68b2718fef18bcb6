// Adding, moving, copying and deleting steps.
#include "rules/setup.hpp"
#include "ui/authoring/pages.hpp"
#include "ui/authoring/puzzle_step.hpp"
#include "ui/authoring/table_lines.hpp"
#include "ui/learn/section_readers.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace authoring {
namespace {

auto leaf_at(Pages& pages, std::size_t number) { return pages.leaves.begin() + static_cast<std::ptrdiff_t>(number); }

// A table that no step uses means nothing, wherever it stands. Left in its place, it would be the next step's.
Pages ready_to_reorder(Pages pages) {
    std::vector<Stanza> spares;
    for (std::size_t number = 0; number < pages.leaves.size(); ++number)
        if (!pages.leaves[number]->spare_tables.empty())
            std::ranges::move(std::exchange(pages.edit(number).spare_tables, {}), std::back_inserter(spares));
    pages.closing_tables.insert(pages.closing_tables.begin(), spares.begin(), spares.end());
    for (Stanza& spare : pages.closing_tables)
        if (!spare.place("table")) spare.insert(spare.head(), "table", "");
    return pages;
}

Result<Pages, std::string> with_leaf(const Pages& old, std::size_t at, Leaf leaf) {
    Pages pages = ready_to_reorder(old);
    leaf.spare_tables.clear();
    pages.leaves.insert(leaf_at(pages, at), std::make_shared<Leaf>(std::move(leaf)));
    return settled(std::move(pages), Change::of_order);
}

Stanza unwritten_step(LessonStep::Kind kind) {
    using Part = SentenceSlot::Part;
    Stanza step = stanza_headed(step_keys[index(kind)], stock_sentence(kind, {Part::text}));
    if (kind != LessonStep::Kind::say) step.put("done", stock_sentence(kind, {Part::done}));
    if (kind != LessonStep::Kind::ask) return step;
    step.put("answer", stock_sentence(kind, {Part::answer}));
    step.add("wrong", WrongLine{stock_wrong_answer(step), usual_reply()}.value());
    return step;
}

Record start_tile_alone() {
    Record record = bare_lesson_table();
    record.position->tiles = start_tiles(record.rules);
    return record;
}

}  // namespace
}  // namespace authoring

Edited Manuscript::with_step(std::size_t at, StepDraft::Kind kind, const std::optional<Record>& position) const {
    using Kind = LessonStep::Kind;
    const Record wanted = position ? *position : at > 0 ? position_after(at - 1) : authoring::start_tile_alone();
    if (auto why = why_no_lesson_holds(wanted)) return *why;
    const Record held = fit_for_a_lesson(wanted);
    const Kind written = for_this(kind, Kind::say, Kind::ask, Kind::ask, Kind::task, Kind::game);
    authoring::Leaf leaf{.step = authoring::unwritten_step(written)};
    authoring::lay_table(leaf, held, written);
    if (kind == StepDraft::Kind::scores) {
        const auto wording = authoring::scores_wording(*Game::open(held), spoken());
        if (!wording) return say("A lesson’s position needs a tile in the bag.");
        leaf.step = authoring::scores_step(*wording);
    }
    return bound(authoring::with_leaf(*pages_, at, std::move(leaf)));
}

Edited Manuscript::with_puzzle(std::size_t at, const ai::Puzzle& puzzle) const {
    return bound(authoring::with_leaf(*pages_, at, authoring::puzzle_leaf(puzzle)));
}

Edited Manuscript::with_step_copied(std::size_t step) const {
    return bound(authoring::with_leaf(*pages_, step + 1, *pages_->leaves.at(step)));
}

Edited Manuscript::with_step_moved(std::size_t from, std::size_t to) const {
    if (from == to) return *this;
    Pages pages = authoring::ready_to_reorder(*pages_);
    const auto leaf = pages.leaves.at(from);
    pages.leaves.erase(authoring::leaf_at(pages, from));
    pages.leaves.insert(authoring::leaf_at(pages, to), leaf);
    return bound(authoring::settled(std::move(pages), authoring::Change::of_order));
}

Edited Manuscript::without_step(std::size_t step) const {
    Pages pages = authoring::ready_to_reorder(*pages_);
    const auto gone = pages.leaves.at(step);
    pages.leaves.erase(authoring::leaf_at(pages, step));
    // The next step takes over the table that it shared, with its comments.
    if (step < pages.leaves.size() && pages.leaves[step]->table.empty() && !gone->table.empty()) {
        authoring::Leaf& heir = pages.edit(step);
        heir.table = gone->table;
        heir.table_reading = gone->table_reading;
        if (gone->reading->step.ends > 0) authoring::give_own_table(heir);
    }
    return bound(authoring::settled(std::move(pages), authoring::Change::of_order));
}

}  // namespace bastide::ui
