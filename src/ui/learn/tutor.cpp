#include "ui/learn/tutor.hpp"

#include "record/score_sheet.hpp"
#include "rules/survey.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/learn/lesson_deck.hpp"
#include "ui/learn/offered_figures.hpp"
#include "ui/learn/sparring.hpp"
#include "ui/learn/task_answers.hpp"
#include "ui/learn/tile_list.hpp"
#include "ui/progress/learner.hpp"
#include "ui/slides/answer_keys.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

using StepKind = LessonStep::Kind;

constexpr Seconds rival_thinks = 0.9;
constexpr int few_tiles_left = 12;  // from here on, their number may bear on a move

// With room for the longest reply, so that the board lies still. Should it be too few, the words scroll.
int upright_lines_of(const LessonStep& task) {
    const auto lines = [](const std::string& text) { return static_cast<int>(text.size() / 72) + 1; };
    int longest_reply = 2;
    for (const LessonStep::Reply& reply : task.replies) longest_reply = std::max(longest_reply, lines(reply.text));
    return std::max(lines(task.text) + longest_reply, lines(task.done));
}

ScreenPtr tutored_table(Lesson lesson, std::optional<std::size_t> place, LessonRun run = {}) {
    run.first_step = std::min(run.first_step, lesson.steps.size() - 1);
    auto session = std::make_shared<Session>(lesson.tables[lesson.steps[run.first_step].table].up_to(0), std::nullopt,
                                             Session::Keeping::unsaved);
    return table_screen(std::move(session), std::make_shared<Tutor>(std::move(lesson), place, std::move(run)));
}

std::string result_for(const Game& game, Seat learner) {
    if (game.rules().solo)
        return say_count("The result is the lowest total: {count} point.",
                         "The result is the lowest total: {count} points.", solo_result(game.scores()));
    const Set<Seat> winners = score_sheet(game).winners;
    const int points = game.scores()[learner];
    if (!winners.has(learner))
        return say_count("You finish with {count} point, and lose this one.",
                         "You finish with {count} points, and lose this one.", points);
    return winners.size() > 1 ? say_count("A tie, at {count} point!", "A tie, at {count} points!", points)
                              : say_count("You win with {count} point!", "You win with {count} points!", points);
}

}  // namespace

ScreenPtr lesson_screen(std::size_t place_in_course) {
    return tutored_table(course().at(place_in_course).lesson(), place_in_course);
}

ScreenPtr lesson_screen(Lesson lesson, LessonRun run) {
    return tutored_table(std::move(lesson), std::nullopt, std::move(run));
}

Tutor::Tutor(Lesson lesson, std::optional<std::size_t> place_in_course, LessonRun run)
    : lesson_(std::move(lesson)),
      document_{lesson_.title, run.on_attempt ? "" : lesson_.text, std::nullopt, true},
      place_(place_in_course),
      run_(std::move(run)),
      at_(run_.first_step),
      is_about_tiles_alone_(!offers_figures(lesson_)) {}

bool Tutor::chooses_among_stars() const {
    if (!is(StepKind::task) || step().marks.size() < 2) return false;
    return std::ranges::any_of(lesson_.solution(step()), [this](Move move) {
        return move.kind == MoveKind::place && std::ranges::count(step().marks, move.cell) > 0;
    });
}

// A row of noughts beside "How many points?" would look like the answer.
Staging Tutor::staging() const {
    if (is(StepKind::game)) return {};
    const State& state = lesson_.tables[step().table].state(step().waits);
    const bool is_task = is(StepKind::task);
    const bool has_list = step().lists_bag || step().listed_space;
    Staging staged{.tiles_left = has_list || state.bag.size() <= few_tiles_left,
                   .among_stars = chooses_among_stars(),
                   .figures_stay = stage_ >= Stage::solved && !is(StepKind::say)};
    if (is_task && !has_list) staged.lines_of_words = upright_lines_of(step());
    if (is_task && !is_about_tiles_alone_) return staged;
    staged.scores = step().keeps_table;
    for (std::size_t player = 0; player < state.players; ++player)
        staged.scores = staged.scores || state.scores[player] != 0 || state.meeples_in_hand(seat(player)) == 0;
    staged.hand = is_task || tile_asked_about(lesson_, step());
    staged.hand_under_words = is_task && !staged.scores && !has_list;
    return staged;
}

// Unless it chooses among stars, a task has room all round, so that the view does not point to its solution.
Rect Tutor::frame() const {
    const bool is_task = is(StepKind::task);
    const bool is_open = is_task && !chooses_among_stars();
    const std::size_t moment = stage_ >= Stage::solved && !is_task ? step().ends : step().waits;
    std::vector<Cell> cells;
    for (const Tile& tile : lesson_.tables[step().table].state(moment).board.tiles()) cells.push_back(tile.cell);
    if (cells.empty()) cells.emplace_back();
    Rect extent = extent_of(cells).inset(is_open || step().keeps_table ? -1 : 0);
    for (Cell cell : step().marks) extent = extent.joined(extent_of(cell));
    for (Cell cell : stars()) extent = extent.joined(extent_of(cell));
    return extent.inset(is_open ? 0 : -0.15F);
}

void Tutor::describe(Aside& aside) const {
    aside = {true, &document_, stars(), aside.advice};
    if (!is_staged()) return;
    aside.staging = staging();
    if (!is(StepKind::game)) aside.frame = frame();
}

bool Tutor::has_sequel() const {
    return place_ && course()[*place_].number < lessons_of(course()[*place_].track).size();
}

bool Tutor::lets_play() const {
    return stage_ == Stage::waiting && !move_due_ && (is(StepKind::task) || is(StepKind::game));
}

// A pupil's click on one step's table must not give the next step's answer away.
bool Tutor::withholds() const {
    if (!is_assigned() || is(StepKind::game)) return is(StepKind::ask) && stage_ < Stage::solved;
    return is(StepKind::say) ? !step().shown : stage_ < Stage::solved;
}

void Tutor::limit(const App& app, Allowed& allowed) const {
    allowed.disclosure = Disclosure::of_lesson(app, withholds());
    allowed.moves = allowed.moves && lets_play();
    allowed.undo = allowed.menu = false;
    allowed.presenting = allowed.presenting && !is_assigned();
    allowed.seams = true;
    allowed.figures = !is_staged() || !is_about_tiles_alone_;
    allowed.spaces = !is_staged() || !is(StepKind::task) || step().marks.size() < 2;  // they could tell the stars apart
    allowed.hand = is(StepKind::game) || (stage_ == Stage::waiting && tile_asked_about(lesson_, step()));
}

bool Tutor::on(App& app, TableParts table, const TableEvent& event) {
    if (const auto* key = std::get_if<KeyPressed>(&event)) return on_key(app, table, *key);
    if (const auto* confirming = std::get_if<Confirming>(&event)) return !accepts(app, table, confirming->moves);
    if (is_any<Leaving>(event) && run_.on_leave) {
        run_.on_leave(app);
        return true;
    }
    if (is_any<Settled>(event)) refresh(app, table);
    return false;
}

void Tutor::go_to(std::size_t number) {
    const LessonStep& next = lesson_.steps[number];
    replaces_their_move_ =
        std::exchange(found_another_move_, false) && number > at_ && next.table == step().table && !next.keeps_table;
    at_ = number;
    stage_ = Stage::arriving;
    move_due_.reset();
    advised_at_.reset();
    warned_at_.reset();
    tip_.clear();
    reply_.clear();
    ruled_out_.clear();
    picked_.reset();
    is_reviewed_ = has_tried_ = false;
    scroll_ = 0;
}

void Tutor::refresh(App& app, TableParts table) {
    if (app.presenting()) {
        open_show(app);
    } else if (stage_ == Stage::arriving) {
        arrive(app, table);
    } else if (stage_ == Stage::opening && app.now() >= *move_due_) {
        play_opening_turn(app, table);
    } else if (stage_ == Stage::solved) {
        finish_step(app, table);
    } else if (stage_ == Stage::waiting && is(StepKind::game)) {
        follow_free_game(app, table);
    }
}

// The learner may have found another right move, so each step lays the table out as the lesson has it.
void Tutor::arrive(App& app, TableParts table) {
    if (run_.on_step) run_.on_step(app, at_);
    if (step().keeps_table) return begin_waiting(app);
    Game game = lesson_.tables[step().table].up_to(step().begins);
    const bool is_new_table = game.record().position != table.session.game().record().position;
    table.session.replace(app, std::move(game));
    if (is_staged() && !is(StepKind::game))
        table.board.camera().fit(app, frame(), Staging::most_tile_size);
    else if (is_new_table)
        table.board.camera().fit(app, table.board.whole());
    if (lesson_.opening(step()).empty()) return begin_waiting(app);
    stage_ = Stage::opening;
    pause(app);
}

// One tile at a time, so that the learner can follow.
void Tutor::play_opening_turn(App& app, TableParts table) {
    const std::span<const Move> rest = lesson_.moves(step(), table.session.game().now(), step().waits);
    const auto next_tile = std::ranges::find(rest.subspan(1), MoveKind::place, &Move::kind);
    table.session.play(app, std::span(rest.begin(), next_tile));
    if (next_tile != rest.end()) return pause(app);
    begin_waiting(app);
    if (step().walks_final_scoring) walk_final_scoring(app, table.session.game());
}

void Tutor::pause(App& app) {
    move_due_ = app.now() + rival_thinks;
    app.wake_at(*move_due_);
}

void Tutor::begin_waiting(App& app) {
    move_due_.reset();
    stage_ = is(StepKind::say) ? Stage::solved : Stage::waiting;
    app.wake_at(app.now());  // the table clears its spotlight as it follows a change, so ours must come after
}

void Tutor::follow_free_game(App& app, TableParts table) {
    const Game& game = table.session.game();
    const Seat learner = game.state(step().waits).turn.to_move;
    if (move_due_ && app.now() >= *move_due_) {
        move_due_.reset();
        table.session.play(app, sensible_decision(game));
    }
    if (std::exchange(advised_at_, game.now()) == game.now()) return;
    reply_.clear();
    if (game.step() == Step::over) {
        tip_ = result_for(game, learner);
        finish_step(app, table);
        walk_final_scoring(app, game);
    } else if (game.to_move() == learner || game.rules().solo) {
        tip_ = tip_for(game);
    } else {
        tip_ = say("Now {name} plays.", {{"name", name_of(game.player(game.to_move()))}});
        pause(app);
    }
}

void Tutor::walk_final_scoring(App& app, const Game& game) {
    app.push(final_scoring_screen(game.state(), game.players(), scores_before_final(game, game.now()), {}));
}

void Tutor::finish_step(App& app, TableParts table) {
    stage_ = Stage::done;
    if (is_staged() && step().listed_space) table.board.camera().follow(app, frame(), Staging::most_tile_size);
    reply_.clear();
    scroll_ = 0;
    if (!is(StepKind::say)) app.play(Sound::success);
    // Another right move may have left the spot bare, or put another tile there.
    const Board& planned = lesson_.tables[step().table].state(step().ends).board;
    if (const auto spot = step().shown) {
        const Board::LaidTile* there = table.session.game().state().board.at(spot->cell);
        if (there != nullptr && there->design == planned.at(spot->cell)->design) {
            table.board.select(*spot);
            if (table.board.selected_spot() == spot) {
                Spotlight card = spotlight_on(table.board.tableau(), *spot);
                if (keep_final_sum(card.explanation, lesson_, step())) table.board.select(std::move(card));
            }
        }
    }
    if (is_last() && place_) note_lesson_done(app, course()[*place_].name);
}

void Tutor::reply(App& app, std::string text) {
    app.announce(text);
    reply_ = std::move(text);
    scroll_ = std::numeric_limits<float>::max();
    app.play(Sound::refusal);
}

void Tutor::note_attempt(App& app, const Attempt& attempt) {
    has_tried_ = true;
    if (is_assigned()) run_.on_attempt(app, at_, attempt);
}

bool Tutor::accepts(App& app, TableParts table, std::span<const Move> moves) {
    const Game& game = table.session.game();
    if (is(StepKind::task)) note_attempt(app, Played{{moves.begin(), moves.end()}});
    std::optional<std::string> objection;
    if (is(StepKind::task))
        objection = objection_to(step(), game.state(), moves);
    else if (std::exchange(warned_at_, game.now()) != game.now())
        objection = second_thought(game, moves);
    if (objection) {
        reply(app, *objection);
        // Left down, the tile would have the table ask for the same move again. In a game that is the learner's right.
        if (is(StepKind::task) && table.draft.laid()) table.draft.take_back();
    } else if (is(StepKind::task)) {
        found_another_move_ = !matches(step().accepted.back(), game.state(), moves);
        stage_ = Stage::solved;
    }
    return !objection;
}

// A pupil's first try counts, so a stray click or key must not spend it.
void Tutor::pick(App& app, TableParts table, std::size_t choice) {
    if (!is_assigned()) return choose(app, table, choice);
    if (std::ranges::count(ruled_out_, choice) > 0) return;
    picked_ = choice;
    table.focus = "check";
}

void Tutor::choose(App& app, TableParts table, std::size_t choice) {
    picked_.reset();
    note_attempt(app, Picked{choice});
    if (const std::string& why_not = step().choices[choice].reply; !why_not.empty()) {
        ruled_out_.push_back(choice);
        return reply(app, why_not);
    }
    if (!lesson_.solution(step()).empty()) table.session.play(app, lesson_.solution(step()));
    stage_ = Stage::solved;
}

void Tutor::show_me(TableParts table) {
    reply_.clear();
    if (is(StepKind::game))
        table.draft.propose(sensible_decision(table.session.game()));
    else
        table.draft.propose(lesson_.solution(step()));
}

// The learner's table waits beneath the show, and takes up where that is left.
void Tutor::open_show(App& app) {
    LessonShowing showing{.on_leave = [this](App&, std::size_t reached) {
        if (reached != at_) go_to(reached);
    }};
    if (at_ > 0) showing.first_step = at_;
    if (has_sequel())
        showing.next_lesson = [sequel = *place_ + 1](App& in) {
            in.pop();
            in.replace(lesson_screen(sequel));
        };
    app.push(lesson_show(lesson_, std::move(showing)));
}

void Tutor::go_on(App& app) {
    if (!is_last())
        go_to(at_ + 1);
    else if (run_.on_end)
        run_.on_end(app);
    else if (has_sequel())
        app.replace(lesson_screen(*place_ + 1));
    else
        app.pop();
}

void Tutor::open_short_form(App& app) const {
    if (auto lesson = read_lesson(lesson_.text, prose_of(lesson_.text), LessonForm::short_form))
        app.replace(lesson_screen(std::move(*lesson)));
}

// The lesson played the other seats, and their moves are not the learner's to answer for.
void Tutor::open_review(App& app, const Game& game) {
    Record record = game.record();
    for (std::size_t number = 0; number < record.players.size() && !record.rules.solo; ++number)
        if (seat(number) != game.state(step().waits).turn.to_move) record.players[number].computer = Level::novice;
    is_reviewed_ = true;
    app.push(review_screen(*Game::open(std::move(record))));
}

bool Tutor::on_key(App& app, TableParts table, const KeyPressed& key) {
    if ((key.key == Key::enter || key.key == Key::space) && picked_ && app.now() < deaf_until_) return true;
    const std::optional<std::size_t> picked = AnswerKeys(step().choices).picked_by(key);
    if (key.key == Key::f5 && !is_assigned()) {
        app.set_presenting(true);
    } else if (key.key == Key::backspace) {
        if (at_ > 0 && !key.repeat) go_to(at_ - 1);
    } else if (key.key == Key::enter && stage_ == Stage::done && !is(StepKind::game)) {
        go_on(app);
    } else if (key.is('h') && may_show_solution()) {
        show_me(table);
    } else if (stage_ == Stage::waiting && picked) {
        pick(app, table, *picked);
    } else {
        return false;
    }
    return true;
}

}  // namespace bastide::ui
