// Every claim of a hint or a review, held against what the move really does.
#include "ai/auditor.hpp"
#include "ai/opponent.hpp"
#include "ai/played_on.hpp"
#include "ai/random_play.hpp"
#include "ai/thinking.hpp"
#include "rules/placement.hpp"
#include "rules/setup.hpp"
#include "support/sweep.hpp"

namespace bastide::test {
namespace {

ai::Choice any_choice(State state, DesignId drawn, ai::QuickDice& dice) {
    std::vector<Move> made;
    ai::play_randomly(state, drawn, dice, *std::make_unique<MoveList>(),
                      [&](const Move& move) { made.push_back(move); });
    return {made[0], made.size() > 1 ? std::optional(made[1]) : std::nullopt};
}

// Good play avoids the rarest claims, and random play seldom meets them. They come of the dragon's steps, and of the
// placement that finishes the most.
void audit_drastic(const Twin& game, DesignId drawn, std::set<Claim>& seen) {
    if (game.state.turn.step == Step::dragon)
        for (Move step : ai::moves_open(game.state)) audit(game, {step}, seen);
    if (game.state.turn.step != Step::tile) return;
    const auto placed = std::make_unique<State>();
    std::optional<ai::Choice> chosen;
    int most = 0;
    Placements(game.state, drawn).for_each([&](Tile tile) {
        placed->assign(game.state);
        play(*placed, Move::place(tile));
        int figures = 0;
        for (FeatureId feature : placed->board.just_finished()) figures += placed->board.features().figures(feature);
        if (figures <= most) return;
        most = figures;
        chosen = {Move::place(tile), ai::moves_open(*placed).front()};
    });
    if (chosen) audit(game, *chosen, seen);
}

// A good choice and a random one at every decision; and the random one again, from a record that stops in mid-turn.
void audit_play(const Rules& rules, std::size_t players, std::uint32_t seed, std::set<Claim>& seen) {
    Twin game{new_game(rules, players), PlainGame(rules, players)};
    ai::QuickDice dice(seed);
    while (game.state.turn.step != Step::over) {
        const DesignId drawn = ai::random_draw(game.state, dice);
        const ai::Choice good = ai::choose(ai::Tuning{.turns = 0}, game.state, drawn, {.seed = seed});
        const ai::Choice any = any_choice(game.state, drawn, dice);
        audit(game, good, seen);
        audit(game, any, seen);
        audit_drastic(game, drawn, seen);
        if (any.then && dice.below(4) == 0) {
            Twin halfway = game;
            halfway.play({any.move});
            audit(halfway, {*any.then}, seen);
        }
        game.play((dice.below(4) == 0 ? any : good).moves());
    }
}

void audit_game(std::uint32_t seed, std::set<Claim>& seen) {
    CAPTURE(seed);
    Rules rules = seed % 4 == 3 ? Rules{.expansions = {Expansion::river, Expansion::abbot}} : whole_box();
    rules.edition = static_cast<Edition>(1 + seed % 3);
    rules.unplaceable = seed % 2 == 0 ? Unplaceable::discard : Unplaceable::put_back;
    const std::size_t players = 2 + seed % 5 / 2;
    audit_play(rules, players, seed, seen);
    audit_play({.farmers = false, .expansions = {Expansion::king_robber, Expansion::cult, Expansion::count}}, players,
               seed, seen);
    audit_play(solo_rules(), solo_seats, seed, seen);
}

}  // namespace

TEST_CASE("A hint tells truly of an order of scoring, and of a challenge won", "[hint]") {
    const auto is_told = [](Claim kind, const Setup& setup, const ai::Choice& choice) {
        const Table table(setup);
        const std::vector<ai::Ground> grounds = ai::grounds_for(table.state(), choice);
        const auto claim = std::ranges::find(grounds, kind, &ai::Ground::kind);
        return claim != grounds.end() && holds_when_played_on(table.state(), choice, *claim);
    };
    CHECK(is_told(Claim::orders_scoring,
                  {.players = solo_seats,
                   .tiles = Lines{"A 1,0 90", "E 0,-1 180"},
                   .figures = {"red meeple road W 1,0", "blue meeple city S 0,-1"},
                   .bag = "L U V V",
                   .scores = {{5, 6, 9}},
                   .solo = true},
                  choice_of("place L 0,0 0", "meeple road S")));
    CHECK(is_told(Claim::wins_challenge,
                  {.with = {Expansion::cult},
                   .tiles = Lines{"CU1 0,0 0", "D -1,-1 0", "D 0,-1 0", "D 1,-1 0", "E -1,0 270", "E 1,0 90",
                                  "E -1,1 180", "B 1,1 0"},
                   .figures = {"red meeple shrine 0,0", "blue meeple monastery 1,1"}},
                  choice_of("place E 0,1 180", "pass")));
}

TEST_CASE("Every choice has a reason, every reason is true, and no point paid goes untold", "[hint]") {
    const char* asked = std::getenv("BASTIDE_RANDOM_SEEDS");
    const std::uint32_t games = asked != nullptr ? std::stoul(asked) : sweep(6U, 2U);
    // These are too rare to count on, and have tests of their own.
    std::set<Claim> seen{Claim::fits_nowhere,   Claim::last_tile,          Claim::loses_challenge,
                         Claim::challenges_own, Claim::finishes_contested, Claim::orders_scoring,
                         Claim::wins_challenge};
    for (std::uint32_t seed = 0; seed < games; ++seed) audit_game(seed, seen);
    if (is_sanitized) return;  // A sample need not meet every kind.
    // Which kinds come up depends on the evaluation's weights.
    for (std::uint32_t seed = games; seed < 12 && seen.size() <= index(ai::Ground::last_kind); ++seed)
        audit_game(seed, seen);
    for (std::size_t kind = 0; kind <= index(ai::Ground::last_kind); ++kind) {
        CAPTURE(kind);
        CHECK(seen.contains(static_cast<Claim>(kind)));
    }
}

}  // namespace bastide::test
