#include "ui/table/turn_input.hpp"

#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/ring.hpp"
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
    if (tool == Tool::fairy) return say("You have no meeple that the fairy could move to.");
    if (tool == Tool::princess) return say("There is no knight in the princess’s city.");
    return say("You have no meeple that could go through the portal.");
}

}  // namespace

std::vector<Cell> TurnInput::spaces() const {
    std::vector<Cell> starred = draft.cells();
    std::erase_if(starred, [this](Cell cell) { return std::ranges::count(stars, cell) == 0; });
    return starred.empty() ? draft.cells() : starred;
}

bool TurnInput::on_key(App& app, const KeyPressed& key) {
    if (key.key == Key::tab) {
        next_choice(app, key.shift);
    } else if (key.key == Key::enter || key.key == Key::space) {
        if (!key.repeat) on_enter(app);
    } else if (key.is('r')) {
        rotate(app, key.shift);
    } else if (draft.laid() && offers_figures && key.character >= '1' && key.character <= '9') {
        const std::vector<Tool> tools = tools_for(draft.base(), *draft.design());
        if (const std::size_t at = key.character - '1'; at < tools.size()) use(app, tools[at]);
    } else {
        return false;
    }
    return true;
}

void TurnInput::on_enter(App& app) {
    if (draft.laid() && !draft.figuring()->allows(draft.figuring()->chosen())) return next_choice(app, false);
    if (!draft.moves().empty()) return confirm(app);
    if (draft.picking() != nullptr) return next_choice(app, false);
    draft.lay(draft.highlighted().value_or(spaces().front()));
    board_->camera().reveal(app, extent_of(draft.laid()->cell));
}

void TurnInput::next_choice(App& app, bool backwards) {
    complaint.reset();
    board_->clear();
    if (draft.laid() && !offers_figures) draft.take_back();
    if (draft.placing() != nullptr && !draft.laid() && !stars.empty())
        draft.highlight(neighbour_in(spaces(), draft.highlighted(), backwards));
    else
        draft.next(backwards);
    if (draft.laid() && draft.moves().back() != Move::pass()) app.play(Sound::figure);
    reveal_choice(app);
}

void TurnInput::reveal_choice(App& app) {
    const State& state = draft.laid() ? draft.figuring()->state() : draft.base();
    const Target target =
        !draft.moves().empty() ? target_of(state, draft.moves().back()) : Target(*draft.highlighted());
    if (const auto extent = extent_of(state.board, target)) board_->camera().reveal(app, *extent);
}

Target TurnInput::target_at(const App& app, Point at) const {
    const Grid grid = board_->grid(app.now());
    const Board& board = draft.base().board;
    const Target like = draft.picking() != nullptr ? target_of(draft.base(), draft.picking()->offers.front()) : Cell{};
    if (is_any<Cell>(like)) return cell_at(grid, at);
    if (const auto spot = is_any<Spot>(like) ? spot_at(grid, board, at) : std::nullopt) return *spot;
    for (Quarter quarter : all_quarters)
        if (is_any<Quarter>(like) && quarter_rect(grid, board, quarter).contains(at)) return quarter;
    return OffMap{};
}

void TurnInput::hover(const App& app, std::optional<Point> at) {
    carried.reset();
    pointed.reset();
    if (const Figuring* figuring = draft.figuring(); figuring != nullptr && at && offers_figures) {
        const auto spot = spot_at(board_->grid(app.now()), figuring->state().board, *at);
        const Move move = spot ? figuring->move_at(*spot) : Move::pass();
        if (move.through_portal && figuring->allows(move)) pointed = spot;
    }
    draft.highlight(at ? target_at(app, *at) : OffMap{});
    if (complaint && draft.highlighted() && !draft.laid() && complaint->about != draft.highlighted()) complaint.reset();
}

void TurnInput::carry(App& app, Point to, bool drops) {
    if (draft.placing() == nullptr) return;
    const bool is_on_board = board_->camera().area().contains(to);
    hover(app, is_on_board ? std::optional(to) : std::nullopt);
    if (!drops)
        carried = to;
    else if (is_on_board && draft.shown().board.at(cell_at(board_->grid(app.now()), to)) == nullptr)
        on_click(app, to, true);
}

bool TurnInput::click_on_follower(App& app, Spot spot) {
    const std::optional<Move> move = draft.figuring()->move_about(spot);
    if (move) choose(app, *move);
    return move.has_value();
}

// Where nothing is offered, the rules say why the same kind of move can't be made there.
bool TurnInput::click_on_target(App& app, const Target& target) {
    const Board& board = draft.base().board;
    Move move = draft.picking()->offers.front();
    if (const auto* cell = std::get_if<Cell>(&target); cell != nullptr && board.at(*cell) != nullptr) {
        move.cell = *cell;
    } else if (const auto* quarter = std::get_if<Quarter>(&target)) {
        move.quarter = *quarter;
    } else if (const auto* spot = std::get_if<Spot>(&target)) {
        move.cell = spot->cell;
        move.segment = board.segment_of(board.node_at(*spot)).name;
        move.quarter = quarter_for(move.segment.kind).value_or(move.quarter);
    } else {
        return false;
    }
    pick(app, draft.picking()->offer_at(draft.base(), target).value_or(move));
    return true;
}

bool TurnInput::on_click(App& app, Point at, bool had_complaint) {
    if (draft.picking() != nullptr) return click_on_target(app, target_at(app, at));
    if (const auto figure = draft.laid() && offers_figures ? board_->figure_at(app, at) : std::nullopt;
        figure && click_on_follower(app, *figure))
        return true;
    const Cell cell = cell_at(board_->grid(app.now()), at);
    if (draft.shown().board.at(cell) != nullptr) return draft.laid() && offers_figures && click_on_tile(app, at);
    if (draft.is_legal(cell)) {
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
    draft.highlight(OffMap{});
    if (const auto refusal = refusal_of(draft.base(), move)) return complain(app, *refusal);
    draft.propose(move);
    confirm(app);
}

void TurnInput::confirm(App& app) {
    const auto refusal =
        draft.laid() ? refusal_of(draft.figuring()->state(), draft.figuring()->chosen()) : std::nullopt;
    refusal ? complain(app, *refusal) : play_(app);
}

void TurnInput::remark(App& app, Complaint said) {
    app.announce(said.text);
    complaint = std::move(said);
}

void TurnInput::complain(App& app, const Refusal& refusal) {
    Complaint said = complaint_of(refusal, board_->tableau());
    if (refusal.move.kind == MoveKind::send || refusal.move.kind == MoveKind::count)
        said.about = said.refusal->cell =
            cell_at({.tile_size = 1}, extent_of(draft.base().board, refusal.move.quarter)->centre());
    remark(app, std::move(said));
    app.play(Sound::refusal);
}

}  // namespace bastide::ui
