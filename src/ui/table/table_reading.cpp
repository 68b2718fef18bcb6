#include "ui/table/table_reading.hpp"

#include "record/notation.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/dragon_walk.hpp"
#include "ui/table/spots.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

std::string cell_item(Cell cell) { return "@cell " + write_cell(cell); }

std::string tile_in_hand_words(const Draft& draft) {
    return labelled(say("Tile in hand"),
                    describe(*draft.design(), draft.placing() != nullptr ? draft.placing()->rotation : Rotation::r0));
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

Item space_item(const Tableau& tableau, const Placing& placing, Cell cell, bool has_star, bool with_name) {
    return {
        .name = as_sentences({with_name ? placing.name_of(cell) : "",
                              space_in_words(*placing.state, tableau.players(), cell),
                              has_star ? say("It has a star.") : ""}),
        .description = labelled(say("Your tile there"), describe(placing.design, placing.fitted_to(cell).rotation))};
}

void read_rotations(Page& page, Rect rect, Draft& draft) {
    const Tile laid = *draft.laid();
    if (!draft.placing()->can_rotate(laid.cell)) return;
    const std::size_t distinct = design_of(laid.design).distinct_rotations;
    for (Rotation rotation : std::span(all_rotations).first(distinct)) {
        const Tile tile{laid.design, laid.cell, rotation};
        if (!draft.placing()->fits(tile)) continue;
        page.control({.id = "@rotation " + std::to_string(index(rotation)),
                      .rect = rect,
                      .press = [&draft, tile](App&) { draft.propose(Move::place(tile)); },
                      .focusable = false,
                      .item = {.role = Role::choice,
                               .name = labelled(say("Rotation"), describe(tile.design, rotation)),
                               .on = index(laid.rotation) % distinct == index(rotation)}});
    }
}

}  // namespace

void read_choices(Page& page, BoardView& board, TurnInput& input, std::span<const Cell> stars, bool with_names) {
    Draft& draft = input.draft;
    const Grid grid = board.grid(page.now());
    if (draft.picking() != nullptr && draft.design()) return page.rest_keyboard_on("@draw again");
    if (const Figuring* figuring = draft.figuring()) {
        read_rotations(page, grid.rect(figuring->tile().cell), draft);
        if (input.offers_figures) read_spots(page, grid, board.tableau(), input);
        return page.walk_with_tab(figuring->chosen().kind == MoveKind::pass ? "@end turn"
                                                                            : spot_id(figuring->chosen()));
    }
    const std::vector<Cell> walked = input.spaces();
    for (Cell cell : draft.cells()) {
        const Action look = [&draft, &board, cell](App& app) {
            draft.highlight(cell);
            board.camera().reveal(app, extent_of(cell));
        };
        const Action take = [&input, cell](App& app) {
            input.draft.highlight(cell);
            input.draft.picking() != nullptr ? input.confirm(app) : input.draft.lay(cell);
        };
        page.control({.id = cell_item(cell),
                      .rect = grid.rect(cell),
                      .press = take,
                      .focusable = std::ranges::count(walked, cell) > 0 || cell == draft.highlighted(),
                      .on_focus = look,
                      .item = draft.step() == Step::dragon
                                  ? step_item(board.tableau(), draft, cell)
                                  : space_item(board.tableau(), *draft.placing(), cell,
                                               std::ranges::count(stars, cell) > 0, with_names)});
    }
    page.walk_with_tab(draft.highlighted() ? cell_item(*draft.highlighted()) : "");
}

void add_news(News& news, const Draft& draft, const TableView& view, const std::string& prompt, bool takes_moves) {
    if (!takes_moves) return news.push_back(prompt);
    const std::optional<Tile> tile = draft.laid();
    if (tile)
        news.push_back(labelled(say("Your tile lies {where}", {{"where", whereabouts(draft.base().board, tile->cell)}}),
                                describe(tile->design, tile->rotation)) +
                       '.');
    // A chosen spot has the focus, and so is read already.
    if (!tile || draft.figuring()->chosen().kind == MoveKind::pass) news.push_back(prompt);
    if (!tile && draft.design()) news.push_back(tile_in_hand_words(draft) + '.');
    if (view.question) news.push_back(view.question->words().why);
    news.push_back(view.preview());
}

void announce_moves(App& app, const Game& game, const TableView& view, std::size_t from, bool were_heard) {
    if (!app.in_browser()) return;
    bool has_paid = false;
    const auto pay = [&](const Award& award) {
        if (!view.celebration.holds_back() || award.source == Source::fairy) app.announce(award_in_words(game, award));
        has_paid = !view.celebration.holds_back();
    };
    for (std::size_t moment = from + 1; moment <= game.now(); ++moment) {
        const std::vector<Award>& awards = game.events(moment).awards;
        for (const Award& award : awards)  // the first turn's was told as that turn began
            if (award.occasion == Occasion::turn_began && moment > from + 1) pay(award);
        if (were_heard && moment == from + 1)
            app.announce(say("{name} places a tile.", {{"name", name_of(game.player(game.state(from).turn.owner))}}));
        app.announce(were_heard ? as_sentences(report_of(game, moment)) : deed_in_words(game, moment));
        for (const Award& award : awards)
            if (award.occasion == Occasion::finished || award.occasion == Occasion::recalled) pay(award);
    }
    if (const auto due = fairy_point_due(game)) pay(*due);
    if (has_paid && game.step() != Step::over) app.announce(scores_in_words(game.players(), view.scores()) + '.');
}

void announce_table(App& app, const Draft& draft, const TableView& view, const std::string& prompt, bool with_scores) {
    const std::vector<Player>& players = view.board.tableau().players();
    std::vector<std::string> lines{prompt};
    if (draft.design() && !draft.laid()) lines.push_back(tile_in_hand_words(draft));
    if (with_scores) lines.push_back(scores_in_words(players, view.scores()));
    std::ranges::move(figures_in_words(draft.shown(), players), std::back_inserter(lines));
    app.announce(as_sentences(lines));
}

}  // namespace bastide::ui
