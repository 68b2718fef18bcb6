#include "ui/table/turn_input.hpp"

#include "ui/board/grid.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

// Why a tool has no move: the engine's answer for the likeliest thing that the player meant.
std::optional<Refusal> refusal_for(const Figuring& figuring, Tool tool) {
    const State& state = figuring.state();
    if (tool == Tool::recall) return refusal_of(state, Move::recall());
    std::optional<Refusal> nearest;
    for (const Segment& segment : layout_of(figuring.tile()).segments) {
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

}  // namespace

bool TurnInput::on_key(App& app, const KeyPressed& key) {
    if (key.key == Key::tab) {
        next_choice(app, key.shift);
    } else if (key.key == Key::enter || key.key == Key::space) {
        if (!key.repeat) on_enter(app);
    } else if (key.is('r')) {
        rotate(app, key.shift);
    } else if (draft.laid() && key.character >= '1' && key.character <= '9') {
        const std::vector<Tool> tools = tools_for(draft.base(), *draft.design());
        if (const std::size_t at = key.character - '1'; at < tools.size()) use(app, tools[at]);
    } else {
        return false;
    }
    return true;
}

void TurnInput::on_enter(App& app) {
    if (!draft.moves().empty()) return confirm(app);
    if (draft.picking() != nullptr) return next_choice(app, false);
    draft.lay(draft.highlighted().value_or(draft.cells().front()));
    board_->camera().reveal(app, extent_of(draft.laid()->cell));
}

void TurnInput::next_choice(App& app, bool backwards) {
    complaint.reset();
    board_->clear();
    draft.next(backwards);
    if (draft.laid() && draft.moves().back() != Move::pass()) app.play(Sound::figure);
    reveal_choice(app);
}

void TurnInput::reveal_choice(App& app) {
    const State& state = draft.laid() ? draft.figuring()->state() : draft.base();
    if (const auto cell = draft.moves().empty() ? draft.highlighted() : cell_of(target_of(state, draft.moves().back())))
        board_->camera().reveal(app, extent_of(*cell));
}

void TurnInput::hover(std::optional<Cell> cell) {
    draft.highlight(cell);
    if (complaint && draft.highlighted() && !draft.laid() && complaint->about != cell) complaint.reset();
}

bool TurnInput::on_click(App& app, Point at, bool had_complaint) {
    const Cell cell = cell_at(board_->grid(app.now()), at);
    const bool is_on_tile = draft.shown().board.at(cell) != nullptr;
    if (const Picking* picking = draft.picking()) {
        if (!is_on_tile || draft.cells().empty()) return false;
        Move there = picking->offers.front();
        there.cell = cell;
        pick(app, there);
    } else if (is_on_tile) {
        return draft.laid() && click_on_tile(app, at);
    } else if (draft.is_legal(cell)) {
        draft.lay(cell);
    } else {
        // A click far out on the bare table only puts away whatever is showing.
        const Refusal refusal = draft.placing()->refusal_at(cell);
        const bool is_tidying = had_complaint || board_->spotlight() != nullptr || draft.laid();
        if (refusal.objection == Objection::cell_apart && is_tidying) return false;
        board_->clear();
        complain(app, refusal);
    }
    return true;
}

bool TurnInput::click_on_tile(App& app, Point at) {
    const State& state = draft.figuring()->state();
    const auto spot = spot_at(board_->grid(app.now()), state.board, at);
    if (!spot) return true;
    const Move move = draft.figuring()->move_at(*spot);
    const auto refusal = refusal_of(state, move);
    if (!refusal) {
        choose(app, move);
    } else if (refusal->objection == Objection::not_a_portal &&
               state.board.features().is_occupied(state.board.feature_at(*spot))) {
        return false;  // no one would try to put a figure there: it is a question about the feature
    } else {
        board_->clear();
        complain(app, *refusal);
    }
    return true;
}

void TurnInput::rotate(App& app, bool backwards) {
    if (draft.placing() == nullptr) return;
    complaint.reset();
    if (draft.rotate(backwards)) return app.play(Sound::rotate);
    remark(app,
           {say("This is the only way that it fits here."), draft.laid() ? draft.laid()->cell : *draft.highlighted()});
}

void TurnInput::choose(App& app, Move move) {
    draft.propose(move == draft.figuring()->chosen() ? Move::pass() : move);
    app.play(Sound::figure);
}

// This comes again with every wobble of a held pointer, so it must not toggle or nag.
void TurnInput::try_spot(App& app, Spot spot) {
    const Move move = draft.figuring()->move_at(spot);
    const auto refusal = refusal_of(draft.figuring()->state(), move);
    if (!refusal && move != draft.figuring()->chosen()) choose(app, move);
    if (refusal && !(complaint && complaint->refusal && complaint->refusal->move == move)) complain(app, *refusal);
}

void TurnInput::use(App& app, Tool tool) {
    if (draft.use(tool)) {
        app.play(Sound::figure);
        reveal_choice(app);
    } else if (const auto refusal = refusal_for(*draft.figuring(), tool)) {
        complain(app, *refusal);
    } else {
        remark(app, {why_no_move(tool), draft.laid()->cell});
    }
}

void TurnInput::pick(App& app, Move move) {
    draft.highlight(std::nullopt);
    if (const auto refusal = refusal_of(draft.base(), move)) return complain(app, *refusal);
    draft.propose(move);
    confirm(app);
}

void TurnInput::remark(App& app, Complaint said) {
    app.announce(said.text);
    complaint = std::move(said);
}

void TurnInput::complain(App& app, const Refusal& refusal) {
    remark(app, complaint_of(refusal, board_->tableau()));
    app.play(Sound::refusal);
}

}  // namespace bastide::ui
