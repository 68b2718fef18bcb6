#include "support/random_game.hpp"

#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "record/deal.hpp"
#include "rules/odds.hpp"
#include "rules/scoring.hpp"
#include "rules/setup.hpp"
#include "rules/turn.hpp"
#include "support/plain_game.hpp"

namespace bastide::test {
namespace {

void expect(bool holds, const char* rule) {
    if (!holds) throw std::logic_error(rule);
}

// Two ways of dividing the segments agree if each feature of one always meets the same feature of the other.
void check_features(const Board& board, const PlainBoard& plain) {
    std::vector<std::optional<FeatureId>> twins(plain.features().size());
    std::array<bool, max_segments> met{};
    for (std::size_t tile = 0; tile < plain.tiles().size(); ++tile) {
        for (std::size_t segment = 0; segment < upright_segments(plain.tiles()[tile]).size(); ++segment) {
            const FeatureId feature = board.feature_of(board.tiles()[tile].node(static_cast<SegmentIndex>(segment)));
            const std::size_t label = plain.feature_of(tile, segment);
            if (!twins[label]) {
                expect(!std::exchange(met[index(feature)], true), "only touching segments are joined");
                expect(board.features().is_finished(feature) == plain.features()[label].finished(),
                       "a feature is finished when nothing is open");
                twins[label] = feature;
            }
            expect(twins[label] == feature, "touching segments are joined");
        }
    }
}

void check_figures(const State& state, const PlainGame& plain) {
    expect(std::ranges::is_permutation(position_of(state).figures, plain.figures),
           "the same figures stand on the table");
    expect(std::ranges::equal(state.waiting, plain.waiting) && state.count == plain.count,
           "the same figures are in the City");
    BySeat<Supply> owned = state.supply;
    for (const PlacedFigure& standing : state.figures) ++owned[standing.owner][index(standing.kind)];
    for (Waiting follower : state.waiting) ++owned[follower.owner][index(follower.kind)];
    for (std::size_t player = 0; player < state.players; ++player)
        for (FigureKind kind : all_figure_kinds)
            expect(owned[player][index(kind)] == figures_owned(state.rules, kind), "figures are conserved");
}

void check_against_plain(const State& state, const PlainGame& plain) {
    expect(state.turn.step == plain.step, "the same step comes next");
    expect(plain.step == Step::over || state.turn.to_move == plain.to_move, "the same player is to move");
    expect(state.scores == plain.scores, "the scores are those of plain scoring");
    expect(state.goods == plain.goods, "goods go to whoever finishes the city");
    expect(state.titles == plain.titles, "a title goes to whoever beats its size");
    check_figures(state, plain);
    if (plain.step == Step::figure) check_features(state.board, plain.board);
    if (plain.step == Step::tile)
        expect(std::ranges::equal(state.bag.drawable(), plain.drawable()), "the same tiles can be drawn");
}

std::size_t count_placements(const State& state, const PlainGame& plain, DesignId drawn) {
    std::size_t allowed = 0;
    for (Cell cell : open_cells(state.board)) {
        for (std::size_t turns = 0; turns < design_of(drawn).distinct_rotations; ++turns)
            allowed += refusal_of(state, Move::place({drawn, cell, all_rotations[turns]})) ? 0 : 1;
        const Tile sample{drawn, cell, all_rotations[state.draws % 4]};
        expect(design_of(drawn).is_river() || plain.board.fits(sample) == !refusal_of(state, Move::place(sample)),
               "a tile may lie wherever its sides match and the Cult allows");
    }
    return allowed;
}

std::size_t count_figure_moves(const State& state, const PlainGame& plain) {
    std::size_t allowed = 0;
    const auto ask = [&](Move move) { allowed += refusal_of(state, move) ? 0 : 1; };
    const Tile last = state.board.last();
    for (const Segment& segment : layout_of(last).segments) {
        for (FigureKind kind : all_figure_kinds) ask(Move::put(kind, segment.name));
        expect(!plain.is_occupied(plain.board.spot(last.cell, segment.name)) ||
                   refusal_of(state, Move::put(FigureKind::meeple, segment.name)).has_value(),
               "no meeple joins an occupied feature");
    }
    for (Figure figure : plain.figures) {
        const SegmentName name = state.board.segment_of(state.board.node_at(figure.spot)).name;
        ask(Move::princess(name, figure.spot.cell));
        ask(Move::fairy(name, figure.spot.cell));
    }
    if (design_of(last.design).symbol != Symbol::portal) return allowed;
    for (const Tile& tile : state.board.tiles().first(state.board.tiles().size() - 1))
        for (const Segment& segment : layout_of(tile).segments)
            for (FigureKind kind : all_figure_kinds) ask(Move::portal(kind, segment.name, tile.cell));
    return allowed;
}

// The segments of one feature are one choice.
std::size_t count_feature_moves(const State& state) {
    std::set<std::tuple<MoveKind, FigureKind, FeatureId>> allowed;
    const auto ask = [&](Move move) {
        if (!refusal_of(state, move))
            allowed.emplace(move.kind, move.figure, state.board.feature_at(spot_of(state, move).value()));
    };
    for (const Tile& tile : state.board.tiles()) {
        for (const Segment& segment : layout_of(tile).segments) {
            ask(Move::score(segment.name, tile.cell));
            for (FigureKind kind : all_figure_kinds) ask(Move::deploy(kind, segment.name, tile.cell));
        }
    }
    return allowed.size();
}

std::size_t count_city_moves(const State& state) {
    std::size_t allowed = 0;
    for (Quarter quarter : all_quarters) {
        allowed += refusal_of(state, Move::count(quarter)) ? 0 : 1;
        for (FigureKind kind : all_figure_kinds) allowed += refusal_of(state, Move::send(kind, quarter)) ? 0 : 1;
    }
    return allowed;
}

// Every listed move is accepted, and asking about every move that could be meant finds no more.
void check_choices(const State& state, const PlainGame& plain, DesignId drawn, const MoveList& legal) {
    for (Move move : legal) expect(!refusal_of(state, move), "a legal move is not refused");
    std::size_t allowed = count_city_moves(state);
    for (Move move : {Move::pass(), Move::recall(), Move::discard(drawn), Move::put_back(drawn)})
        allowed += refusal_of(state, move) ? 0 : 1;
    if (plain.step == Step::tile) allowed += count_placements(state, plain, drawn);
    if (plain.step == Step::figure) allowed += count_figure_moves(state, plain);
    if (Set{Step::deploy, Step::send, Step::count, Step::score}.has(plain.step)) {
        allowed += count_feature_moves(state);
        expect(legal.size() == plain.choices() && legal.size() > 1, "whoever is asked has the plain choices");
    }
    if (state.dragon)
        for (Cell cell : cells_round(*state.dragon)) allowed += refusal_of(state, Move::dragon(cell)) ? 0 : 1;
    expect(allowed == legal.size(), "every move that is not refused is listed, once");
}

void check_forecast(const State& state, PlainGame plain) {
    plain.score_final();
    expect(scores_if_ended(state) == plain.scores, "the forecast is what ending now would give");

    const Position position = position_of(state);
    const auto set_up = from_position(state.rules, state.players, position);
    expect(set_up && position_of(*set_up) == position && scores_if_ended(*set_up) == plain.scores,
           "the table can be set up again as a position");
}

// Left to chance, the map would straggle, and a monastery would seldom be finished or have a rival.
int snugness(const PlainBoard& board, Tile tile) {
    int near = 0;
    for (Cell cell : cells_round(tile.cell)) near += board.has_tile(cell) ? 1 : 0;
    return near + (std::ranges::any_of(board.tiles(), [&](Tile other) { return are_rivals(tile, other); }) ? 8 : 0);
}

Move choose(const PlainGame& plain, const MoveList& legal, bool is_snug, Dice& dice) {
    // Passing often keeps meeples in hand, so that they are still being placed late in the game.
    if (plain.step == Step::figure && dice.below(3) == 0) return legal[0];
    Move move = legal[dice.below(legal.size())];
    for (int tries = 0; is_snug && move.kind == MoveKind::place && tries < 12; ++tries)
        if (const Move other = legal[dice.below(legal.size())];
            snugness(plain.board, other.laid()) > snugness(plain.board, move.laid()))
            move = other;
    return move;
}

void play_out(State& state, RandomGame& game) {
    Record& record = game.record;
    PlainGame plain(record.rules, record.players.size());
    const std::size_t tiles = state.bag.size() + state.board.tiles().size();
    std::size_t discarded = 0;
    Scores awarded = state.scores;
    Dice dice(record.seed);
    MoveList legal;
    while (state.turn.step != Step::over) {
        const DesignId drawn = state.turn.step == Step::tile ? deal(state, record.seed) : DesignId{};
        legal_moves(state, drawn, legal);
        expect(!legal.empty(), "there is always a move");
        check_choices(state, plain, drawn, legal);
        const Move move = record.moves.emplace_back(choose(plain, legal, record.seed % 2 == 1, dice));
        Events events;
        play(state, move, &events);
        plain.play(move);
        check_against_plain(state, plain);
        if (state.turn.step == Step::tile && state.draws % 32 == 0) check_forecast(state, plain);

        discarded += move.kind == MoveKind::discard ? 1 : 0;
        expect(state.board.tiles().size() + state.bag.size() + discarded == tiles, "tiles are conserved");
        for (const Award& award : events.awards)
            for (const Payment& payment : award.payments) awarded[payment.seat] += payment.sum.total();
        for (Homecoming homecoming : events.homecomings) game.homecomings.add(homecoming.cause);
        expect(awarded == state.scores, "the awards add up to the scores");
    }
    for (const PlainFeature& feature : plain.board.features())
        expect(feature.kind != SegmentKind::river || feature.finished(), "every arm of the river ends in its lake");
}

}  // namespace

RandomGame play_checked(const Rules& rules, std::size_t players, std::uint32_t seed) {
    RandomGame game{.record = {.rules = rules, .seed = seed}};
    for (std::size_t player = 0; player < players; ++player)
        game.record.players.push_back({"Player " + std::to_string(player + 1), all_colours[player]});
    State state = new_game(rules, players);
    try {
        play_out(state, game);
    } catch (const std::logic_error& broken) {
        game.fault = broken.what();
    }
    game.last = position_of(state);
    return game;
}

}  // namespace bastide::test
