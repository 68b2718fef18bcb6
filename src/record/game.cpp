#include "bastide/game.hpp"

#include <climits>

#include "record/deal.hpp"
#include "record/notation.hpp"
#include "record/text.hpp"
#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "rules/turn.hpp"

namespace bastide {

struct Game::Moment {
    State state;
    Events events;
};

namespace {

bool is_within(std::string_view text, std::size_t most) { return code_points(text).value_or(most + 1) <= most; }

std::optional<RecordError> table_error(const std::vector<Player>& players, const Rules& rules) {
    if (rules.solo && players.size() != solo_seats)
        return RecordError{Fault::solo_players, std::to_string(players.size())};
    for (Expansion expansion : all_expansions)
        if (rules.solo && rules.has(expansion))
            return RecordError{Fault::solo_expansion, std::string(spelling::expansions[index(expansion)])};
    if (players.empty() || players.size() > rules.most_players())
        return RecordError{Fault::player_count, std::to_string(players.size())};
    Set<Colour> taken;
    for (const Player& player : players) {
        if (trimmed(player.name).empty() || !is_within(player.name, max_name_length))
            return RecordError{Fault::bad_name, player.name};
        if (taken.has(player.colour))
            return RecordError{Fault::colour_twice, std::string(spelling::colours[index(player.colour)])};
        taken.add(player.colour);
    }
    return std::nullopt;
}

std::optional<RecordError> terms_error(const Record& record) {
    const Terms& terms = record.terms;
    const std::size_t players = record.players.size();
    const auto bad = [](const char* key, std::string word) {
        return RecordError{Fault::bad_value, std::move(word), key};
    };
    const auto is_outside = [](auto value, int least, int most) { return !(value >= least && value <= most); };
    for (const Player& player : record.players)
        if (is_outside(player.head_start, 0, max_head_start))
            return bad("players.head_start", std::to_string(player.head_start));
    if (record.rules.solo && (terms != Terms{} || std::ranges::any_of(record.players, &Player::head_start)))
        return RecordError{Fault::solo_terms};
    if (terms.clock) {
        if (terms.kind != GameKind::match) return RecordError{Fault::clock_without_match};
        if (is_outside(terms.clock->seconds, 1, max_clock_seconds))
            return bad("clock.seconds", std::to_string(terms.clock->seconds));
        for (std::size_t at = 0; at < terms.clock->used.size(); ++at)
            if (at >= players || is_outside(terms.clock->used[at], 0, INT_MAX))
                return bad("clock.used", std::to_string(terms.clock->used[at]));
    }
    if (terms.tile_limit && is_outside(*terms.tile_limit, 1, max_tile_limit))
        return bad("tile_limit", std::to_string(*terms.tile_limit));
    const std::vector<int>& teams = terms.teams;
    if (!teams.empty() && (teams.size() != players || std::ranges::count(teams, teams[0]) == std::ssize(teams) ||
                           std::ranges::any_of(teams, [&](int team) { return is_outside(team, 0, max_players); })))
        return RecordError{Fault::bad_teams};
    return std::nullopt;
}

bool is_dealt(const Record& record) { return record.terms.kind != GameKind::beside_the_box; }

bool can_be_drawn(const State& state, DesignId design) {
    return std::ranges::binary_search(state.bag.drawable(), design);
}

// Where nothing is dealt, the deck is the tiles that have been named, and ends with the one in hand.
void note_draw(Record& record, const State& state, std::optional<DesignId> design) {
    record.deck.resize(state.draws);
    if (design) record.deck.push_back(*design);
}

// A record may name tiles that its seed would not deal. Its deck then takes them up, so that undo brings them again.
void keep_draws(Record& record, const Game& game) {
    std::vector<DesignId> drawn;
    std::size_t departures_end = 0;
    for (std::size_t moment = 0; moment < game.now(); ++moment) {
        const Move move = record.moves[moment];
        if (!move.draws()) continue;
        drawn.push_back(move.tile);
        if (deal(game.state(moment), record.seed, record.deck) != move.tile) departures_end = drawn.size();
    }
    record.deck.resize(std::max(record.deck.size(), departures_end));
    std::copy_n(drawn.begin(), departures_end, record.deck.begin());
}

// Whether these moves, played from there, would bring the next tile or the final scores into view.
bool finishes_a_turn(const State& from, std::span<const Move> moves) {
    if (moves.empty()) return false;
    State state = from;
    for (Move move : moves) {
        play(state, move);
        const bool is_done = state.turn.step == Step::tile || state.turn.step == Step::over;
        if (is_done && !move.draws() && move.kind != MoveKind::end) return true;
    }
    return false;
}

void forget_makers_from(Record& record, std::size_t moment) {
    record.made_by.erase(record.made_by.lower_bound(moment), record.made_by.end());
}

}  // namespace

Result<Game, RecordError> Game::open(Record record) {
    record.rules = as_played(record.rules);
    if (auto error = table_error(record.players, record.rules)) return *error;
    if (!is_within(record.title, max_title_length)) return RecordError{Fault::bad_value, record.title, "title"};
    if (auto error = terms_error(record)) return *error;
    if (record.terms.clock) record.terms.clock->used.resize(record.players.size());
    const auto start = record.position ? from_position(record.rules, record.players.size(), *record.position)
                                       : new_game(record.rules, record.players.size());
    if (!start) {
        RecordError error = error_for(start.error(), record.rules);
        error.key = "position";
        return error;
    }
    auto first = std::make_shared<Moment>(Moment{*start});
    agree_terms(first->state, record.terms);
    for (std::size_t player = 0; player < record.players.size(); ++player)
        give_head_start(first->state, seat(player), record.players[player].head_start);
    end_if_no_draw(first->state, &first->events);

    const std::size_t made = record.moves.size();
    std::vector<Move> line = std::exchange(record.moves, {});
    line.insert(line.end(), record.redo.begin(), record.redo.end());
    record.redo.clear();
    const std::vector<DesignId> named = record.deck;
    Game game;
    game.record_ = std::move(record);
    game.moments_.push_back(std::move(first));

    std::optional<Refusal> refusal;
    while (game.now() < line.size() && !(refusal = refusal_of(game.state(), line[game.now()])))
        game.advance(line[game.now()]);
    const std::size_t sound = game.now();
    if (is_dealt(game.record_)) keep_draws(game.record_, game);
    forget_makers_from(game.record_, sound);
    while (game.now() > made) game.undo();
    if (const std::size_t draw = game.state().draws; !is_dealt(game.record_))
        note_draw(game.record_, game.state(), draw < named.size() ? std::optional(named[draw]) : std::nullopt);
    if (!refusal) return game;
    RecordError error = error_for(*refusal, game.rules());
    error.move = sound + 1;
    error.text = write_move(line[sound]);
    error.before = game.record_;
    return error;
}

const State& Game::state(std::size_t moment) const { return moments_.at(moment)->state; }
const Events& Game::events(std::size_t moment) const { return moments_.at(moment)->events; }
Step Game::step() const { return state().turn.step; }
Seat Game::to_move() const { return state().turn.to_move; }
Scores Game::scores() const { return state().scores; }
Position Game::position() const { return position_of(state()); }

std::optional<Level> Game::made_by(std::size_t moment) const {
    const auto noted = record_.made_by.find(moment);
    return noted != record_.made_by.end() ? noted->second : player(state(moment).turn.to_move).computer;
}

std::optional<DesignId> Game::tile_in_hand() const {
    if (step() != Step::tile) return std::nullopt;
    if (is_dealt(record_)) return deal(state(), record_.seed, record_.deck);
    const std::size_t draw = state().draws;
    return draw < record_.deck.size() && can_be_drawn(state(), record_.deck[draw]) ? record_.deck[draw]
                                                                                   : forced_draw(state());
}

bool Game::awaits_tile() const { return step() == Step::tile && !tile_in_hand(); }

bool Game::name_tile(std::optional<DesignId> design) {
    if (is_dealt(record_) || step() != Step::tile || (design && !can_be_drawn(state(), *design))) return false;
    note_draw(record_, state(), design);
    return true;
}

std::vector<Move> Game::legal_moves() const {
    if (awaits_tile()) return {};
    MoveList moves;
    bastide::legal_moves(state(), tile_in_hand().value_or(DesignId{}), moves);
    return {moves.begin(), moves.end()};
}

void Game::advance(Move move) {
    if (move.draws() && !is_dealt(record_)) note_draw(record_, state(), move.tile);
    auto next = std::make_shared<Moment>(Moment{state()});
    bastide::play(next->state, move, &next->events);
    record_.moves.push_back(as_written(moments_.back()->state, move));
    moments_.push_back(std::move(next));
}

std::optional<Refusal> Game::play(Move move) {
    if (auto refusal = refusal_of(state(), move)) return refusal;
    if (!record_.redo.empty() && record_.redo.front() == as_written(state(), move)) {
        record_.made_by.erase(now());  // unlike a redo, it is made anew by whoever has the seat
        redo();
        return std::nullopt;
    }
    std::vector<std::size_t>& noted = record_.take_backs;
    if (is_dealt(record_) && finishes_a_turn(state(), record_.redo)) {
        std::erase_if(noted, [&](std::size_t moment) { return moment >= now(); });
        noted.push_back(now());
    }
    const bool undealt = is_dealt(record_) && move.draws() && move.tile != tile_in_hand();
    record_.redo.clear();
    forget_makers_from(record_, now());
    advance(move);
    if (undealt) keep_draws(record_, *this);
    return std::nullopt;
}

bool Game::undo() {
    if (record_.moves.empty()) return false;
    record_.redo.insert(record_.redo.begin(), record_.moves.back());
    record_.moves.pop_back();
    moments_.pop_back();
    if (const Move undone = record_.redo.front(); undone.draws() && !is_dealt(record_))
        note_draw(record_, state(), undone.tile);
    return true;
}

bool Game::redo() {
    if (record_.redo.empty()) return false;
    advance(record_.redo.front());
    record_.redo.erase(record_.redo.begin());
    return true;
}

void Game::hand_over(Seat seat, std::optional<Level> computer) {
    Game whole = *this;
    while (whole.redo()) continue;
    for (std::size_t moment = 0; moment < whole.now(); ++moment) {
        if (whole.state(moment).turn.to_move != seat) continue;
        if (const std::optional<Level> maker = whole.made_by(moment); maker == computer)
            record_.made_by.erase(moment);
        else
            record_.made_by[moment] = maker;
    }
}

bool Game::set_player(Seat seat, const Player& player) {
    std::vector<Player> changed = record_.players;
    changed.at(index(seat)) = player;
    changed[index(seat)].unknown_keys = this->player(seat).unknown_keys;
    changed[index(seat)].head_start = this->player(seat).head_start;
    if (table_error(changed, rules())) return false;
    if (player.computer != this->player(seat).computer) hand_over(seat, player.computer);
    record_.players = std::move(changed);
    return true;
}

bool Game::set_title(const std::string& title) {
    if (!is_within(title, max_title_length)) return false;
    record_.title = title;
    return true;
}

void Game::use_time(Seat seat, double seconds) {
    std::optional<Clock>& clock = record_.terms.clock;
    if (!clock || !(seconds > 0)) return;
    double& used = clock->used.at(index(seat));
    used = std::max(used, std::min<double>(used + seconds, clock->seconds));
}

Game Game::up_to(std::size_t moment) const {
    Game earlier = *this;
    while (earlier.now() > moment) earlier.undo();
    earlier.record_.redo.clear();
    std::erase_if(earlier.record_.take_backs, [&](std::size_t noted) { return noted >= moment; });
    forget_makers_from(earlier.record_, moment);
    return earlier;
}

Game Game::branch_at(std::size_t moment) const {
    Game branch = up_to(moment);
    branch.record_.unknown_keys.clear();
    Terms& terms = branch.record_.terms;
    if (terms.kind == GameKind::match) terms = {.tile_limit = terms.tile_limit, .teams = terms.teams};
    return branch;
}

}  // namespace bastide
