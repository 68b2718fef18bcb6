#include "record/turning.hpp"

#include <set>

#include "record/deal.hpp"
#include "rules/turn.hpp"
#include "support/rule_samples.hpp"
#include "support/sweep.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

// Each move spelled in one way, whichever way it was.
std::set<std::string> spellings_of(const Game& game, const std::vector<Move>& moves, int quarter_turns) {
    std::set<std::string> spelled;
    for (Move move : moves) {
        move = as_written(game.state(), turned(move, quarter_turns));
        if (move.kind == MoveKind::place)
            move.rotation = all_rotations[index(move.rotation) % design_of(move.tile).distinct_rotations];
        spelled.insert(write_move(move));
    }
    return spelled;
}

Game random_game_under(const Rules& rules, std::uint32_t seed) {
    Record record{.players = {{"Red", Colour::red}, {"Ann", Colour::pink}, {"Grün", Colour::green}},
                  .rules = rules,
                  .seed = seed};
    if (!rules.solo) record.players[1].head_start = 5;
    Game game = sound(Game::open(record));
    for (Dice dice(seed); game.step() != Step::over;) {
        const std::vector<Move> moves = game.legal_moves();
        game.play(moves[dice.below(moves.size())]);
    }
    return game;
}

TEST_CASE("A game turned and recoloured has the same moves and scores", "[turning]") {
    std::vector<Rules> samples = pairwise_rules();
    samples.push_back(all_solo_rules().front());
    samples.push_back(whole_box());
    samples.back().expansions.remove(Expansion::count);
    for (std::uint32_t seed = 0; seed < samples.size(); seed += sweep(1, 4)) {
        CAPTURE(seed);
        Game game = random_game_under(samples[seed], seed);
        const int asked = 1 + static_cast<int>(seed % 3);
        Game other = disguised(game, asked, static_cast<int>(seed));
        const int turns = can_be_turned(game.rules()) ? asked : 0;
        REQUIRE(other.now() == game.now());
        do {
            REQUIRE(other.scores() == game.scores());
            REQUIRE(other.to_move() == game.to_move());
            REQUIRE(other.tile_in_hand() == game.tile_in_hand());
            if (game.now() % 7 != 0) continue;
            REQUIRE(spellings_of(other, other.legal_moves(), 0) == spellings_of(other, game.legal_moves(), turns));
            REQUIRE(other.position() == turned(game.position(), turns));
        } while (game.undo() && other.undo());
    }
}

TEST_CASE("A quarter turn goes clockwise, and four change nothing", "[turning]") {
    const auto after = [](std::string_view text, int turns) { return write_move(turned(*read_move(text), turns)); };
    CHECK(after("place E 0,-1 180", 1) == "place E 1,0 270");
    CHECK(after("place E 0,-1 180", -1) == "place E -1,0 90");
    CHECK(after("place E 0,-1 180", 4) == "place E 0,-1 180");
    CHECK(after("meeple city W", 1) == "meeple city N");
    CHECK(after("meeple monastery", 1) == "meeple monastery");
}

TEST_CASE("Whoever is called after a colour is called after the new one", "[turning]") {
    const Game game = random_game_under({}, 1).up_to(4);
    const std::vector<Player> english = disguised(game, 0, 1).players();
    CHECK(std::tie(english[0].name, english[0].colour) == std::tuple("Blue", Colour::blue));
    CHECK(std::tie(english[1].name, english[1].colour) == std::tuple("Ann", Colour::red));
    const auto in_german = [](Colour colour) {
        return std::array{"Rot", "Blau", "Gelb", "Grün", "Schwarz", "Rosa"}[index(colour)];
    };
    const std::vector<Player> german = disguised(game, 0, 1, in_german).players();
    CHECK(german[0].name == "Blau");
    CHECK(german[2].name == "Schwarz");
}

}  // namespace
}  // namespace bastide::test
