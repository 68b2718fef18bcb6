#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/editor/editor.hpp"
#include "ui/editor/ways_out.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/prompt_bar.hpp"
#include "ui/table/note.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/tile_names.hpp"

namespace bastide::ui::editor {
namespace {

View tool_button(const char* id, art::Icon picture, std::string text, std::string tip, Action press,
                 bool enabled = true) {
    return button(id, std::move(text), std::move(press),
                  {.tone = Tone::dark, .icon = picture, .enabled = enabled, .tip = std::move(tip), .font = type::note});
}

// The solution lies on the board as a ghost.
void draw_solution(Page& page, const BoardView& board, const StepDraft& step) {
    const Grid grid = board.grid(page.now());
    if (step.kind != Kind::task || step.solution.empty() || step.solution.front().kind != MoveKind::place) return;
    const Tile tile = step.solution.front().laid();
    const Rect rect = grid.rect(tile.cell);
    page.add(Sprite{board.tableau().next_picture(tile.design, tile.rotation), rect, 0.8F, grid.zooming});
    const Move last = step.solution.back();
    if (last.kind != MoveKind::figure || last.through_portal) return;
    if (const auto segment = layout_of(tile).find(last.segment))
        page.add(figure_sprite(step.table.player(step.table.to_move()).colour, last.figure,
                               anchor_in(rect, tile, *segment), figure_height(grid),
                               pose_on(last.segment.kind, last.figure)));
}

}  // namespace

Editor::Regions Editor::regions_in(Size window) {
    Rect rest = Rect{0, 0, window.width, window.height}.inset(10);
    Regions regions;
    regions.toolbar = rest.cut_top(38, 10);
    regions.steps = rest.cut_left(std::clamp(std::round(window.width * 0.14F), 156.F, 200.F), 18);
    regions.add = regions.steps.cut_top(38, 8);
    regions.step_tools = regions.steps.cut_bottom(36, 8);
    regions.panel = rest.cut_right(std::clamp(std::round(window.width * 0.31F), 344.F, 440.F), 10);
    regions.board_tools = rest.cut_top(38, 6);
    regions.prompt = rest.cut_bottom(36, 6);
    regions.board = rest;
    return regions;
}

void Editor::lay_out(const App& app, Page& page) {
    const Regions regions = regions_in(page.size());
    backdrop(page);
    page.entitle(say("Lesson editor"));
    page.keep_notice_below(regions.board_tools.bottom());
    if (desk_.is_empty()) {
        toolbar().draw(page, regions.toolbar);
        Rect below = page.bounds().inset(10);
        below.cut_top(regions.toolbar.height, 10);
        invitation().on_sheet(28, 20).centred(660).draw(page, below);
        return page.start_focus_on("add 0");
    }

    draw_board(app, page);
    lay_out_letters(page, regions.board);
    // The board slides under the bars round it, and is veiled there.
    const Rgba veil = palette::night.faded(0.86F);
    page.add(Box{{0, 0, page.size().width, regions.toolbar.bottom() + 5}, 0, veil});
    page.add(Box{{0, regions.toolbar.bottom() + 5, regions.steps.right() + 12, page.size().height}, 0, veil});
    page.block({0, 0, page.size().width, regions.toolbar.bottom() + 5});
    page.block({0, 0, regions.steps.right() + 12, page.size().height});
    Rect line = regions.prompt;
    line.cut_left(BoardView::buttons_size.width, 8);
    draw_prompt(page, line, {.text = prompt(app)});

    // Tab goes through the controls in this order.
    sheet(page, regions.panel);
    const Rect inside = regions.panel.inset(20, 14);
    const bool explains = top_.is_on_segment() && top_.board().spotlight() != nullptr &&
                          panel(app, true).height(page, inside.width) <= inside.height;
    panel(app, explains).draw(page, inside);
    button(page, "add", regions.add, say("Add a step"), [this](App& on) { offer_steps(on); },
           {.tone = Tone::primary, .icon = art::Icon::plus, .tip = say("After this one (A)"), .font = type::note});
    strip_.lay_out(page, regions.steps);
    strip_.tools().draw(page, regions.step_tools);
    toolbar().draw(page, regions.toolbar);
    board_tools().draw(page, regions.board_tools);
    top_.lay_out_buttons(app, page, {regions.board.x, regions.prompt.bottom()});
    top_.read_cells(page);
}

void Editor::draw_board(const App& app, Page& page) const {
    const BoardView& board = top_.board();
    top_.draw(page, {.lights = one_or_none(board.spotlight() == nullptr && shown_light_ ? &*shown_light_ : nullptr)});
    draw_solution(page, board, desk_.step());
    for (Cell cell : desk_.step().marks) draw_star(page, board.grid(page.now()).rect(cell));
    workbench::draw_tile_names(app, page, board);
}

// Each space where a task's tile fits is ticked or crossed, and a click on the cross makes it a tick.
void Editor::lay_out_letters(Page& page, Rect board) {
    const TaskSurvey& task = form_.task();
    const Grid grid = top_.board().grid(page.now());
    for (Cell cell : task.lettered) {
        const Rect rect = grid.rect(cell);
        if (!rect.overlaps(board)) continue;
        const std::string letter = task.letter_of(cell);
        const auto space = std::ranges::find(task.spaces, cell, &TaskSurvey::Space::cell);
        const bool fits = space != task.spaces.end(), is_right = fits && space->right > 0;
        const Rgba colour = is_right ? palette::go : fits ? palette::warning : palette::night;
        const bool has_room = rect.width >= 64;
        if (is_right) draw_frame(page, rect, colour);
        const Rect within = rect.inset(rect.width * 0.1F + 15);
        const Point corner = has_room ? within.corner() : rect.centre();
        if (has_room && top_.bench().state().board.at(cell) != nullptr) {
            pill(page, {rect.centre().x, corner.y}, say("Tile {letter}", {{"letter", letter}}), type::tag, colour);
            continue;
        }
        pill(page, corner, letter, has_room ? Font{Face::bold, 16} : type::tag, colour);
        if (!fits || !has_room) continue;
        const Point sign{within.right(), within.bottom()};
        disc(page, sign, 22, colour, palette::white);
        icon(page, is_right ? art::Icon::tick : art::Icon::cross, sign, 15, palette::white);
        if (is_right || top_.cursor() || !board.contains(sign)) continue;
        const Action accept = [this, cell](App& app) {
            desk_.edit(app, desk_.manuscript().with_space_accepted(desk_.at(), cell));
        };
        page.control({.id = "@accept " + letter,
                      .rect = Rect::around(sign, 32),
                      .press = accept,
                      .focusable = false,
                      .item = {.name = say("Count {space} as right", {{"space", letter}})}});
    }
}

std::string Editor::prompt(const App& app) const {
    if (top_.cursor()) return top_.prompt(app, focus.empty());
    if (!app.by_keyboard() || StepForm::is_field(focus) || focus == "title")
        return say("Click the board to change it, or to add a star.");
    if (focus.starts_with("step ")) return say("The arrows choose a step, and with Shift move it.");
    return focus.empty() ? say("The arrows go to a space, and Tab to the text.") : top_.prompt(app, false);
}

View Editor::toolbar() {
    const bool has_steps = !desk_.is_empty();
    const auto use = [this](LessonUse how) { return [this, how](App& app) { use_lesson(app, desk_, how); }; };
    const Action save = [this](App& app) {
        const Document file = *document();
        app.ask(Export{file.title, ExportFormat::lesson, file.text});
    };
    return row({tool_button("back", art::Icon::left, "", say("Leave the editor. Every change is saved."), close_screen),
                tool_button(
                    "undo", art::Icon::undo, "", say("Undo (Ctrl+Z)"), [this](App& app) { desk_.undo(app); },
                    desk_.can_undo()),
                tool_button(
                    "redo", art::Icon::redo, "", say("Redo (Ctrl+Y)"), [this](App& app) { desk_.redo(app); },
                    desk_.can_redo()),
                title_.view("title", say("The lesson’s title"), say("Give the lesson a title")).grows(),
                tool_button(
                    "try", art::Icon::play, say("Try"), say("As a pupil, from this step (T)"),
                    [this](App& app) { try_lesson(app, desk_); }, has_steps),
                tool_button("present", art::Icon::projector, say("Present"),
                            say("For a projector, with the answers hidden (P)"), use(LessonUse::present), has_steps),
                tool_button("hand out", art::Icon::qr, say("Hand out"), say("As a link, a QR code or a file"),
                            use(LessonUse::hand_out), has_steps),
                tool_button("print", art::Icon::printer, say("Print"), say("A worksheet, with its answer key"),
                            use(LessonUse::print), has_steps),
                tool_button("save", art::Icon::save, "", say("Save a copy as a file (Ctrl+S)"), save, has_steps)},
               6);
}

View Editor::board_tools() {
    return row({spring(),
                tool_button("positions", art::Icon::folder, say("Another position"),
                            say("A ready one, a quiz’s table, a saved one or an empty table"),
                            [this](App& app) { offer_positions(app); }),
                tool_button("players", art::Icon::gear, say("Set up"), say("Players, points and rules"),
                            [this](App& app) { app.push(workbench::players_dialog(top_.bench())); }),
                spring()},
               6);
}

View Editor::invitation() {
    return column(
        {label(say("What should the first step do?"), type::heading, palette::title, Align::centre),
         paragraph(say("A lesson is a row of steps, like slides. Pick one to begin; you can change everything "
                       "later, and every change is saved."),
                   type::body, palette::quiet, Align::centre),
         new_step_choices([this](App& app, std::optional<Kind> kind) { add_step(app, kind); })},
        10);
}

News Editor::news(const App& app) const {
    if (desk_.is_empty()) return {};
    const StepDraft& step = desk_.step();
    News lines{labelled(say("Step {step} of {count}", {{"step", desk_.at() + 1}, {"count", desk_.manuscript().size()}}),
                        kind_name(step.kind))};
    top_.add_cursor_news(lines);
    if (top_.cursor() && std::ranges::count(step.marks, top_.cursor()->cell) > 0) lines.push_back(say("A star"));
    add_news(lines, app, top_.board());
    if (step.kind == Kind::scores) lines.push_back(labelled(say("Right answer"), step.answer.reads));
    if (step.has_unchecked_words) lines.push_back(unchecked_notice());
    for (const StepFault& fault : step.faults) lines.push_back(fault.words);
    return lines;
}

}  // namespace bastide::ui::editor
