// The table for a screen reader: the choices of a turn as items, and what happens as announcements.
#include "record/notation.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/dragon_walk.hpp"
#include "ui/table/spots.hpp"
#include "ui/table/table.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

std::string cell_item(Cell cell) { return "@cell " + write_cell(cell); }

std::string tile_in_hand_words(const Draft& draft) {
    return labelled(say("Tile in hand"), describe(*draft.design(), draft.rotation()));
}

std::string award_in_words(const Game& game, const Award& award) {
    std::vector<std::string> lines{headline(award, game.players())};
    if (award.source == Source::fairy) return lines.front();
    const Explanation explanation = explain(award, game.players(), game.rules());
    const std::vector<std::string> text = as_text(explanation);
    for (std::size_t line = 0; line < explanation.lines.size(); ++line)
        if (explanation.lines[line].kind != Explanation::Kind::fact) lines.push_back(text[line + 1]);
    return as_sentences(lines);
}

}  // namespace

void Table::read_choices(Page& page, const Grid& grid) {
    if (!page.is_read()) return;
    page.entitle(coach_ ? coach_->title().value_or(say("The table")) : say("The table"));
    page.read_also(board_.camera().area(), say("The table"), Role::heading);
    if (!takes_moves()) return;
    if (draft_.phase() == Draft::Phase::unplaceable) return page.rest_keyboard_on("@draw again");
    if (draft_.laid()) {
        read_rotations(page, grid.rect(draft_.laid()->cell));
        read_spots(page, grid, board_.tableau(), draft_, tray_actions());
        return page.walk_with_tab(draft_.chosen().kind == MoveKind::pass ? "@end turn" : spot_id(draft_.chosen()));
    }
    for (Cell cell : draft_.cells()) {
        const bool is_step = draft_.phase() == Draft::Phase::dragon;
        const Action look = [this, cell](App& app) {
            draft_.highlight(cell);
            board_.camera().reveal(app, extent_of(cell));
        };
        const Action take = [this, cell, is_step](App& app) {
            draft_.highlight(cell);
            is_step ? confirm(app) : lay(app, cell);
        };
        page.control({.id = cell_item(cell),
                      .rect = grid.rect(cell),
                      .press = take,
                      .on_focus = look,
                      .item = is_step ? step_item(board_.tableau(), draft_, cell) : space_item(cell)});
    }
    page.walk_with_tab(draft_.highlighted() ? cell_item(*draft_.highlighted()) : "");
}

Item Table::space_item(Cell cell) const {
    const bool has_star = coach_ && std::ranges::count(coach_->stars(), cell) > 0;
    const Tile tile = draft_.fitted_to(cell);
    return {.name = as_sentences(
                {space_in_words(draft_.base(), game().players(), cell), has_star ? say("It has a star.") : ""}),
            .description = labelled(say("Your tile there"), describe(tile.design, tile.rotation))};
}

void Table::read_rotations(Page& page, Rect rect) {
    if (!draft_.can_rotate()) return;
    const std::size_t distinct = design_of(*draft_.design()).distinct_rotations;
    for (Rotation rotation : std::span(all_rotations).first(distinct)) {
        const Tile tile{*draft_.design(), draft_.laid()->cell, rotation};
        if (!draft_.fits(tile)) continue;
        page.control({.id = "@rotation " + std::to_string(index(rotation)),
                      .rect = rect,
                      .press = [this, tile](App&) { draft_.propose(std::array{Move::place(tile)}); },
                      .focusable = false,
                      .item = {.role = Role::choice,
                               .name = labelled(say("Rotation"), describe(tile.design, rotation)),
                               .on = index(draft_.rotation()) % distinct == index(rotation)}});
    }
}

News Table::news(const App& app) const {
    News news = celebration_.revealed_so_far();
    if (coach_) coach_->add_news(app, draft_, news);
    adviser_->add_news(app, draft_, news);
    if (const auto& tile = draft_.laid(); tile && takes_moves())
        news.push_back(
            labelled(say("Your tile lies {where}", {{"where", whereabouts(draft_.base().board, tile->cell)}}),
                     describe(tile->design, tile->rotation)) +
            '.');
    // A chosen spot has the focus, and so is read already.
    if (draft_.chosen().kind == MoveKind::pass || !takes_moves()) news.push_back(prompt().text);
    if (takes_moves() && draft_.design() && !draft_.laid()) news.push_back(tile_in_hand_words(draft_) + '.');
    if (takes_moves()) news.push_back(preview_);
    news.push_back(save_warning());
    add_news(news, app, board_);
    return news;
}

// A person has already heard where their own tile and figure go, as they chose them.
void Table::announce_moves(App& app, std::size_t from, bool were_heard) const {
    if (!app.in_browser()) return;
    bool has_paid = false;
    const auto pay = [&](const Award& award) {
        if (!celebration_.holds_back() || award.source == Source::fairy) app.announce(award_in_words(game(), award));
        has_paid = !celebration_.holds_back();
    };
    for (std::size_t moment = from + 1; moment <= game().now(); ++moment) {
        const std::vector<Award>& awards = game().events(moment).awards;
        for (const Award& award : awards)  // the first turn's was told as that turn began
            if (award.occasion == Occasion::turn_began && moment > from + 1) pay(award);
        if (were_heard && moment == from + 1)
            app.announce(
                say("{name} places a tile.", {{"name", name_of(game().player(game().state(from).turn.owner))}}));
        app.announce(were_heard ? as_sentences(report_of(game(), moment)) : deed_in_words(game(), moment));
        for (const Award& award : awards)
            if (award.occasion == Occasion::finished || award.occasion == Occasion::recalled) pay(award);
    }
    if (const auto due = fairy_point_due(game())) pay(*due);
    if (has_paid && game().step() != Step::over) app.announce(scores_in_words(game().players(), scores_) + '.');
}

void Table::announce_table(App& app) const {
    std::vector<std::string> lines{prompt().text};
    if (draft_.design() && !draft_.laid()) lines.push_back(tile_in_hand_words(draft_));
    if (!celebration_.holds_back() && !final_scoring_due_) lines.push_back(scores_in_words(game().players(), scores_));
    std::ranges::move(figures_in_words(draft_.shown(), game().players()), std::back_inserter(lines));
    app.announce(as_sentences(lines));
}

}  // namespace bastide::ui
