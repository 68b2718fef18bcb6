#include <set>

#include "record/deal.hpp"
#include "rules/placement.hpp"
#include "rules/setup.hpp"
#include "rules/turn.hpp"
#include "support/random_game.hpp"
#include "support/rule_samples.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

// Each choice that a table makes, as a number.
std::vector<std::size_t> choices_in(const Rules& rules) {
    std::vector<std::size_t> choices{index(rules.edition), rules.farmers ? 1U : 0U, index(rules.unplaceable),
                                     rules.spare_start_tile ? 1U : 0U};
    for (Expansion expansion : all_expansions) choices.push_back(rules.has(expansion) ? 1 : 0);
    return choices;
}

std::string as_saved(const Record& record) {
    const auto game = Game::open(record);
    return game ? write_game(*game) : "(it does not replay)";
}

// Plays games that are checked after every move, and notes what came up in them.
struct CheckedGames {
    void play(const Rules& rules, std::size_t players) {
        const RandomGame game = play_checked(rules, players, seed++);
        if (!game.fault.empty()) FAIL("after the last move, it is untrue that " << game.fault << as_saved(game.record));
        for (Move move : game.record.moves) moves.add(move.kind);
        homecomings.add(game.homecomings);

        if (seed % 13 != 1) return;  // saving is slow in a debug build
        const Game reopened = sound(read_game(as_saved(game.record)));
        CHECK(reopened.record() == game.record);
        CHECK(reopened.position() == game.last);
    }

    std::uint32_t seed = 0;
    Set<MoveKind> moves;
    Set<Homecoming::Cause> homecomings;
};

std::size_t perft(const State& state, int turns) {
    std::size_t count = 0;
    std::vector<DesignId> drawable(state.bag.drawable().begin(), state.bag.drawable().end());
    drawable.erase(std::unique(drawable.begin(), drawable.end()), drawable.end());
    MoveList figure_moves;
    for (DesignId design : drawable) {
        Placements(state, design).for_each([&](Tile tile) {
            State laid = state;
            play(laid, Move::place(tile));
            legal_moves(laid, design, figure_moves);
            if (turns == 1) {
                count += figure_moves.size();
                return;
            }
            for (Move move : figure_moves) {
                State next = laid;
                play(next, move);
                count += perft(next, turns - 1);
            }
        });
    }
    return count;
}

}  // namespace

TEST_CASE("The sampled rules are few, and hold every pair of choices", "[random]") {
    const std::vector<Rules> samples = pairwise_rules(GENERATE(range(0U, 5U)));
    CHECK(samples.size() <= 16);
    const std::size_t choices = choices_in({}).size();
    for (std::size_t one = 0; one < choices; ++one) {
        for (std::size_t other = one + 1; other < choices; ++other) {
            std::set<std::pair<std::size_t, std::size_t>> met;
            for (const Rules& rules : samples) met.emplace(choices_in(rules)[one], choices_in(rules)[other]);
            REQUIRE(met.size() == (one == 0 ? 6 : 4));  // there are three editions
        }
    }
}

TEST_CASE("Random games under sampled rules agree with a plain flood fill and plain scoring", "[random]") {
    CheckedGames games;
    Dice dice(1);
    for (std::uint32_t sample = 0; sample < 20; ++sample)
        for (const Rules& rules : pairwise_rules(sample)) games.play(rules, 1 + dice.below(rules.most_players()));
    for (MoveKind kind : {MoveKind::recall, MoveKind::princess, MoveKind::dragon, MoveKind::deploy, MoveKind::count})
        CHECK(games.moves.has(kind));
    CHECK(games.homecomings.has(Homecoming::Cause::challenge));
}

TEST_CASE("Random games of the whole box, for six, agree with them too", "[random]") {
    CheckedGames games;
    while (games.seed < 8) games.play(whole_box(), max_players);
    CHECK(new_game(whole_box(), max_players).bag.size() + start_tiles(whole_box()).size() == max_tiles);
}

TEST_CASE("Random solo games agree with them too", "[random]") {
    CheckedGames games;
    while (games.seed < 600)
        for (const Rules& rules : all_solo_rules()) games.play(rules, solo_seats);
    CHECK(games.moves.has(MoveKind::score));
}

TEST_CASE("A base game has 484 first turns and 329,444 sequences of two", "[perft]") {
    CHECK(perft(new_game({}, 2), 1) == 484);
    CHECK(perft(new_game({}, 2), 2) == 329'444);
}

TEST_CASE("Uniformly random base games have the known means", "[random]") {
    constexpr int games = 4000;
    double tiles = 0;
    double placements = 0;
    double meeples = 0;
    double points = 0;
    Dice dice(2);
    MoveList figure_moves;
    for (std::uint32_t seed = 0; seed < games; ++seed) {
        State state = new_game({}, 2);
        while (state.turn.step != Step::over) {
            const DesignId drawn = deal(state, seed);
            const Placements choices(state, drawn);
            if (choices.empty()) {
                play(state, Move::discard(drawn));
                continue;
            }
            ++tiles;
            placements += static_cast<double>(choices.size());
            play(state, Move::place(choices[dice.below(choices.size())]));
            legal_moves(state, drawn, figure_moves);
            const Move move = figure_moves[dice.below(figure_moves.size())];
            meeples += move.kind == MoveKind::figure ? 1 : 0;
            play(state, move);
        }
        points += state.scores[red] + state.scores[blue];
    }
    CHECK(placements / tiles == Approx(27.24).margin(0.15));
    CHECK(meeples / games == Approx(15.60).margin(0.1));
    CHECK(points / games == Approx(38.83).margin(0.6));  // three standard errors: 11.4 over the root of 4000
}

}  // namespace bastide::test
