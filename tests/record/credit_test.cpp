#include "record/credit.hpp"

#include "record/deal.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

void give_seat(Game& game, Seat seat, std::optional<Level> computer) {
    Player player = game.player(seat);
    player.computer = computer;
    REQUIRE(game.set_player(seat, player));
}

}  // namespace

TEST_CASE("A seat that the computer takes over keeps the person's moves apart", "[credit]") {
    Table table;
    table.play("place E 0,-1 180", "meeple city S", "place U 1,0 0", "pass");
    CHECK_THAT(write_game(table.game), !Catch::Contains("made_by"));
    give_seat(table.game, red, Level::master);
    table.play("place U 2,0 0", "pass", "place U 3,0 0", "pass", "place U 4,0 0", "pass", "end");
    CHECK(credit_for(table.game, red).person == 1);
    CHECK(credit_for(table.game, red).computer == 2);
    CHECK(credit_for(table.game, blue).computer == 0);
    CHECK_THAT(write_game(table.game), Catch::Contains("\"version\": 1"));
}

TEST_CASE("A turn that the computer finishes is not the person's", "[credit]") {
    Table table;
    give_seat(table.play("place E 0,-1 180").game, red, Level::master);
    CHECK(credit_for(table.play("meeple city S").game, red).person == 0);
}

TEST_CASE("Every move stays with its maker through changes of seat, undo, redo and saving", "[credit]") {
    Dice dice(GENERATE(1, 2, 3));
    Game game = Table().game;
    std::vector<std::optional<Level>> makers;  // on through the moves to redo
    for (int round = 0; round < 300; ++round) {
        const auto action = dice.below(8);
        if (action < 3 && game.step() != Step::over) {
            const std::vector<Move>& redo = game.record().redo;
            const Move move = action == 0 && !redo.empty() ? redo.front() : game.legal_moves().back();
            if (redo.empty() || move != redo.front()) makers.resize(game.now() + 1);
            makers[game.now()] = game.player(game.to_move()).computer;
            REQUIRE_FALSE(game.play(move));
        } else if (action < 5) {
            game.undo();
        } else if (action == 5) {
            game.redo();
        } else if (action == 6) {
            const auto level = dice.below(4);
            give_seat(game, seat(dice.below(2)), level < 2 ? std::optional(static_cast<Level>(level)) : std::nullopt);
        } else {
            game = sound(read_game(write_game(game)));
        }
        for (std::size_t moment = 0; moment < game.now(); ++moment) REQUIRE(game.made_by(moment) == makers[moment]);
    }
    CHECK(game.up_to(0).record().made_by.empty());
}

}  // namespace bastide::test
