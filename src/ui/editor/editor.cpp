#include "ui/editor/editor.hpp"

#include "rules/odds.hpp"
#include "ui/board/grid.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/editor/ways_out.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/kit/focus.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui {
namespace editor {
namespace {

workbench::Arrangement arrangement_or_none(const Record& position) {
    auto arrangement = workbench::Arrangement::of(position);
    return arrangement ? std::move(*arrangement) : *workbench::Arrangement::of(workbench::empty_table());
}

}  // namespace

Editor::Editor(Desk desk, std::optional<std::string> remark)
    : desk_(std::move(desk)),
      remark_(std::move(remark)),
      top_(workbench::Bench(arrangement_or_none(workbench::empty_table()))) {
    top_.bench().take_change();
    top_.board().set_explains_on_hover(false);
    if (!desk_.is_empty() && desk_.step().text.is_stock) wanted_focus_ = StepForm::id_of({});
}

std::optional<Document> Editor::document() const {
    return Document{desk_.manuscript().title().reads, desk_.manuscript().text(), std::nullopt, true};
}

void Editor::on_show(App& app) {
    if (const auto remark = std::exchange(remark_, std::nullopt)) app.notify(*remark);
}

void Editor::refresh(App& app) {
    take_input(app);
    top_.board().refresh(app, regions_in(app.size()).board);
    const Desk::Change change = desk_.take_change();
    if (change != Desk::Change::none) follow_desk(app, change);
    if (app.is_on_top(*this)) settle_keyboard(app, change == Desk::Change::typed);
}

// The fields and the bench keep what is done to them, and it goes into the lesson from here.
void Editor::take_input(App& app) {
    if (title_.text() != title_taken_) {
        title_taken_ = title_.text();
        desk_.type(app, desk_.manuscript().with_title(title_taken_), "title");
    }
    form_.take_typing(app);
    if (top_.bench().take_change())
        desk_.edit(app, desk_.manuscript().with_position(desk_.at(), top_.bench().record()));
}

void Editor::follow_desk(App& app, Desk::Change change) {
    strip_.follow_desk();
    // The first typing in any field may make it a copy.
    if (change != Desk::Change::typed || focus != "title") {
        const Sentence title = desk_.manuscript().title();
        title_.set_text(title.is_stock ? "" : title.written);
        title_taken_ = title_.text();
    }
    if (change == Desk::Change::typed) return;
    const bool is_other_step = change == Desk::Change::turned;
    form_.follow_desk(is_other_step);
    if (desk_.is_empty()) return;
    show_position(app, is_other_step);
    if (!is_other_step) return;
    strip_.reveal_open_step(regions_in(app.size()).steps.height);
    // The strip takes the keys when a step is clicked, as in any list.
    if (!wanted_focus_ && (!app.by_keyboard() || focus.starts_with("step "))) focus = Strip::id_of(desk_.at());
}

void Editor::show_position(App& app, bool is_other_step) {
    const StepDraft& step = desk_.step();
    if (is_other_step) top_.drop_cursor();
    if (step.position != top_.bench().record()) top_.bench().show(app, arrangement_or_none(step.position));
    top_.bench().take_change();
    top_.show(false);
    BoardView& board = top_.board();
    for (Cell cell : step.marks) board.set_whole(board.whole().joined(extent_of(cell)));
    is_other_step ? board.camera().fit(app, board.whole(), 110) : board.camera().follow(app, board.whole(), 110);

    shown_light_.reset();
    const Tile* tile = step.shown ? top_.bench().state().board.at(step.shown->cell) : nullptr;
    if (tile == nullptr) return;
    BoardView lit(board.tableau());
    lit.select(*step.shown);
    if (lit.spotlight() != nullptr) shown_light_ = *lit.spotlight();
}

void Editor::settle_keyboard(App& app, bool has_typed) {
    if (auto added = form_.take_new_field()) wanted_focus_ = std::move(added);
    if (has_typed) wanted_focus_ = focus;  // a field that grows stays in view
    if (const auto wanted = std::exchange(wanted_focus_, std::nullopt)) {
        const Page page = app.page();
        if (const Control* control = page.find(*wanted)) focus_on(app, *this, page, *control);
    }
    // A button that was clicked leaves the keys to the board.
    if (!app.by_keyboard() && top_.cursor() && focus != "title") focus.clear();
}

void Editor::on_gesture(App& app, const Gesture& gesture) {
    strip_.end_drag();  // the pointer was lost, since a drag that goes on makes no gesture
    if (desk_.is_empty()) return;
    if (gesture.kind == Gesture::Kind::click) focus.clear();
    top_.on_gesture(app, gesture);
}

bool Editor::on_key(App& app, const KeyPressed& key) {
    const bool is_typing = focus == "title" || StepForm::is_field(focus);
    if (key.control && (key.character == 'z' || key.character == 'y')) {
        key.character == 'z' && !key.shift ? desk_.undo(app) : desk_.redo(app);
    } else if (is_typing && key.key == Key::enter) {
        work_controls(app, *this, app.page(), {.key = Key::tab, .shift = key.shift});
    } else if (desk_.is_empty()) {
        return false;
    } else if (key.key == Key::page_up || key.key == Key::page_down) {
        if (key.key == Key::page_down || desk_.at() > 0)
            desk_.open_step(key.key == Key::page_up ? desk_.at() - 1 : desk_.at() + 1);
    } else if (key.repeat && key.key == Key::character && key.character >= 'a') {
        return true;
    } else if (key.is('a')) {
        offer_steps(app);
    } else if (key.is('t')) {
        try_lesson(app, desk_);
    } else if (key.is('p')) {
        use_lesson(app, desk_, LessonUse::present);
    } else if (key.is('s') && top_.cursor()) {
        toggle_star(app);
    } else if (key.is('x') && top_.is_on_segment()) {
        toggle_shown(app);
    } else if (key.key == Key::escape && focus.empty() && top_.cursor()) {
        top_.drop_cursor();
    } else {
        return (!is_typing || key.key == Key::escape) && top_.on_key(app, key, focus);
    }
    return true;
}

void Editor::offer_steps(App& app) {
    app.push(new_step_dialog([this](App& on, std::optional<Kind> kind) { add_step(on, kind); }));
}

void Editor::add_step(App& app, std::optional<Kind> kind) {
    const std::size_t at = desk_.place_for_new_step();
    const auto put_in = [this, at](App& on, const Edited& edited) {
        if (desk_.rearrange(on, edited, at)) wanted_focus_ = StepForm::id_of({});
    };
    if (!kind)
        return app.push(puzzle_picker([this, at, put_in](App& on, const ai::Puzzle& puzzle) {
            put_in(on, desk_.manuscript().with_puzzle(at, puzzle));
        }));
    if (!desk_.is_empty()) return put_in(app, desk_.manuscript().with_step(at, *kind));
    app.push(position_picker(search_, [this, kind, put_in](App& on, const Record& position) {
        const bool is_bare = position.position->tiles.empty();
        put_in(on, desk_.manuscript().with_step(0, *kind,
                                                is_bare ? std::nullopt : std::optional(fit_for_a_lesson(position))));
        if (const auto lost = why_no_lesson_holds(position)) on.notify(*lost);
        if (is_bare) edit_position(on);
    }));
}

void Editor::offer_positions(App& app) {
    app.push(position_picker(search_, [this](App& on, const Record& position) {
        if (!desk_.rearrange(on, desk_.manuscript().with_position(desk_.at(), fit_for_a_lesson(position)), desk_.at()))
            return;
        if (const auto lost = why_no_lesson_holds(position)) on.notify(*lost);
        if (position.position->tiles.empty()) edit_position(on);
    }));
}

// The cursor goes to the empty space that is nearest to the middle of the view.
void Editor::edit_position(App& app) {
    if (const Desk::Change change = desk_.take_change(); change != Desk::Change::none) follow_desk(app, change);
    if (top_.cursor() || desk_.is_empty()) return;
    const Camera& camera = top_.board().camera();
    std::vector<Cell> cells = open_cells(top_.bench().state().board);
    for (Move move : desk_.step().solution)
        if (move.kind == MoveKind::place) std::erase(cells, move.cell);  // its ghost would hide the cursor
    const auto distance = [&](Cell cell) {
        return (camera.final_grid().rect(cell).centre() - camera.area().centre()).length();
    };
    top_.move_cursor({cells.empty() ? Cell{} : std::ranges::min(cells, {}, distance)});
    wanted_focus_.reset();
    focus.clear();
}

void Editor::toggle_star(App& app) {
    std::vector<Cell> marks = desk_.step().marks;
    if (std::erase(marks, top_.cursor()->cell) == 0) marks.push_back(top_.cursor()->cell);
    desk_.edit(app, desk_.manuscript().with_marks(desk_.at(), marks));
}

bool Editor::is_shown(Spot spot) const {
    const Board& board = top_.bench().state().board;
    return shown_light_ && desk_.step().shown && board.feature_at(*desk_.step().shown) == board.feature_at(spot);
}

void Editor::toggle_shown(App& app) {
    const std::optional<Spot> wanted = is_shown(*top_.cursor()) ? std::nullopt : top_.cursor();
    desk_.edit(app, desk_.manuscript().with_shown(desk_.at(), wanted));
}

}  // namespace editor

ScreenPtr editor_screen(std::string_view lesson_text, std::optional<std::string> paper_name) {
    const bool is_new = lesson_text.empty();
    const Edited opened = is_new ? Manuscript() : Manuscript::open(lesson_text);
    if (!opened) return question_screen({say("This lesson cannot be edited"), opened.error()});
    const bool is_borrowed = !is_new && !paper_name;
    return std::make_unique<editor::Editor>(
        editor::Desk(is_borrowed ? opened->translated() : *opened, std::move(paper_name), is_borrowed));
}

ScreenPtr editor_screen(const Game& position) {
    const Record table = workbench::capped(workbench::position_in(position));
    Edited made = Manuscript().with_step(0, editor::Kind::show, fit_for_a_lesson(table));
    if (made && !table.title.empty()) made = made->with_title(table.title);
    if (!made) return question_screen({say("This lesson cannot be edited"), made.error()});
    return std::make_unique<editor::Editor>(editor::Desk(*made, std::nullopt, false), why_no_lesson_holds(table));
}

}  // namespace bastide::ui
