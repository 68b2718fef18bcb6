#include "ui/puzzles/examiner.hpp"

#include "ai/puzzles/puzzle.hpp"
#include "rules/odds.hpp"
#include "rules/survey.hpp"
#include "ui/board/grid.hpp"
#include "ui/table/table.hpp"

namespace bastide::ui {
namespace {

// Nobody but the examiner moves for the others, no clock runs, and there is no box to draw from.
Game as_plain_game(const Game& game) {
    Game plain = game.branch_at(game.now());
    if (Record dealt = plain.record(); std::exchange(dealt.terms.kind, GameKind::friendly) == GameKind::beside_the_box)
        plain = *Game::open(std::move(dealt));
    for (std::size_t number = 0; number < plain.players().size(); ++number) {
        Player player = plain.player(seat(number));
        if (std::exchange(player.computer, std::nullopt)) plain.set_player(seat(number), player);
    }
    return plain;
}

Rect with_border(Rect extent) { return extent.inset(-0.1F); }

Rect frame_for(const Game& game) {
    std::vector<Cell> cells = Draft(game).cells();
    for (const Tile& tile : game.state().board.tiles()) cells.push_back(tile.cell);
    return with_border(extent_of(cells));
}

// None unless the choice ends the game.
std::optional<int> final_margin(const State& state, const ai::Choice& choice) {
    State end = state;
    ai::play(end, choice);
    return end.turn.step == Step::over ? std::optional(ai::margin_with(end, end.scores, state.turn.to_move))
                                       : std::nullopt;
}

void act_or_close(App& app, const Action& action) { action ? action(app) : app.pop(); }

}  // namespace

ScreenPtr problem_screen(Problem problem) {
    problem.game = as_plain_game(problem.game);
    auto session = std::make_shared<Session>(problem.game, std::nullopt, Session::Keeping::unsaved);
    return std::make_unique<Table>(std::move(session), Guests{std::make_shared<Examiner>(std::move(problem))});
}

Examiner::Examiner(Problem problem)
    : problem_(std::move(problem)),
      document_{problem_.heading, write_game(problem_.game)},
      frame_(frame_for(problem_.game)) {
    if (!problem_.idea) problem_.idea = ai::idea_of(start(), solution(), problem_.played);
    if (!problem_.go_on) problem_.go_on = [](App& app) { app.pop(); };
    reasons_ = problem_.idea ? problem_.idea->grounds : ai::grounds_for(start(), solution());
    if (problem_.is_exact) best_margin_ = final_margin(start(), solution());
}

void Examiner::limit(const App& app, Allowed& allowed) const {
    // After a try the bag's list would leave out a tile in hand that nobody is shown.
    allowed.disclosure = Disclosure::of_problem(app, stage_ == Stage::asking, shows_fields_);
    allowed.moves = stage_ == Stage::asking;
    allowed.undo = allowed.menu = false;
}

void Examiner::describe(Aside& aside) const {
    aside = {has_column(), &document_, stars_, aside.advice, frame_, lights_};
}

bool Examiner::on(App& app, TableParts table, const TableEvent& event) {
    if (const auto* key = std::get_if<KeyPressed>(&event)) return on_key(app, table, *key);
    if (const auto* confirming = std::get_if<Confirming>(&event))
        judge(app, table, {confirming->moves.front(), confirming->moves.back()});
    if (const auto* result = std::get_if<Input>(&event))
        if (const auto* weighed = request_.take<TryWeighed>(*result)) take_weight(app, table, *weighed);
    if (is_any<Settled>(event)) refresh(app, table);
    // What was right about the last try need not be found again.
    if (is_any<GameChanged>(event) && stage_ == Stage::asking && answer_ &&
        answer_->nearness != ai::TryAnswer::Nearness::elsewhere)
        table.draft.propose(turn_.move);
    if (is_any<TableClosed>(event)) request_.stop(app);
    if (is_any<Leaving>(event)) act_or_close(app, problem_.leave);
    return is_any<Confirming, Leaving>(event);
}

void Examiner::refresh(App& app, TableParts table) {
    if (!reply_due_ || app.now() < *reply_due_) return;
    reply_due_.reset();
    table.session.play(app, answer_->threat->reply.moves());
    light_up(table.session.game(), answer_->threat->spot);
    count_gaps(table.session.game().state(), answer_->threat->spot, true);
}

bool Examiner::on_key(App& app, TableParts table, const KeyPressed& key) {
    const bool pages = key.key == Key::page_down && app.presenting();
    if (pages && table.board.on_key(app, key)) return true;
    Action action;
    if ((key.is('h') || pages) && offers_hint())
        action = [&](App&) { give_hint(app, table); };
    else if ((key.is('s') || pages) && !is_over())
        action = [&](App&) { show_solution(app, table); };
    else if (pages)
        action = problem_.go_on;
    else if ((key.key == Key::backspace || (key.control && key.character == 'z')) && stage_ == Stage::refuted)
        action = [&](App&) { try_again(app, table); };
    else if (key.is('k') && offers_skip())
        action = problem_.skip;
    else if (key.is('f') && start().rules.farmers && !app.presenting())
        action = [&](App&) { shows_fields_ = !shows_fields_; };
    if (action && !key.repeat) action(app);
    return action != nullptr;
}

void Examiner::judge(App& app, TableParts table, const ai::Choice& tried) {
    turn_ = tried;
    verdict_ = Verdict::none;
    scroll_ = 0;
    if (ai::is_among(start(), tried, problem_.solutions)) return accept(app, table);
    answer_ = ai::answer_to(start(), tried, problem_.solutions, reasons_);
    if (answer_->margin && answer_->margin->tried >= answer_->margin->best) return accept(app, table);
    if (problem_.played && ai::is_among(start(), tried, std::span(&*problem_.played, 1))) {
        verdict_ = Verdict::as_played;
    } else if (problem_.played && answer_->margin) {
        if (const std::optional<int> played = final_margin(start(), *problem_.played))
            verdict_ = answer_->margin->tried > *played ? Verdict::better_than_played : Verdict::no_better;
    } else if (problem_.played) {
        stage_ = Stage::weighing;
        // Always with the same dice, so that one try gets one answer.
        const Situation situation{std::make_shared<const State>(start()), tried.move.tile};
        return app.ask(
            WeighTry{request_.renew(app), situation, solution().moves(), tried.moves(), problem_.played->moves()});
    }
    refute(app, table);
}

void Examiner::take_weight(App& app, TableParts table, const TryWeighed& weighed) {
    verdict_ = weighed.tried_cost <= std::clamp(weighed.played_cost / 5, 1.F, 2.5F) ? Verdict::as_good
               : weighed.tried_cost <= weighed.played_cost - 1                      ? Verdict::better_than_played
                                                                                    : Verdict::no_better;
    verdict_ == Verdict::as_good ? accept(app, table) : refute(app, table);
}

void Examiner::play_turn(App& app, TableParts table) {
    stars_.clear();
    lights_.clear();
    gaps_.clear();
    scroll_ = 0;
    table.session.play(app, turn_.moves());
    after_turn_ = table.session.game();
}

void Examiner::refute(App& app, TableParts table) {
    constexpr Seconds to_see_the_try = 0.9;
    constexpr Seconds to_see_its_points = 2;
    stage_ = Stage::refuted;
    grade(app, Grade::missed);
    app.play(Sound::refusal);
    play_turn(app, table);
    if (!answer_->threat) return;
    frame_ = frame_.joined(with_border(extent_of(answer_->threat->reply.move.cell)));
    reply_due_ = app.now() + (after_turn_->scores() == start().scores ? to_see_the_try : to_see_its_points);
    app.wake_at(*reply_due_);
}

void Examiner::accept(App& app, TableParts table) {
    if (grade_ == Grade::missed && problem_.found_later) problem_.found_later(app);
    grade(app, help_ == Help::none ? Grade::right : Grade::helped);
    app.play(Sound::success);
    cheer_ = app.animate(0.9);
    finish(app, table, Stage::solved);
}

void Examiner::show_solution(App& app, TableParts table) {
    request_.stop(app);
    reply_due_.reset();
    grade(app, Grade::missed);
    turn_ = solution();
    verdict_ = Verdict::none;
    table.session.replace(app, problem_.game);
    finish(app, table, Stage::shown);
    table.board.camera().reveal(app, extent_of(turn_.move.cell));
}

// Another good move may be good for another reason.
void Examiner::finish(App& app, TableParts table, Stage stage) {
    stage_ = stage;
    idea_ = ai::is_among(start(), turn_, std::span(&solution(), 1)) ? problem_.idea
                                                                    : ai::idea_of(start(), turn_, problem_.played);
    grounds_ = idea_ ? idea_->grounds : ai::grounds_for(start(), turn_);
    play_turn(app, table);
    const State with_tile = ai::before_scoring(start(), {turn_.move});
    const std::optional<Spot> spot = idea_ && idea_->feature ? idea_->feature : spot_of(with_tile, *turn_.then);
    light_up(*after_turn_, spot);
    constexpr Set about_tiles_left{ai::Theme::counting, ai::Theme::blocking, ai::Theme::trapping};
    if (spot && idea_ && about_tiles_left.has(idea_->theme)) count_gaps(after_turn_->state(), *spot, false);
}

void Examiner::grade(App& app, Grade grade) {
    if (grade_) return;
    grade_ = grade;
    if (grade == Grade::missed && problem_.lives) --problem_.lives->left;
    if (problem_.marked) problem_.marked(app, grade);
}

void Examiner::give_hint(App& app, TableParts table) {
    help_ = problem_.idea ? static_cast<Help>(index(help_) + 1) : Help::space;
    scroll_ = std::numeric_limits<float>::max();
    light_hint();
    table.board.clear();
    if (!stars_.empty())
        table.board.camera().reveal(app, extent_of(stars_.front()));
    else if (!lights_.empty() && lights_.front().extent)
        table.board.camera().reveal(app, *lights_.front().extent);
}

void Examiner::light_hint() {
    light_up(problem_.game, help_ >= Help::feature && problem_.idea ? problem_.idea->feature : std::nullopt);
    if (help_ == Help::space) stars_ = {solution().move.cell};
}

void Examiner::try_again(App& app, TableParts table) {
    stage_ = Stage::asking;
    reply_due_.reset();
    scroll_ = 0;
    table.session.replace(app, problem_.game);
    light_hint();
}

void Examiner::light_up(const Game& game, std::optional<Spot> spot) {
    lights_.clear();
    gaps_.clear();
    if (!spot) return;
    const State& state = game.state();
    const Feature feature = survey(state, state.board.feature_at(*spot));
    Spotlight& light = lights_.emplace_back(spotlight_on(Tableau(state, game.players()), *spot));
    // Only a field's finished cities are worth numbering, and a cross would read as a wrong try.
    std::erase_if(light.numbers, [&](const Spotlight::Number& number) {
        return feature.kind != SegmentKind::field || number.value == 0;
    });
}

void Examiner::count_gaps(const State& state, Spot spot, bool only_holes) {
    if (state.turn.step == Step::over) return;
    const std::vector<Cell> needed = survey(state, state.board.feature_at(spot)).empty_cells;
    for (Cell cell : open_cells(state.board)) {
        if (std::ranges::count(needed, cell) == 0) continue;
        const int fitting = odds_for(state, cell).copies;
        if (fitting == 0 ? !is_hole(state, cell) : only_holes) continue;
        gaps_.push_back({cell, fitting});
        frame_ = frame_.joined(with_border(extent_of(cell)));
    }
}

}  // namespace bastide::ui
