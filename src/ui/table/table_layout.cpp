// Arranging the table: the board, what floats over it, and the panel.
#include "record/outcome.hpp"
#include "record/score_sheet.hpp"
#include "ui/app/pen.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/board_reading.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/dragon_walk.hpp"
#include "ui/table/hand.hpp"
#include "ui/table/match_clock.hpp"
#include "ui/table/note.hpp"
#include "ui/table/prompt.hpp"
#include "ui/table/spots.hpp"
#include "ui/table/table.hpp"
#include "ui/table/table_reading.hpp"
#include "ui/table/tray.hpp"
#include "ui/words/say.hpp"
#include "ui/words/terms_words.hpp"

namespace bastide::ui {
namespace {

// Where a guest shares the panel with the tile in hand.
constexpr float least_for_guests = 300;
constexpr float least_for_tile = 128;

}  // namespace

Table::Places Table::places(const Page& page) const {
    if (const std::optional<Staging> staging = aside().staging) return staged_places(page, *staging);
    Rect rest = page.bounds().inset(10);
    Places where;
    where.panel = rest.cut_right(page.sizes().panel, 22);
    if (drawer_.is_open() || aside().has_column || (view_.question && allowed_.moves))
        where.column = rest.cut_left(page.sizes().column, 10);
    where.prompt = rest.cut_bottom(prompt_height, 6);
    rest.cut_left(BoardView::buttons_size.width, 6);
    if (game().step() != Step::over && tools_for(game().state(), DesignId{}).size() > 1)
        where.rail = rest.cut_right(rail_width - 14, 4).moved({7, 0}).inset(-7, 0);  // partly in the panel's margin
    where.board = rest;
    where.zoom = {where.prompt.x, rest.bottom()};
    return where;
}

Prompt Table::prompt() const {
    if (final_scoring_due_) {
        const Set<Seat> late = outcome_of(game()).out_of_time;
        const std::string ending = say("The game has ended. The final scoring follows.");
        return {.text = late.empty() ? ending : out_of_time_words(game(), late) + ' ' + ending,
                .is_warning = !late.empty()};
    }
    if (!allowed_.moves && !allowed_.menu) return {};
    Prompt asked = prompt_for(game(), draft());
    if (draft().laid() && !allowed_.figures) {
        asked.text = say("Is the tile as you want it? Then choose Check.");
        asked.keys = {{"R", say("rotate")}, {say("Esc"), say("take back")}};
    } else if (view_.is_staged) {
        asked.text = impersonal_prompt(game(), draft()).value_or(asked.text);
    }
    return asked;
}

std::string Table::save_warning() const {
    const auto& failure = session_->save_failure();
    if (!failure) return {};
    return say("The game could not be saved: {reason}. Play goes on, and each move tries again.",
               {{"reason", *failure}});
}

News Table::news(const App& app) const {
    News news = view_.celebration.revealed_so_far();
    for (const auto& guest : guests_) guest->add_news(app, draft(), news);
    add_news(news, draft(), view_, prompt().text, allowed_.moves);
    news.push_back(save_warning());
    add_news(news, app, view_.board);
    return news;
}

void Table::lay_out(const App& app, Page& page) {
    Places where = places(page);
    const std::optional<Staging> staging = aside().staging;
    BoardView& board = view_.board;
    const Grid grid = board.grid(page.now());
    backdrop(page);
    if (has_running_clock() && !app.is_on_top(*this)) return;  // nobody thinks while their clock is stopped
    view_.draw_board(page, input_, allowed_, aside().lights);
    if (page.is_read()) {
        page.entitle(aside().document != nullptr ? aside().document->title : say("The table"));
        page.read_also(where.board, say("The table"), Role::heading);
        if (allowed_.moves && !view_.question) read_choices(page, board, input_, aside().stars, allowed_.space_names);
    }
    for (const auto& guest : guests_) guest->mark(page, parts(), grid);
    std::vector<Obstacle> taken = lay_out_notes(page, where);
    board.lay_out_buttons(page, where.zoom);
    if (page.presenting())
        pen_tools_and_clicker(app, *this).draw(page, {where.prompt.x, where.board.y, BoardView::buttons_size.width, 0});
    draw_prompt(page, where.prompt, prompt());
    const Rect whole_column = where.column;
    const Homes homes = staging ? lay_out_staged_panel(app, page, where, *staging) : lay_out_panel(app, page);
    if (!staging) {
        // A card may lie over the players, but not over the tile in hand or the buttons.
        taken.push_back({where.panel.cut_bottom(roomy_tray_height + 100), vital});
        draw_cards(page, taken);
    }
    Rect rest = where.column;
    if (!drawer_.is_open())
        for (const auto& guest : guests_) guest->lay_out(page, parts(), rest);
    if (staging) {
        // Here it may lie in what is left of the column.
        taken.push_back({where.panel, vital});
        taken.push_back({Rect(whole_column).cut_top(rest.y - whole_column.y), vital});
        taken.push_back({Rect(whole_column).cut_bottom(whole_column.height - where.column.height), vital});
        draw_cards(page, taken);
    }
    if (view_.question && allowed_.moves && !drawer_.is_open()) view_.question->lay_out(page, rest, board, input_);
    drawer_.lay_out(page, rest, game(), draft(), board);
    view_.celebration.draw_flights(page, grid, board.tableau(), homes);
    draw_carried_tile(page, grid, input_);
    read_board(page, grid, board.tableau());
}

std::vector<Obstacle> Table::lay_out_notes(Page& page, const Places& where) {
    const BoardView& board = view_.board;
    const std::optional<Complaint>& complaint = input_.complaint;
    const Grid resting = board.camera().final_grid();
    const bool is_figuring = draft().laid() && allowed_.moves;
    std::vector<Obstacle> taken;
    if (view_.question && allowed_.moves) view_.question->mark(page, board, input_, taken);
    if (complaint) std::ranges::copy(obstacles_of(resting, *complaint), std::back_inserter(taken));
    if (is_figuring) {
        if (allowed_.figures) {
            lay_out_board_spots(page, board, input_);
            lay_out_rail(page, where.rail, board.tableau(), input_);
        }
        taken.push_back({resting.rect(draft().laid()->cell), vital});
    }
    const std::optional<Rect> reach = draft().step() == Step::dragon
                                          ? std::optional(rect_of(resting, extent_of(*draft().base().dragon).inset(-1)))
                                          : std::nullopt;
    if (reach) taken.push_back({*reach, vital});
    for (Cell cell : view_.celebration.news_cells(page.now())) taken.push_back({resting.rect(cell), vital});
    const std::size_t first_choice = taken.size();
    if (allowed_.moves || !view_.is_staged)
        for (Cell cell : draft().cells()) taken.push_back({resting.rect(cell), vital});
    if (is_figuring)
        for (Move move : draft().figuring()->offered_in_turn())
            if (move.kind != MoveKind::figure)
                taken.push_back({resting.rect(draft().figuring()->spot_of(move).cell), vital});
    const std::size_t first_note = taken.size();

    if (complaint)
        float_note(page, board, complaint->text, complaint->refusal.has_value(), resting.rect(complaint->about), taken);
    else if (is_figuring)
        float_note(page, board, view_.preview(), false, resting.rect(draft().laid()->cell), taken);
    if (reach) float_note(page, board, dragon_warning(board.tableau(), draft()), false, *reach, taken);
    float_note(page, board, save_warning(), true, {where.board.centre().x, where.board.y - 12, 0, 0}, taken);
    float_note(page, board, view_.celebration.news(page.now()), false, where.prompt, taken);
    usher_round(page, board, taken);

    // A card is too large to clear everything, so only the choices stay vital.
    for (std::size_t at = 0; at < taken.size(); ++at)
        if (at < first_choice || at >= first_note || !taken[at].rect.overlaps(where.board)) taken[at].weight = 50;
    if (is_figuring) taken.insert(taken.end(), {{resting.rect(draft().laid()->cell), vital}, {where.rail, 50}});
    if (draft().picking() != nullptr && draft().design()) {
        const View card =
            unplaceable_card(page, draft(), allowed_.moves ? [this](App& app) { play_draft(app); } : Action());
        const float width = card.width(page);
        Rect place =
            board.place_for({width, card.height(page, width)}, {where.board.centre().x, where.board.y, 0, 0}, {});
        taken.push_back({place, vital});
        draw_sheet(page, place, card);
    }
    return taken;
}

void Table::draw_cards(Page& page, const std::vector<Obstacle>& taken) const {
    const BoardView& board = view_.board;
    if (board.spotlight() != nullptr)
        board.draw_card(page, taken);
    else if (view_.celebration.has_cards(page.now()))
        view_.celebration.draw_cards(page, board, taken);
    else
        view_.odds.draw_card(page, board, taken);
}

Roster Table::roster(Seconds now) {
    Roster listed = view_.roster(game(), draft(), now);
    if (final_scoring_due_) listed.scores = scores_before_final(game(), game().now());
    listed.game = &game();
    listed.tag = allowed_.moves || allowed_.menu ? banner_tag(game()) : say("NEXT TO PLAY");
    if (view_.is_staged && listed.tag == say("YOUR TURN")) listed.tag = say_as("a pupil’s table", "TO PLAY");
    if (view_.is_staged && view_.frame && !allowed_.moves) listed.to_move.reset();  // whose turn it is does not matter
    listed.explain = [this](App& to, Seat who) { explain_score(to, who); };
    view_.celebration.hold_back(listed, now);
    return listed;
}

void Table::lay_out_tile_in_hand(Page& page, Rect room) {
    const bool tiles_left = aside().staging.value_or(Staging{}).tiles_left;
    if (draft().laid() && allowed_.moves)
        lay_out_tray(page, {room.x + 14, room.y + 2, room.width - 28, room.height - 2}, view_.board, input_,
                     tiles_left);
    else
        lay_out_hand(page, room, draft(), allowed_.moves ? &input_ : nullptr, tiles_left);
}

Homes Table::lay_out_panel(const App& app, Page& page) {
    const Roster players = roster(page.now());
    const View guests = guests_view(page);
    const bool is_shared = guests.draw != nullptr;
    const View foot = buttons(app, is_shared).padded(14, 0);
    const float foot_height = foot.height(page, page.sizes().panel);
    const Rect listed =
        begin_panel(page, players, is_shared ? page.size().height : roomy_tray_height + foot_height + 24);
    draw_roster(page, listed, players);
    Rect rest = panel_rect(page).inset(0, 14);
    rest.cut_top(listed.bottom() - rest.y);
    const Rect below = rest.cut_bottom(foot_height, 6);
    if (is_shared) {
        // The tile's room goes by the window alone, so that End turn stays where the hand expects it.
        const float for_tile = std::clamp(rest.height - least_for_guests, least_for_tile, roomy_tray_height);
        guests.draw(page, rest.cut_top(rest.height - (allowed_.moves ? for_tile : 0)));
    }
    if (draft().step() != Step::over) {
        if (allowed_.moves || (allowed_.hand && !is_shared)) lay_out_tile_in_hand(page, rest);
    } else if (!final_scoring_due_ && allowed_.menu) {
        column({flourish(192).high(14),
                button("result", say("The result"), [this](App& to) { to.push(result_screen(session_)); },
                       {.tone = Tone::primary, .icon = art::Icon::crown}),
                button("final scoring", say("The final scoring"), [this](App& to) { open_final_scoring(to); })})
            .padded(24, 0)
            .draw(page, rest);
        page.start_focus_on("result");
    }
    foot.draw(page, below);
    return homes_in(page, listed, players);
}

View Table::guests_view(const Page& page) {
    for (const auto& guest : guests_)
        if (View view = guest->panel_view(page, parts()); view.draw) return view;
    return {};
}

View Table::buttons(const App& app, bool in_one_row) {
    const bool is_large = view_.is_staged && is_upright(app.blank_page());
    const float height = is_large ? 52 : 36;
    const auto word = [=](const char* id, const std::string& text, std::string tip, const Action& press) {
        return button(id, text, press,
                      {.tip = std::move(tip), .focusable = false, .font = is_large ? type::section : type::note})
            .high(height);
    };
    const auto tool = [=](const char* id, art::Icon picture, std::string tip, bool enabled, std::optional<bool> on,
                          const Action& press) {
        return button(id, "", press,
                      {.tone = on.value_or(false) ? Tone::selected : Tone::plain,
                       .icon = picture,
                       .enabled = enabled,
                       .tip = std::move(tip),
                       .focusable = false,
                       .on = on})
            .high(height);
    };
    const auto drawer = [&](const char* id, art::Icon picture, std::string tip, Aid aid) {
        return tool(id, picture, std::move(tip), true, drawer_.shows(aid), [this, aid](App&) { drawer_.toggle(aid); })
            .when(allowed_.disclosure.shows(aid));
    };
    const View tools = columns(
        {tool("undo", art::Icon::undo, say("Undo (Ctrl+Z)"), session_->can_undo() || draft().laid(), {},
              [this](App& to) { undo(to); })
             .when(allowed_.undo),
         tool("redo", art::Icon::redo, say("Redo (Ctrl+Y)"), session_->can_redo(), {},
              [this](App& to) { session_->redo(to); })
             .when(allowed_.undo),
         tool("pause", art::Icon::pause, say("Pause (K)"), true, {}, [this](App& to) { to.push(pause_screen(game())); })
             .when(has_running_clock()),
         tool("hint", art::Icon::bulb, say("A hint (H)"), allowed_.moves, {}, [this](App& to) { toggle_hint(to); })
             .when(allowed_.disclosure.shows(Aid::hints)),
         drawer("bag", art::Icon::bag, view_.question ? say("The bag") : say("The tiles in the bag (B)"), Aid::bag),
         drawer("log", art::Icon::scroll, say("The log of the game (L)"), Aid::log)},
        6);
    const Views way_buttons{
        word("help", say("Help"), say("The rules and the keys (F1)"),
             [this](App& to) { to.push(help_screen(game().rules())); }),
        allowed_.menu
            ? word("menu", say("Menu"), say("The menu (Esc)"), [this](App& to) { to.push(menu_screen(session_)); })
            : word("leave", say("Leave"), say("Leave (Esc)"), [this](App& to) { leave(to); })};
    const View ways = is_large && aside().staging->has_panel() ? column(way_buttons, 6) : columns(way_buttons, 6);
    if (in_one_row) return row({View(tools).wide(height + 8), View(ways).grows()}, 6);
    // A table with a menu has these two in that.
    const View present = button("present", say("Present"), [](App& to) { to.set_presenting(true); },
                                {.icon = art::Icon::projector,
                                 .tip = say("As a slide show, for a class (P)"),
                                 .focusable = false,
                                 .font = type::note})
                             .high(height);
    const bool is_lesson = aside().document != nullptr && aside().document->is_lesson;
    return column({View(present).when(is_lesson && allowed_.presenting),
                   word("link", say("Copy link"), "", copy_link).when(!allowed_.menu && app.in_browser() && document()),
                   tools, ways},
                  6);
}

}  // namespace bastide::ui
