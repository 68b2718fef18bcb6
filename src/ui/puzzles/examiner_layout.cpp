// The examiner's sheet, and its marks on the board.
#include <numbers>

#include "ui/advice/hint_card.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/puzzles/examiner.hpp"
#include "ui/table/note.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

Point badge_place(Rect cell) { return {cell.right() - 2, cell.y + 2}; }

// On an edge that faces the bare table, if the tile has one above or below.
Point caption_place(const Grid& grid, const Board& board, Cell cell) {
    const Rect rect = grid.rect(cell);
    const bool is_above =
        board.at(beside(cell, Side::south)) != nullptr && board.at(beside(cell, Side::north)) == nullptr;
    return {rect.centre().x, is_above ? rect.y - 4 : rect.bottom() + 4};
}

void draw_success(Page& page, Rect cell, float part) {
    constexpr int sparks = 14;
    for (int spark = 0; spark < sparks && part < 1; ++spark) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(spark) / sparks;
        const float reach = cell.width * 0.55F + (spark % 2 == 0 ? 70.F : 44.F) * ease_out(part);
        disc(page, cell.centre() + Point{std::cos(angle), std::sin(angle)} * reach, 2 + std::round(10 * (1 - part)),
             (spark % 2 == 0 ? palette::gold : palette::cream).faded(std::min(1.F, 3 * (1 - part))));
    }
    disc(page, badge_place(cell), 24, palette::go, palette::white);
    icon(page, art::Icon::tick, badge_place(cell), 16, palette::white);
}

View lives_view(Lives lives) {
    const auto draw = [lives](Page& page, Rect rect) {
        for (int life = 0; life < lives.all; ++life) {
            const Point centre = rect.cut_left(20).centre();
            if (life < lives.left)
                disc(page, centre, 17, palette::go, palette::white);
            else
                draw_alert(page, centre, art::Icon::cross, 17);
        }
    };
    return drawn({20.F * static_cast<float>(lives.all), 20}, draw)
        .read_as(say_count("{count} life left", "{count} lives left", lives.left));
}

}  // namespace

void Examiner::mark(Page& page, TableParts table, const Grid& grid) {
    const auto is_taken = [&](Cell cell) {
        return table.draft.highlighted() == cell || (table.draft.laid() && table.draft.laid()->cell == cell);
    };
    if (stage_ == Stage::asking && problem_.played && !is_taken(problem_.played->move.cell)) {
        draw_suggested_tile(page, grid, table.board.tableau(), *problem_.played, 0.5F);
        pill(page, caption_place(grid, start().board, problem_.played->move.cell), say("In the game"), type::tag,
             palette::title);
    }
    for (Cell cell : stars_)
        if (!table.draft.laid() || table.draft.laid()->cell != cell) draw_star(page, grid.rect(cell));
    for (const auto& [cell, fitting] : gaps_) {
        if (fitting == 0)
            draw_alert(page, grid.rect(cell).centre(), art::Icon::lock, 26);
        else
            pill(page, grid.rect(cell).centre(), say_count("{count} fits", "{count} fit", fitting));
    }

    const Rect tried = grid.rect(turn_.move.cell);
    if (is_over()) {
        draw_frame(page, tried, palette::go);
        draw_success(page, tried, cheer_.progress(page.now()));
    } else if (stage_ == Stage::refuted) {
        draw_alert(page, badge_place(tried), art::Icon::cross, 24);
        if (!answer_->threat || reply_due_) return;
        const Rect reply = grid.rect(answer_->threat->reply.move.cell);
        const Colour rival = table.board.tableau().colour_of(after_turn_->to_move());
        draw_frame(page, reply, art::rgba_of(rival));
        pill(page, caption_place(grid, table.board.tableau().state().board, answer_->threat->reply.move.cell),
             say("{number} of {all}",
                 {{"number", answer_->threat->copies}, {"all", after_turn_->state().bag.drawable().size()}}),
             type::tag, art::rgba_of(rival), ink_on(rival));
    }
}

View Examiner::head() const {
    return row({label(problem_.heading, type::aside, palette::quiet).grows(),
                problem_.lives ? lives_view(*problem_.lives).middle() : View()});
}

// While a move is allowed, Tab and Enter belong to the tile.
View Examiner::buttons(const Page& page, TableParts table) {
    constexpr float height = 36;
    const auto tool = [](const char* id, art::Icon picture, std::string tip, Action press,
                         std::optional<bool> on = {}) {
        return button(id, "", std::move(press),
                      {.tone = on.value_or(false) ? Tone::selected : Tone::plain,
                       .icon = picture,
                       .tip = std::move(tip),
                       .focusable = false,
                       .on = on})
            .wide(height);
    };
    const Action show = [this, table](App& app) { show_solution(app, table); };
    if (is_over()) {
        const auto lesson = [this](App& app) {
            open_lesson(app, "strategy-" + std::string(ai::word_for(problem_.idea->theme)));
        };
        return column({button("go on", problem_.onward.empty() ? say("Next") : problem_.onward, problem_.go_on,
                              {.tone = Tone::primary}),
                       button("lesson", say("Learn this theme"), lesson, {.icon = art::Icon::book, .font = type::note})
                           .high(height)
                           .when(problem_.idea.has_value())},
                      6);
    }
    if (stage_ == Stage::refuted)
        return column(
            {button("try again", say("Try again"), [this, table](App& app) { try_again(app, table); },
                    {.tone = Tone::primary, .icon = art::Icon::undo}),
             button("solution", say("Show the solution"), show, {.tip = say("The solution (S)"), .font = type::note})
                 .high(height)},
            6);
    const View help =
        offers_hint()
            ? button("hint", say("Hint"), [this, table](App& app) { give_hint(app, table); },
                     {.icon = art::Icon::bulb, .tip = say("A hint (H)"), .focusable = false, .font = type::note})
            : button("give up", say("Solution"), show,
                     {.tip = say("The solution (S)"), .focusable = false, .font = type::note});
    return row({View(help).grows(),
                tool(
                    "fields", art::Icon::eye, say("Mark the fields (F)"),
                    [this](App&) { shows_fields_ = !shows_fields_; }, shows_fields_)
                    .when(start().rules.farmers && !page.presenting()),
                tool("skip", art::Icon::last, say("Skip this one (K)"), problem_.skip).when(offers_skip())},
               6)
        .high(height);
}

View Examiner::sheet_view(const Page& page, TableParts table) {
    using enum Passage::Kind;
    Views shown;
    for (const auto& [kind, text] : passages()) {
        switch (kind) {
            case task: shown.push_back(paragraph(text, {Face::serif, 21})); break;
            case wrong: shown.push_back(paragraph(text, type::name, palette::title)); break;
            case right: shown.push_back(paragraph(text, type::name, palette::go)); break;
            case reason: shown.push_back(paragraph(text, type::body)); break;
            case detail: shown.push_back(paragraph(text, type::small)); break;
            case fact: shown.push_back(paragraph(text, type::small, palette::quiet)); break;
            case hint: shown.push_back(quoted(paragraph(text, type::note, palette::focus), palette::focus)); break;
        }
    }
    return column({head(), scrolling(column(std::move(shown), 7), scroll_), spring(), buttons(page, table)}, 4)
        .over([this](Page& on, Rect) {
            if (stage_ >= Stage::refuted) on.start_focus_on(is_over() ? "go on" : "try again");
        });
}

View Examiner::panel_view(const Page& page, TableParts table) {
    return has_column() ? View() : sheet_view(page, table).padded(14, 6);
}

void Examiner::lay_out(Page& page, TableParts table, Rect& column) {
    if (has_column()) draw_sheet(page, column, sheet_view(page, table).padded(20, 17));
}

}  // namespace bastide::ui
