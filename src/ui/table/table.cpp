// The table follows its game: whoever changes the session or the draft, this notices and shows it.
#include "ui/table/table.hpp"

#include "record/score_sheet.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/aids/preview.hpp"

namespace bastide::ui {
namespace {

constexpr Seconds tile_lands = 0.18;

}  // namespace

ScreenPtr table_screen(std::shared_ptr<Session> session, std::shared_ptr<Coach> coach) {
    return std::make_unique<Table>(std::move(session), std::move(coach));
}

Table::Table(std::shared_ptr<Session> session, std::shared_ptr<Coach> coach)
    : session_(std::move(session)),
      coach_(std::move(coach)),
      adviser_(make_adviser()),
      coaches_{adviser_.get()},
      draft_(game()),
      board_(Tableau(draft_.shown(), game().players())),
      to_move_(game().to_move()) {
    if (coach_) coaches_.push_back(coach_.get());
}

std::optional<Document> Table::document() const {
    if (auto own = coach_ ? coach_->document() : std::nullopt) return own;
    return session_->document();
}

bool Table::takes_moves() const {
    return game().step() != Step::over && !game().player(game().to_move()).computer &&
           std::ranges::all_of(coaches_, &Coach::lets_play);
}

void Table::refresh(App& app) {
    // A coach sees a table that is up to date, and the table then shows what the coach did.
    follow_game(app);
    if (app.is_on_top(*this))
        for (Coach* coach : coaches_) coach->refresh(app, parts());
    follow_game(app);
    const std::size_t told = celebration_.holds_back() ? session_->played_from().value_or(0) : game().now();
    drawer_.refresh(app, *session_, disclosure_, told);
    if (final_scoring_due_ && app.now() >= *final_scoring_due_ && app.is_on_top(*this)) open_final_scoring(app);
}

void Table::follow_game(App& app) {
    const bool is_first = !seen_revision_;
    const bool changed = std::exchange(seen_revision_, session_->revision()) != session_->revision();
    const std::vector<Move> drafted = changed && draft_.laid() ? draft_.moves() : std::vector<Move>();
    if (changed && !is_first) {
        draft_ = Draft(game());
        seen_draft_.reset();
        board_.clear();
    }
    follow_disclosure(app);
    if (std::exchange(language_, app.language()) != app.language()) {  // what is on show was worded in the old one
        seen_draft_.reset();
        board_.clear();
        celebration_ = {};
    }
    const std::optional<Tile> was_laid = seen_laid_;
    follow_draft(app);
    board_.refresh(app, places(app.blank_page()).board);
    if (!changed) return;

    scores_ = game().scores();
    if (const auto due = fairy_point_due(game()))
        scores_[due->payments.front().seat] += due->payments.front().sum.total();
    last_tiles_.clear();
    bool is_first_of_two = false;  // a builder's turn has two last tiles
    for (std::size_t moment = game().now(); moment-- > 0;) {
        const Move move = game().record().moves[moment];
        const Seat by = game().state(moment).turn.owner;
        if (move.kind != MoveKind::place) continue;
        if (!is_first_of_two && std::ranges::count(last_tiles_, by, &LastTile::by) > 0) continue;
        last_tiles_.push_back({move.cell, by});
        is_first_of_two = game().state(moment).turn.is_second_tile;
    }
    celebration_ = {};
    final_scoring_due_.reset();
    if (const auto from = session_->played_from(); from && !is_first) {
        const Board& board = game().state().board;
        const bool is_new_tile = board.tiles().size() > game().state(*from).board.tiles().size() && !draft_.laid();
        if (is_new_tile && was_laid != Tile(board.last())) {
            landing_ = app.animate(tile_lands);
            app.play(Sound::tile, landing_.length);
        }
        celebrate(app, *from);
        const bool was_drafted = std::ranges::equal(drafted, std::span(game().record().moves).subspan(*from));
        announce_moves(app, *from, was_drafted && !game().player(game().state(*from).turn.owner).computer);
    }
    if (game().to_move() != to_move_) {
        moved_before_ = std::exchange(to_move_, game().to_move());
        turn_passing_ = app.animate(0.3);
        app.play(Sound::turn, 0.1);
    }
    if (index(moved_before_) >= game().players().size()) moved_before_ = to_move_;
    keep_play_in_view(app);
}

void Table::follow_disclosure(App& app) {
    const Disclosure allowed =
        is_coached() ? Disclosure::of_lesson(app, coach_->is_asking()) : Disclosure::of_game(app, game());
    if (std::exchange(disclosure_, allowed) != allowed) {
        seen_draft_.reset();
        const bool shows_hints = adviser_->column_width(app.blank_page()) > 0;
        if (shows_hints && !allowed.shows(Aid::hints)) adviser_->toggle_hint(app, parts());
    }
    if (!allowed.explains()) board_.clear();
}

void Table::celebrate(App& app, std::size_t from) {
    celebration_ = Celebration(app, game(), from, board_.tableau());
    if (game().step() != Step::over || is_coached()) return;
    final_scoring_due_ = app.now() + (celebration_.has_cards(app.now())                    ? 3.5
                                      : game().record().moves.back().kind == MoveKind::end ? 0
                                                                                           : 0.8);
    app.wake_at(*final_scoring_due_);
}

void Table::follow_draft(App& app) {
    if (std::exchange(seen_draft_, draft_.revision()) == draft_.revision()) return;
    const bool is_over = draft_.phase() == Draft::Phase::over;
    complaint_.reset();
    board_.show(Tableau(draft_.shown(), game().players(), disclosure_.shows(Aid::fields)));
    forecast_ =
        disclosure_.shows(Aid::forecast) && !is_over ? std::optional(scores_if_ended(draft_.shown())) : std::nullopt;
    preview_ = disclosure_.shows(Aid::preview) ? preview_of(draft_, game().players()) : "";
    odds_ = disclosure_.shows(Aid::odds) && !is_over ? OddsAid(draft_) : OddsAid();

    const std::optional<Tile> before = std::exchange(seen_laid_, draft_.laid());
    if (!draft_.laid() || (before && before->cell == draft_.laid()->cell)) return;
    landing_ = app.animate(tile_lands);
    app.play(Sound::tile, landing_.length);
    celebration_.dismiss_cards();
    while (celebration_.reveal(app)) continue;
    board_.clear();
}

void Table::keep_play_in_view(App& app) {
    Camera& camera = board_.camera();
    const Rect tiles = board_.tableau().bounds();
    const std::vector<Cell>& cells = draft_.cells();
    const Rect needed = cells.empty() ? tiles : tiles.joined(extent_of(cells));
    board_.set_whole(tiles.inset(draft_.phase() == Draft::Phase::over ? -0.2F : -1.F));
    if (!camera.is_players_own()) {
        // With room for the next tiles too, so that it need not move after every turn.
        if (!camera.shows(needed) || game().now() == 0 || !session_->played_from()) camera.follow(app, board_.whole());
        return;
    }
    // The player's zoom is kept, and the view is moved only if it would show nothing to act on.
    const auto is_shown = [&](Cell cell) { return camera.shows(extent_of(cell)); };
    if (draft_.phase() == Draft::Phase::dragon)
        camera.reveal(app, extent_of(cells).joined(extent_of(*draft_.base().dragon)));
    else if (!last_tiles_.empty() && game().player(last_tiles_.front().by).computer && session_->played_from())
        camera.reveal(app, extent_of(last_tiles_.front().cell));
    else if (!cells.empty() && std::ranges::none_of(cells, is_shown))
        camera.reveal(app, extent_of(cells.front()));
}

void Table::open_final_scoring(App& app) {
    final_scoring_due_.reset();
    celebration_ = {};
    app.push(final_scoring_screen(game().state(), game().players(), scores_before_final(game(), game().now()),
                                  [session = session_](App& later) { later.push(result_screen(session)); }));
}

void Table::on_result(App& app, const Input& result) {
    session_->on_result(result);
    for (Coach* coach : coaches_) coach->on_result(app, parts(), result);
}

void Table::on_close(App& app) {
    for (Coach* coach : coaches_) coach->on_close(app);
}

}  // namespace bastide::ui
