#include "ui/table/table.hpp"

#include "record/outcome.hpp"
#include "record/score_sheet.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/match_clock.hpp"
#include "ui/table/table_reading.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

std::string that_aid_is_off(const Game& game) {
    return is_match_in_play(game) ? say("A match has no aids.")
                                  : say("That aid is off. The menu’s settings turn it on.");
}

void toggle_space_names(App& app) {
    const bool on = !app.get(setting::space_names);
    app.set(setting::space_names, on);
    // No notice: it would lie over the very letters.
    app.announce(on ? say("Each space where the tile fits has a letter.") : say("Spaces no longer have letters."));
}

void toggle_fields(App& app, const Game& game, bool were_marked) {
    if (is_match_in_play(game)) return app.notify(that_aid_is_off(game));
    if (app.presenting()) return app.notify(say("Fields are not marked in presentation mode."));
    app.set(switch_for(Aid::fields, company_of(game)), !were_marked);
    app.notify(were_marked ? say("Fields are no longer marked.")
                           : say("Each field with a farmer is marked by its leaders."));
}

}  // namespace

Table::Table(std::shared_ptr<Session> session, Guests guests)
    : session_(std::move(session)),
      guests_(std::move(guests)),
      view_(game()),
      input_(game(), view_.board, [this](App& app) { play_draft(app); }) {}

Aside Table::aside() const {
    Aside all;
    for (const auto& guest : guests_) guest->describe(all);
    return all;
}

std::optional<Document> Table::document() const {
    const Document* own = aside().document;
    if (own == nullptr) return session_->document();
    return own->text.empty() ? std::nullopt : std::optional(*own);
}

bool Table::tell_guests(App& app, const TableEvent& event) {
    return std::ranges::any_of(guests_, [&](const auto& guest) { return guest->on(app, parts(), event); });
}

void Table::refresh(App& app) {
    // A guest sees a table that is up to date, and the table then shows what the guest did.
    follow(app);
    if (app.is_on_top(*this)) tell_guests(app, Settled{allowed_});
    follow(app);
    if (view_.question) view_.question->advise(aside());
    const std::size_t told = view_.celebration.holds_back() ? session_->played_from().value_or(0) : game().now();
    drawer_.refresh(app, game(), allowed_.disclosure, told);
    if (final_scoring_due_ && app.now() >= *final_scoring_due_ && app.is_on_top(*this)) open_final_scoring(app);
}

void Table::follow(App& app) {
    const bool is_first = !language_;
    const bool changed = session_->take_change();
    const bool is_reworded = std::exchange(language_, app.language()) != app.language();
    const std::optional<Tile> was_laid = draft().laid();
    const std::vector<Move> drafted = was_laid ? draft().moves() : std::vector<Move>();
    if (changed) {
        input_.draft = Draft(game());
        input_.carried.reset();
        drawer_.note_change();
        tell_guests(app, GameChanged{});
    }

    const Disclosure before = allowed_.disclosure;
    allowed_ = {Disclosure::of_game(app, game()),
                game().step() != Step::over && !game().player(game().to_move()).computer};
    allowed_.space_names = app.get(setting::space_names);
    for (const auto& guest : guests_) guest->limit(app, allowed_);
    if (changed || is_reworded || !allowed_.disclosure.explains()) view_.board.clear();
    if (is_reworded) view_.celebration = {};
    if (const auto change = input_.draft.take_change();
        change != Draft::Change::none || is_reworded || before != allowed_.disclosure) {
        input_.complaint.reset();
        input_.pointed.reset();
        view_.follow_draft(app, game(), draft(), change, allowed_.disclosure);
    }
    if (input_.complaint && input_.complaint->refusal) view_.celebration.dismiss_cards();
    const Page blank = app.blank_page();
    view_.frame = aside().frame;
    if (view_.frame) view_.board.set_whole(*view_.frame);
    const std::optional<Staging> staging = aside().staging;
    view_.is_staged = input_.is_staged = staging.has_value();
    view_.figures_stay = staging && staging->figures_stay;
    if (!view_.figures_stay) view_.celebration.dismiss_figures();
    const std::span<const Cell> stars = staging && staging->among_stars ? aside().stars : std::span<const Cell>();
    input_.stars.assign(stars.begin(), stars.end());
    input_.offers_figures = allowed_.figures;
    const Places where = places(blank);
    view_.board.refresh(app, where.board);
    view_.board.lend_to_cards(view_.is_staged ? where.column : where.panel.inset(-8));
    if (!changed) return;

    const std::optional<std::size_t> from = is_first ? std::nullopt : session_->played_from();
    if ((view_.question && allowed_.moves) || draft().awaits_tile()) drawer_.close();  // they share a column
    view_.follow_game(app, game(), draft(), from, was_laid);
    final_scoring_due_.reset();
    if (!from) return;
    const bool was_drafted = std::ranges::equal(drafted, std::span(game().record().moves).subspan(*from));
    announce_moves(app, game(), view_, *from, was_drafted && !game().player(game().state(*from).turn.owner).computer);
    if (game().step() != Step::over || !allowed_.menu) return;
    const bool was_agreed = game().record().moves.back().kind == MoveKind::end && !is_cut_short(game().state());
    const bool has_news = view_.celebration.has_cards(app.now()) || !outcome_of(game()).out_of_time.empty();
    final_scoring_due_ = app.now() + (has_news ? 3.5 : was_agreed ? 0 : 0.8);
    app.wake_at(*final_scoring_due_);
}

void Table::open_final_scoring(App& app) {
    final_scoring_due_.reset();
    view_.celebration = {};
    app.push(finale_screen(game(), [session = session_](App& later) { later.push(result_screen(session)); }));
}

void Table::on_result(App& app, const Input& result) {
    session_->on_result(result);
    tell_guests(app, TableEvent(std::in_place_type<Input>, result));
}

bool Table::on_key(App& app, const KeyPressed& key) {
    if ((key.key == Key::page_down && view_.celebration.reveal(app)) || tell_guests(app, key)) return true;
    if (key.key == Key::escape) {
        on_escape(app);
    } else if (key.control && key.character == 'z' && !key.shift) {
        undo(app);
    } else if (key.control && (key.character == 'z' || key.character == 'y')) {
        if (allowed_.undo) session_->redo(app);
    } else if (key.is('t') && app.in_browser()) {
        announce_table(app, draft(), view_, prompt().text, !view_.celebration.holds_back() && !final_scoring_due_);
    } else if (key.key == Key::enter && final_scoring_due_) {
        open_final_scoring(app);
    } else if (const auto offer = view_.question && allowed_.moves && !drawer_.is_open()
                                      ? view_.question->offer_for(key)
                                      : std::nullopt) {
        input_.draft.propose(*offer);
        view_.question->scroll_to(app.blank_page(), draft());
    } else if (allowed_.moves && input_.on_key(app, key)) {
        if (view_.question) drawer_.close();
        if (view_.question) view_.question->scroll_to(app.blank_page(), draft());
        if (key.key == Key::tab && !draft().laid()) view_.odds.look_at(app, draft().highlighted(), 1.2);
    } else {
        return on_aid_key(app, key) || view_.board.on_key(app, key);
    }
    return true;
}

bool Table::on_aid_key(App& app, const KeyPressed& key) {
    if (key.is('n')) {
        if (!key.repeat) toggle_space_names(app);
        return true;
    }
    if (key.is('k') && has_running_clock()) {
        if (!key.repeat) app.push(pause_screen(game()));
        return true;
    }
    if (key.is('w')) {
        if (!key.repeat) explain_score(app, game().to_move());
        return true;
    }
    if (key.is('e') && !allowed_.disclosure.explains()) {
        app.notify(allowed_.menu ? that_aid_is_off(game()) : say("Answer the question first."));
        return true;
    }
    if (!allowed_.menu && !(key.is('b') && allowed_.disclosure.shows(Aid::bag))) return false;
    if (key.is('f') && game().rules().farmers) {
        toggle_fields(app, game(), allowed_.disclosure.shows(Aid::fields));
        return true;
    }
    const std::optional<Aid> aid = key.is('l')   ? Aid::log
                                   : key.is('b') ? Aid::bag
                                   : key.is('o') ? Aid::odds
                                   : key.is('h') ? std::optional(Aid::hints)
                                                 : std::nullopt;
    if (!aid) return drawer_.on_key(app, key, game(), view_.board);
    if (!allowed_.disclosure.shows(*aid)) {
        app.notify(that_aid_is_off(game()));
    } else if (aid == Aid::odds) {
        if (const auto cell = view_.odds.look_at_next(app, key.shift))
            view_.board.camera().reveal(app, extent_of(*cell));
    } else if (aid == Aid::hints) {
        if (allowed_.moves && !key.repeat) toggle_hint(app);
    } else if (!key.repeat) {
        drawer_.toggle(*aid);
    }
    return true;
}

void Table::on_escape(App& app) {
    const bool had_complaint = std::exchange(input_.complaint, std::nullopt).has_value();
    const bool had_card = view_.board.spotlight() != nullptr || view_.odds.has_card(app.now());
    view_.board.clear();
    view_.odds.look_at(app, std::nullopt);
    if (had_complaint || had_card) return;
    if (draft().laid() && allowed_.moves) return input_.draft.take_back();
    const bool had_news = view_.celebration.dismiss(app);
    if (app.dismiss_notice() || had_news) return;
    if (drawer_.is_open()) return drawer_.close();
    allowed_.menu ? app.push(menu_screen(session_)) : leave(app);
}

void Table::leave(App& app) {
    if (!tell_guests(app, Leaving{})) app.pop();
}

void Table::on_gesture(App& app, const Gesture& gesture) {
    using Kind = Gesture::Kind;
    if (tell_guests(app, gesture)) return;
    const Cell cell = cell_at(view_.board.grid(app.now()), gesture.at);
    if (gesture.kind == Kind::click) {
        const bool had_complaint = std::exchange(input_.complaint, std::nullopt).has_value();
        view_.odds.look_at(app, cell);
        if (allowed_.moves && input_.on_click(app, gesture.at, had_complaint)) return;
    }
    if (gesture.kind == Kind::secondary_click && allowed_.moves) return input_.rotate(app);
    if (gesture.kind != Kind::leave || !app.by_keyboard()) {
        const auto hovered = gesture.kind == Kind::hover ? std::optional(cell) : std::nullopt;
        if (allowed_.moves) input_.hover(app, hovered ? std::optional(gesture.at) : std::nullopt);
        // When a finger lifts, what its tap brought up should stay.
        if (hovered || !input_.complaint) view_.odds.look_at(app, hovered, draft().is_legal(cell) ? 1.2 : 0.4);
    }
    // A card would only be in the way of the provisional tile, and of what is to be picked.
    const bool is_in_play =
        draft().laid() ? draft().laid()->cell == cell : draft().step() != Step::tile && draft().step() != Step::over;
    view_.board.set_explains_on_hover(allowed_.disclosure.explains() && !is_in_play && !input_.complaint &&
                                      !input_.pointed);
    view_.board.on_gesture(app, gesture);
}

void Table::play_draft(App& app) {
    const std::vector<Move> moves = draft().moves();
    if (tell_guests(app, Confirming{moves})) return;
    if (const auto refusal = session_->play(app, moves)) input_.complain(app, *refusal);
}

void Table::undo(App& app) {
    if (draft().laid() && allowed_.moves && game().step() == Step::tile) return input_.draft.take_back();
    if (!allowed_.undo) return;
    if (!session_->can_undo()) {
        if (game().terms().kind == GameKind::match) app.notify(say("In a match, a turn that has ended stands."));
        return;
    }
    const std::size_t before = game().now();
    session_->undo(app);
    if (game().now() < before) app.announce(say("The last turn is undone."));
}

// The hints and the drawer share a column.
void Table::toggle_hint(App& app) {
    drawer_.close();
    tell_guests(app, HintWanted{});
}

}  // namespace bastide::ui
