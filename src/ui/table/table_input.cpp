// What the pointer and the keyboard do at the table.
#include "rules/turn.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/table.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Why a tool has no move: the engine's answer for the likeliest thing that the player meant.
std::optional<Refusal> refusal_for(const Draft& draft, Tool tool) {
    const State& state = draft.with_tile();
    if (tool == Tool::recall) return refusal_of(state, Move::recall());
    std::optional<Refusal> nearest;
    for (const Segment& segment : layout_of(*draft.laid()).segments) {
        if (tool > Tool::pig) break;
        const auto refusal = refusal_of(state, Move::put(static_cast<FigureKind>(tool), segment.name));
        if (refusal && (!nearest || refusal->objection > nearest->objection)) nearest = refusal;
    }
    return nearest;
}

std::string why_no_move(Tool tool) {
    if (tool == Tool::fairy) return say("You have no follower that the fairy could move to.");
    if (tool == Tool::princess) return say("There is no knight in the princess’s city.");
    return say("You have no follower that could go through the portal.");
}

std::string that_aid_is_off() { return say("That aid is off. The menu’s settings turn it on."); }

}  // namespace

bool Table::on_key(App& app, const KeyPressed& key) {
    if (key.key == Key::page_down && celebration_.reveal(app)) return true;
    for (Coach* coach : coaches_)
        if (coach->on_key(app, parts(), key)) return true;
    if (key.key == Key::escape) {
        on_escape(app);
    } else if (key.control && (key.character == 'z' || key.character == 'y')) {
        if (key.character == 'z' && !key.shift)
            undo(app);
        else if (!is_coached())
            session_->redo(app);
    } else if (key.is('t') && app.in_browser()) {
        announce_table(app);
    } else if (key.key == Key::enter && final_scoring_due_) {
        open_final_scoring(app);
    } else {
        return on_aid_key(app, key) || (takes_moves() && on_move_key(app, key)) || board_.on_key(app, key);
    }
    return true;
}

bool Table::on_move_key(App& app, const KeyPressed& key) {
    if (key.key == Key::tab) {
        next_choice(app, key.shift);
    } else if (key.key == Key::enter || key.key == Key::space) {
        if (!key.repeat) on_enter(app);
    } else if (key.is('r')) {
        rotate(app, key.shift);
    } else if (draft_.laid() && key.character >= '1' && key.character <= '9') {
        std::vector<Tool> tools = tray_tools(draft_);
        if (tools.empty()) tools = {Tool::meeple};
        if (const std::size_t at = key.character - '1'; at < tools.size()) use(app, tools[at]);
    } else {
        return false;
    }
    return true;
}

bool Table::on_aid_key(App& app, const KeyPressed& key) {
    if (key.is('e') && !disclosure_.explains()) {
        app.notify(is_coached() ? say("Answer the question first.") : that_aid_is_off());
        return true;
    }
    if (is_coached()) return false;
    if (key.is('f') && game().rules().farmers) {
        toggle_fields(app);
        return true;
    }
    const std::optional<Aid> aid = key.is('l')   ? Aid::log
                                   : key.is('b') ? Aid::bag
                                   : key.is('o') ? Aid::odds
                                   : key.is('h') ? std::optional(Aid::hints)
                                                 : std::nullopt;
    if (!aid) return drawer_.on_key(app, key, game(), board_);
    if (!disclosure_.shows(*aid)) {
        app.notify(that_aid_is_off());
    } else if (aid == Aid::odds) {
        if (const auto cell = odds_.look_at_next(app, key.shift)) board_.camera().reveal(app, extent_of(*cell));
    } else if (aid == Aid::hints) {
        if (takes_moves() && !key.repeat) toggle_hint(app);
    } else if (!key.repeat) {
        drawer_.toggle(*aid);
    }
    return true;
}

void Table::toggle_fields(App& app) {
    if (is_as_at_the_table(app, game().players())) return app.notify(that_aid_is_off());
    if (app.presenting()) return app.notify(say("Fields are not marked in presentation mode."));
    const bool were_marked = disclosure_.shows(Aid::fields);
    app.set(switch_for(Aid::fields, company_of(game().players())), !were_marked);
    app.notify(were_marked ? say("Fields are no longer marked.")
                           : say("Each field with a farmer is marked by its leaders."));
}

void Table::on_escape(App& app) {
    complaint_.reset();
    if (draft_.laid() && takes_moves()) return draft_.take_back();
    const bool was_selecting = board_.selected_spot().has_value();
    board_.clear();
    if (was_selecting) return;
    if (is_coached())
        app.pop();
    else
        app.push(menu_screen(session_));
}

void Table::on_enter(App& app) {
    if (draft_.phase() == Draft::Phase::cell) {
        const Cell cell = draft_.highlighted().value_or(draft_.cells().front());
        board_.camera().reveal(app, extent_of(cell));
        lay(app, cell);
    } else if (draft_.moves().empty()) {
        next_choice(app, false);
    } else {
        confirm(app);
    }
}

void Table::next_choice(App& app, bool backwards) {
    complaint_.reset();
    board_.clear();
    draft_.next(backwards);
    if (draft_.laid()) {
        if (draft_.chosen().kind == MoveKind::pass) return;
        app.play(Sound::figure);
        board_.camera().reveal(app, extent_of(draft_.spot_of(draft_.chosen()).cell));
    } else if (draft_.highlighted()) {
        odds_.look_at(app, draft_.highlighted(), 1.2);
        board_.camera().reveal(app, extent_of(*draft_.highlighted()));
    }
}

void Table::on_gesture(App& app, const Gesture& gesture) {
    for (Coach* coach : coaches_)
        if (coach->on_gesture(app, parts(), gesture)) return;
    if (gesture.kind == Gesture::Kind::click && on_click(app, gesture.at)) return;
    if (gesture.kind == Gesture::Kind::secondary_click && takes_moves()) return rotate(app, false);
    if (gesture.kind != Gesture::Kind::leave || !app.by_keyboard())
        hover(app, gesture.kind == Gesture::Kind::hover ? std::optional(gesture.at) : std::nullopt);

    // A card would only be in the way of the provisional tile, and of the dragon's steps.
    const Cell cell = cell_at(board_.grid(app.now()), gesture.at);
    const bool is_in_play = (draft_.laid() && draft_.laid()->cell == cell) || draft_.phase() == Draft::Phase::dragon;
    board_.set_explains_on_hover(disclosure_.explains() && !is_in_play && !complaint_);
    board_.on_gesture(app, gesture);
}

void Table::hover(App& app, std::optional<Point> at) {
    const auto cell = at ? std::optional(cell_at(board_.grid(app.now()), *at)) : std::nullopt;
    const bool is_forced = draft_.phase() == Draft::Phase::dragon && draft_.cells().size() == 1;
    if (takes_moves() && !is_forced) draft_.highlight(cell);
    if (complaint_ && draft_.highlighted() && !draft_.laid() && complaint_->about != cell) complaint_.reset();
    if (!cell && complaint_) return;  // a finger has lifted, and what its tap brought up should stay
    odds_.look_at(app, cell, cell && draft_.is_legal(*cell) ? 1.2 : 0.4);
}

bool Table::on_click(App& app, Point at) {
    const bool had_complaint = std::exchange(complaint_, std::nullopt).has_value();
    const Cell cell = cell_at(board_.grid(app.now()), at);
    odds_.look_at(app, cell);
    if (!takes_moves() || draft_.phase() == Draft::Phase::unplaceable) return false;
    const Board& board = draft_.with_tile().board;
    if (draft_.phase() == Draft::Phase::dragon) {
        if (board.at(cell) == nullptr) return false;
        draft_.highlight(cell);
        if (draft_.is_legal(cell))
            confirm(app);
        else
            complain(app, draft_.refusal_at(cell));
        return true;
    }
    if (board.at(cell) != nullptr) return draft_.laid() && click_on_figure_step(app, at);
    if (draft_.is_legal(cell)) {
        lay(app, cell);
        return true;
    }
    // A click far out on the bare table only puts away whatever is showing.
    const Refusal refusal = draft_.refusal_at(cell);
    const bool is_tidying = had_complaint || board_.spotlight() != nullptr || draft_.laid();
    if (refusal.objection == Objection::cell_apart && is_tidying) return false;
    board_.clear();
    complain(app, refusal);
    return true;
}

bool Table::click_on_figure_step(App& app, Point at) {
    const auto spot = spot_at(board_.grid(app.now()), draft_.with_tile().board, at);
    if (!spot) return true;
    const Move move = draft_.move_at(*spot);
    const auto refusal = refusal_of(draft_.with_tile(), move);
    if (!refusal) {
        choose(app, move);
    } else if (refusal->objection == Objection::not_a_portal &&
               draft_.with_tile().board.features().is_occupied(draft_.with_tile().board.feature_at(*spot))) {
        return false;  // no one would try to put a figure there: it is a question about the feature
    } else {
        board_.clear();
        complain(app, *refusal);
    }
    return true;
}

void Table::lay(App& app, Cell cell) {
    draft_.lay(cell);
    odds_.look_at(app, std::nullopt);
}

void Table::rotate(App& app, bool backwards) {
    if (draft_.phase() != Draft::Phase::cell && draft_.phase() != Draft::Phase::figure) return;
    complaint_.reset();
    if (draft_.rotate(backwards)) return app.play(Sound::rotate);
    remark(app, {say("This is the only way that it fits here."),
                 draft_.laid() ? draft_.laid()->cell : *draft_.highlighted()});
}

void Table::choose(App& app, Move move) {
    draft_.choose(move == draft_.chosen() ? Move::pass() : move);
    app.play(Sound::figure);
}

void Table::use(App& app, Tool tool) {
    const std::size_t before = draft_.revision();
    draft_.use(tool);
    if (draft_.revision() != before) {
        app.play(Sound::figure);
        if (draft_.chosen().kind != MoveKind::pass)
            board_.camera().reveal(app, extent_of(draft_.spot_of(draft_.chosen()).cell));
    } else if (const auto refusal = refusal_for(draft_, tool)) {
        complain(app, *refusal);
    } else {
        remark(app, {why_no_move(tool), draft_.laid()->cell});
    }
}

void Table::confirm(App& app) {
    const std::vector<Move> moves = draft_.moves();
    for (Coach* coach : coaches_)
        if (!coach->accepts(app, parts(), moves)) return;
    if (const auto refusal = session_->play(app, moves)) complain(app, *refusal);
}

void Table::undo(App& app) {
    if (draft_.laid() && takes_moves() && game().step() == Step::tile) return draft_.take_back();
    if (is_coached() || !session_->can_undo()) return;
    session_->undo(app);
    app.announce(say("The last turn is undone."));
}

// The hints and the drawer share a column.
void Table::toggle_hint(App& app) {
    drawer_.close();
    adviser_->toggle_hint(app, parts());
}

void Table::remark(App& app, Complaint complaint) {
    app.announce(complaint.text);
    complaint_ = std::move(complaint);
}

void Table::complain(App& app, const Refusal& refusal) {
    remark(app, complaint_of(refusal, board_.tableau()));
    celebration_.dismiss_cards();
    app.play(Sound::refusal);
}

TrayActions Table::tray_actions() {
    const auto try_spot = [this](App& app, Spot spot) {
        // This comes again with every wobble of a held pointer, so it must not toggle or nag.
        const Move move = draft_.move_at(spot);
        const auto refusal = refusal_of(draft_.with_tile(), move);
        if (!refusal && move != draft_.chosen()) choose(app, move);
        if (refusal && !(complaint_ && complaint_->refusal && complaint_->refusal->move == move))
            complain(app, *refusal);
    };
    return {[this](App& app, Move move) { choose(app, move); },
            try_spot,
            [this](App& app, Tool tool) { use(app, tool); },
            [this](App& app) { rotate(app, false); },
            [this](App&) { draft_.take_back(); },
            [this](App& app) { confirm(app); }};
}

}  // namespace bastide::ui
