#include <catch2/catch.hpp>
#include <set>

#include "record/notation.hpp"
#include "rules/scoring.hpp"
#include "rules/setup.hpp"
#include "rules/turn.hpp"
#include "ui/expansions/expansions.hpp"
#include "ui/support/driver.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/record_words.hpp"
#include "ui/words/refusal_words.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui::test {
namespace {

const std::vector<Player> two_friends{{"Ada", Colour::red}, {"Ben", Colour::blue}};
using Texts = std::vector<std::string>;

State state_of(const Rules& rules, const Texts& tiles, const Texts& figures) {
    Position position;
    for (const std::string& tile : tiles) position.tiles.push_back(*read_tile(tile));
    for (const std::string& figure : figures)
        position.figures.push_back(*read_figure(figure, position.tiles, two_friends));
    return *from_position(rules, 2, position);
}

// The card for the feature that the first figure stands in.
Texts card_in(const State& state) {
    return as_text(explain(appraise(state, state.figure(state.figures[0]).spot), two_friends, state));
}

Texts card_at(const Game& game, std::string_view spot) {
    const std::vector<Tile> tiles = position_of(game.state()).tiles;
    return as_text(explain(appraise(game.state(), *read_spot(spot, tiles)), game.players(), game.state()));
}

bool says(const Texts& lines, const std::string& line) { return std::ranges::count(lines, line) == 1; }

}  // namespace

TEST_CASE("Strength is spoken of only where a big meeple makes it differ from the count", "[words]") {
    const auto card = [](const std::vector<std::string>& figures) {
        return card_in(state_of({.expansions = {Expansion::inns_cathedrals}}, {"E 0,0 90", "F 1,0 0"}, figures)).at(1);
    };
    CHECK(card({"red big city E 0,0"}) == "Only Ada has meeples here.");
    CHECK(card({"red meeple city E 0,0", "blue meeple city E 1,0"}) == "The lead is shared. Meeples: Ada 1, Ben 1.");
    CHECK(card({"red big city E 0,0", "blue meeple city E 1,0"}) == "Ada leads. Strength: Ada 2, Ben 1.");
}

TEST_CASE("An open city tells who leads, what is open, and its worth either way", "[words]") {
    const State state = state_of({.edition = Edition::first}, {"E 0,0 90", "F 1,0 0"},
                                 {"red meeple city E 0,0", "red meeple city E 1,0", "blue meeple city E 1,0"});
    CHECK(card_in(state) == Texts{"Ada’s city", "Ada leads. Meeples: Ada 2, Ben 1.", "1 side is still open.",
                                  "If finished with these tiles: 2 tiles × 2 + 1 coat of arms × 2 = 6",
                                  "If it is never finished: 2 tiles × 1 + 1 coat of arms × 1 = 3",
                                  "Ben is outnumbered and gets nothing."});
}

TEST_CASE("The surprising rule is told where it applies", "[words]") {
    const Texts small_city{"D 0,0 0", "E 0,-1 180"};
    const Texts two_fields{"red meeple field ENE 0,0", "red meeple field ENE 0,-1"};
    CHECK(says(card_in(state_of({.edition = Edition::second}, small_city, {"red meeple city N 0,0"})),
               "Edition 2 pays a city of two tiles only 1 a tile."));
    CHECK(says(card_in(state_of({}, {"N 0,0 180", "N 1,0 270", "N 0,1 90", "I 1,1 0"}, {"red meeple city E 0,0"})),
               "A tile counts once, even where the city is on it twice."));
    CHECK(says(card_in(state_of(everything(), {"IC16 0,0 0"}, {"red meeple road S 0,0"})),
               "It has an inn, so unfinished it is worth nothing."));
    CHECK(says(card_in(state_of({}, {"D 0,0 0"}, {"red meeple field ENE 0,0"})),
               "1 city beside it is unfinished, and pays no farmer."));
    CHECK(says(card_in(state_of({}, small_city, {"red meeple city N 0,0", "blue meeple city S 0,-1"})),
               "A tie pays each leader in full."));
    CHECK(says(card_in(state_of({}, small_city, two_fields)),
               "1 of its cities also pays another field: each field is paid in full."));
    CHECK(says(card_in(state_of(everything(), small_city,
                                {"red big field ENE 0,0", "blue meeple field ENE 0,0", "blue pig field ENE 0,0"})),
               "Ben’s pig adds nothing: a pig helps only a leader."));
}

TEST_CASE("Edition 1 starts from the city, and tells the farmers of every field round it", "[words]") {
    const State state =
        state_of({.edition = Edition::first}, {"D 0,0 0", "E 0,-1 180"},
                 {"red meeple field ENE 0,0", "blue meeple field ENE 0,0", "red meeple field ENE 0,-1"});
    CHECK(as_text(explain(awards_if_ended(state).at(0), two_friends, state.rules)) ==
          Texts{"The farmers round a city", "Edition 1 pays city by city, and counts all the fields round it together.",
                "Field 1: Ada 1, Ben 1.", "Field 2: Ada 1.", "Together: Ada 2, Ben 1.", "Ada: 1 finished city × 4 = 4",
                "Ben is outnumbered and gets nothing."});
}

TEST_CASE("A shrine is called a shrine, and tells of its challenge", "[words]") {
    const Rules cult{.expansions = {Expansion::cult}};
    const Texts tiles{"CU1 0,0 0", "B 1,0 0", "E 2,0 90"};
    CHECK(card_in(state_of(cult, tiles, {"red meeple shrine 0,0", "blue meeple monastery 1,0"})) ==
          Texts{"Ada’s shrine", "7 spaces round it are still empty.",
                "Once finished: 1 for the shrine + 8 neighbours × 1 = 9",
                "If it is never finished: 1 for the shrine + 1 neighbour × 1 = 2",
                "A challenge: this shrine lacks 7 tiles, and the monastery near it 6.",
                "If one is finished first, the meeple in the other goes home with nothing."});
    CHECK(says(card_in(state_of(cult, tiles, {"blue meeple monastery 1,0"})),
               "A shrine is near. Once both are held, they are in a challenge."));

    const Game game = game_of(2, cult, {"place CU1 0,1 0", "meeple monastery", "end"});
    CHECK(report_of(game, 2) == Texts{"Ada puts a heretic in a shrine."});
    for (const std::string& text : {narrate(game), deed_in_words(game, 1), deed_in_words(game, 2)})
        CHECK_THAT(text, Catch::Contains("shrine", Catch::CaseSensitive::No) &&
                             !Catch::Contains("monastery", Catch::CaseSensitive::No));
}

TEST_CASE("A title is told as it is taken, foreseen and paid", "[words]") {
    Game game =
        game_of(2, {.expansions = {Expansion::king_robber}}, {"place E 0,-1 180", "pass", "place E 0,1 180", "pass"});
    const std::string promise = "As things stand, whoever finishes it takes the King.";
    CHECK(report_of(game, 2) == Texts{"Ada takes the King, with a city of 2 tiles."});
    CHECK_FALSE(says(card_at(game, "city S 0,1"), promise));
    for (const char* move : {"place G 0,2 90", "pass"}) game.play(*read_move(move));
    CHECK(says(card_at(game, "city S 0,1"), promise));
    CHECK(tokens_of(game.state(), seat(0)).at(0).name == "The King");
    CHECK(tokens_of(game.state(), seat(1)).empty());
    CHECK(table_tokens(game.state()).at(0).count == 2);
    game.play(*read_move("end"));
    CHECK_THAT(narrate(game),
               Catch::Contains("Ada scores 1 for the King.") && Catch::Contains("1 finished city × 1 = 1"));
}

TEST_CASE("The Count's moves and the City are told", "[words]") {
    const Game game = game_of(
        2, {.expansions = {Expansion::count}},
        {"place U -3,-1 0", "meeple road E", "place A -4,-1 270", "pass", "send meeple castle", "count market"});
    CHECK(report_of(game, 5) == Texts{"Ben sends a meeple to the castle."});
    CHECK(report_of(game, 6) == Texts{"Ben moves the Count to the market."});
    CHECK(says(figures_in_words(game.state(), game.players()), "Castle, in the City: Ben’s meeple"));
    CHECK(whereabouts(game.state().board, {-3, -1}) == "1 west of the City’s north-west corner");
    CHECK(says(card_at(game, "field NNW -3,-1"), "The City of Carcassonne counts as one finished city."));
}

TEST_CASE("Solo promises no points that it will not pay, and has a result but no winner", "[words]") {
    Game game = game_of(3, {.solo = true}, {"place U 1,0 0", "meeple road E", "place G 0,-1 90", "meeple city S"});
    CHECK(says(card_at(game, "city N 0,0"), "If finished while its holder is last: 2 tiles × 2 = 4"));
    CHECK(says(card_at(game, "city N 0,0"), "Last now: Ada."));
    for (const char* move : {"place E 0,-2 180", "pass", "end"}) game.play(*read_move(move));
    CHECK_THAT(narrate(game), Catch::Contains("Ben is not last, so the city pays nothing.") &&
                                  Catch::Contains("The result is the lowest total: 2 points.") &&
                                  !Catch::Contains("wins") && !Catch::Contains("× 0"));
}

TEST_CASE("Every objection and every fault has words of its own", "[words]") {
    for (Voice voice : {Voice::table, Voice::record}) {
        std::set<std::string> told;
        for (std::size_t number = 0; number <= index(Objection::solo_seats_stay); ++number)
            CHECK(told.insert(describe({.objection = static_cast<Objection>(number), .met = Terrain::city}, {}, voice))
                      .second);
    }
    std::set<std::string> told;
    for (std::size_t number = 0; number <= index(Fault::bad_quarter); ++number)
        if (number != index(Fault::two_rivers))
            CHECK(told.insert(describe(RecordError{static_cast<Fault>(number), "x"})).second);
}

TEST_CASE("A refusal in a record gives the reason that is true of that game", "[words]") {
    const auto reason = [](const Rules& rules, const char* move) {
        return describe(*refusal_of(new_game(rules, 2), *read_move(move)), two_friends, Voice::record);
    };
    CHECK(reason({.expansions = {Expansion::river, Expansion::river_2}}, "place RA10 1,0 0") ==
          "River tile RA10 is not in this game.");
    CHECK_THAT(reason({.expansions = {Expansion::count}}, "count market"), Catch::Contains("after a meeple is sent"));
}

TEST_CASE("A file that is not JSON is told why", "[words]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({{" ", "the file is empty"},
                                                                         {"[1,", "stops short"},
                                                                         {"[1,]", "a comma too many"},
                                                                         {"['a']", "straight double quotes"},
                                                                         {"\xFF\xFE[", "saved as UTF-8"},
                                                                         {"[1 22]", "out of place near 22"}}));
    CHECK_THAT(describe(read_game(text).error()), Catch::Contains(cause));
}

TEST_CASE("Words from a file are made plain and cut short", "[words]") {
    const std::string message = describe(RecordError{Fault::unknown_expansion, "\x1b[2J{x}" + std::string(5000, 'a')});
    CHECK(message.find('\x1b') == std::string::npos);
    CHECK(message.size() < 200);
}

TEST_CASE("The sums that a whole game's explanations show add up to its scores", "[words]") {
    Rules rules;
    for (Expansion expansion : all_expansions) rules.expansions.add(expansion);
    rules.edition = GENERATE(Edition::first, Edition::second, Edition::third);
    const Game game = random_game(two_friends, rules, 5);
    Scores told{};
    for (std::size_t moment = 0; moment <= game.now(); ++moment) {
        for (const std::string& line : report_of(game, moment)) CHECK(line.ends_with('.'));
        if (moment > 0 && game.state(moment - 1).turn.step > Step::over)
            CHECK_FALSE(deed_in_words(game, moment).empty());
        for (const Award& award : game.events(moment).awards)
            for (const Explanation::Line& line : explain(award, two_friends, rules).lines)
                for (std::size_t player = 0; player < 2; ++player)
                    if (line.label.find(two_friends[player].name) != std::string::npos) told[player] += line.points;
    }
    CHECK(told == game.scores());
    CHECK_THAT(narrate(game), Catch::Contains("Final scoring"));
}

}  // namespace bastide::ui::test
