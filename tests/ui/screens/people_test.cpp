#include <catch2/catch.hpp>

#include "ui/app/screens.hpp"
#include "ui/app/session.hpp"
#include "ui/people/evening.hpp"
#include "ui/screens/screens_support.hpp"

namespace bastide::ui::test {
namespace {

/// The first seat scores a city of 4, and the game ends there.
Game won_by_first(std::vector<Player> players, std::uint32_t seed, Terms terms = {}) {
    Record record{.players = std::move(players), .seed = seed, .terms = std::move(terms)};
    record.rules.expansions.add(Expansion::inns_cathedrals);
    for (const char* move : {"place E 0,-1 180", "meeple city S", "end"}) record.moves.push_back(*read_move(move));
    const auto game = Game::open(std::move(record));
    REQUIRE(game);
    return *game;
}

std::vector<Player> called(std::initializer_list<const char*> names) {
    std::vector<Player> players;
    for (const char* name : names) players.push_back({name, all_colours[players.size()]});
    return players;
}

void shelve(Driver& driver, const Game& game, LocalTime when = {2026, 5, 17, 20, 0}) {
    const std::string name = std::to_string(driver.library.size());
    driver.library.insert(driver.library.begin(), {{name}, when, {name, write_game(game)}});
}

void shelve_win(Driver& driver, std::initializer_list<const char*> names, LocalTime when = {2026, 5, 17, 20, 0}) {
    shelve(driver, won_by_first(called(names), driver.library.size()), when);
}

std::shared_ptr<const Standings> standings_in(Driver& driver) {
    std::vector<PastGame> games;
    for (const SavedGame& saved : driver.library)
        if (const auto digest = digest_of(*read_game(saved.file.text)))
            games.push_back({saved.changed, std::make_shared<const Digest>(*digest)});
    return std::make_shared<const Standings>(driver.app(), std::make_shared<const std::vector<PastGame>>(games));
}

/// "Ada 2/3 ": wins and games, the latest players first.
std::string wins_in(Driver& driver) {
    const auto standings = standings_in(driver);
    std::string text;
    for (const Regular* regular : standings->regulars())
        text += regular->name + ' ' + std::to_string(regular->wins) + '/' + std::to_string(regular->games) + ' ';
    return text;
}

ResultsRead crowd_of(std::size_t people) {
    std::vector<PastGame> games;
    const std::vector<Player> long_named = six_long_names();
    for (std::size_t number = 1; number < people; ++number) {
        const Player& other = long_named[number % long_named.size()];
        const Digest digest{
            number,
            {{long_named[0].name, Colour::red, std::nullopt, true, 0, 0, {345, 102, 24, 48}},
             {number < 6 ? other.name : "Pupil " + std::to_string(number), other.colour, std::nullopt, false, 1, 1}}};
        games.push_back({{2026, 9, 17, 20, 0}, std::make_shared<const Digest>(digest)});
    }
    return {std::make_shared<const std::vector<PastGame>>(std::move(games)), true};
}

void rename_chosen(Driver& driver, const std::string& name) {
    driver.press("rename");
    driver.key('a', true);
    driver.type(name);
    driver.key(Key::enter);
}

}  // namespace

TEST_CASE("Standings count each finished contest once, for the people who played it", "[people]") {
    Driver driver;
    shelve_win(driver, {"mary  ann", "Ben"});
    shelve_win(driver, {"BEN", "Blue"});
    shelve_win(driver, {"Mary Ann", "Ben"});
    const std::string counted = "Mary Ann 2/2 Ben 1/3 ";
    REQUIRE(wins_in(driver) == counted);

    SECTION("not a copy") { shelve(driver, *read_game(driver.library.front().file.text)); }
    SECTION("not an unfinished game") { shelve(driver, won_by_first(called({"Ben", "Cy"}), 9).up_to(2)); }
    SECTION("not a game for one") { shelve_win(driver, {"Ben"}); }
    SECTION("not a game with no points") { shelve(driver, game_of(2, {}, {"end"})); }
    SECTION("not two seats of one name") { shelve_win(driver, {"Cy", "cy"}); }
    SECTION("not a seat that the computer played") {
        Record record = won_by_first(called({"Ben", "Blue"}), 9).record();
        record.made_by[1] = Level::master;
        shelve(driver, *Game::open(record));
    }
    CHECK(wins_in(driver) == counted);
}

TEST_CASE("A career has bests, rivals and the computer's levels, but no partner as a rival", "[people]") {
    Driver driver;
    shelve_win(driver, {"Ada", "Ben", "Cy"});
    shelve(driver, won_by_first(called({"Cy", "Ada", "Ben"}), 7, {.teams = {0, 1, 0}}));
    shelve(driver, won_by_first({{"Hal", Colour::red, Level::master}, {"Ben", Colour::blue}}, 8));
    CHECK(wins_in(driver) == "Ben 1/3 Cy 1/2 Ada 1/2 ");

    const auto standings = standings_in(driver);
    const Career ben = standings->career_of(*standings->find("ben"));
    REQUIRE(ben.rivals.size() == 2);
    CHECK(ben.rivals[0].regular->name == "Ada");
    CHECK(ben.rivals[0].balance == Balance{1, 0, 1});
    CHECK(ben.rivals[1].balance == Balance{0, 1, 0});
    CHECK(ben.against_computer == std::map<Level, Balance>{{Level::master, {0, 0, 1}}});
    CHECK(standings->find("Ada")->bests[index(Feat::city)].points == 4);
    CHECK(standings->find("Ada")->bests[index(Feat::road)].points == 0);
}

TEST_CASE("Renaming, merging and removing can be taken back, and touch no game", "[people]") {
    Driver driver;
    shelve_win(driver, {"Cy", "Adda"});
    shelve_win(driver, {"Ada", "Ben"});
    shelve_win(driver, {"Ada", "Ben"});
    const std::string before = wins_in(driver);
    driver.press("standings");

    rename_chosen(driver, "ben");
    CHECK(driver.shows("who has played with Ada"));
    driver.press("cancel");
    rename_chosen(driver, "007");
    CHECK(wins_in(driver) == "007 2/2 Ben 0/2 Cy 1/1 Adda 0/1 ");
    driver.key('z', true);
    CHECK(wins_in(driver) == before);

    for (const char* id : {"regular 2", "merge", "person 0"}) driver.press(id);
    CHECK(wins_in(driver) == "Ada 2/3 Ben 0/2 Cy 1/1 ");
    driver.wait(20);
    for (const char* id : {"other names", "person 0"}) driver.press(id);
    CHECK(wins_in(driver) == before);

    driver.wait(20);
    for (const char* id : {"regular 0", "remove"}) driver.press(id);
    CHECK(wins_in(driver) == "Ben 0/2 Cy 1/1 Adda 0/1 ");
    for (const char* id : {"removed", "person 0"}) driver.press(id);
    CHECK(wins_in(driver) == before);
    CHECK(effects_like<SaveGame>(driver).empty());
}

TEST_CASE("The standings fit when empty, while reading and with 200 people", "[people]") {
    Driver driver;
    driver.press("standings");
    CHECK(driver.has("new game"));
    check_layout(driver);
    driver.send(ResultsRead{.done = 120, .total = 10'000});
    CHECK(driver.shows("120 of 10000"));
    driver.send(crowd_of(200));
    CHECK(driver.shows("Page 1 of 29"));
    driver.send(crowd_of(9));
    check_layout(driver);
    driver.press("find");
    driver.type("pupil8");
    CHECK(driver.shows("Pupil 8"));
    CHECK_FALSE(driver.has("regular 1"));
}

TEST_CASE("One click seats each regular, in their usual colour", "[people]") {
    Driver driver;
    shelve_win(driver, {"Ada", "Ben", "Cy", "Dee"});
    for (const char* id : {"new game", "regular 1", "regular 3", "regular 2", "regular 0", "regular 2", "start"})
        driver.press(id);
    CHECK(driver.saved().players() ==
          std::vector<Player>{{"Ben", Colour::blue}, {"Dee", Colour::green}, {"Ada", Colour::red}});
}

TEST_CASE("Set-up finds anyone among many regulars", "[people]") {
    Driver driver;
    driver.today = {2026, 9, 17, 21, 0};
    driver.press("new game");
    driver.send(crowd_of(40));
    for (const char* id : {"regular 0", "regular 1", "more regulars"}) driver.press(id);
    check_layout_in(driver, Language::english, least_size);
    driver.type("33");
    driver.key(Key::enter);
    check_layout_in(driver, Language::english, least_size);
    driver.press("start");
    CHECK(driver.saved().players().back().name == "Pupil 33");
}

TEST_CASE("Chance may start anyone, and keeps the order round the table", "[people]") {
    std::string starters;
    for (std::uint64_t entropy = 0; entropy < 12; ++entropy) {
        Driver driver(Launch{.preferences = {{"last-table", write_game(game_of(3, {}))}}, .entropy = entropy});
        for (const char* id : {"new game", "by chance", "start"}) driver.press(id);
        const Game game = driver.saved();
        std::string order;
        for (const Player& player : game.players()) order += player.name.front();
        CHECK(std::string("ABCAB").find(order) != std::string::npos);
        CHECK(driver.shows(game.players().front().name + " starts."));
        starters += order.front();
    }
    for (char initial : {'A', 'B', 'C'}) CHECK(starters.find(initial) != std::string::npos);
}

TEST_CASE("An evening passes midnight, and ends at a long break", "[people]") {
    Driver driver;
    shelve_win(driver, {"Ben", "Ada"}, {2026, 12, 31, 11, 0});
    shelve_win(driver, {"Ada", "Ben"}, {2026, 12, 31, 20, 0});
    shelve_win(driver, {"Ben", "Cy"}, {2026, 12, 31, 21, 0});
    shelve_win(driver, {"Ben", "Ada"}, {2026, 12, 31, 23, 30});
    shelve_win(driver, {"ada", "Ben", "Cy"}, {2027, 1, 1, 0, 40});
    driver.today = {2027, 1, 1, 0, 45};
    driver.open(result_screen(std::make_shared<Session>(driver.saved())));
    CHECK(evening_of(driver.app(), *standings_in(driver), ada_and_ben()).wins == std::vector{2, 1});
    CHECK(driver.shows("Wins this evening, after 4 games"));
    driver.press("rematch");
    CHECK(driver.shows("Wins this evening, after 4 games"));
    CHECK(driver.shows("This time Ben starts."));

    driver.today.hour = 9;
    driver.wait(1);
    CHECK_FALSE(driver.shows("after 4 games"));
}

TEST_CASE("The result and the list tell of teams, the clock and the tie-break", "[people]") {
    Driver driver;
    const auto show = [&](const Game& game) { driver.open(result_screen(std::make_shared<Session>(game))); };
    const Game timed = won_by_first(
        six_long_names(), 1,
        {.kind = GameKind::match, .clock = Clock{900, {900, 61.2, 3, 4, 5, 6}}, .teams = {0, 1, 0, 1, 0, 1}});
    shelve(driver, timed);
    show(timed);
    CHECK(driver.shows("Out of time"));
    CHECK(driver.shows("1:01"));
    check_layout(driver);
    driver.press("rematch");
    driver.key(Key::enter);
    CHECK(driver.saved().terms() ==
          Terms{.kind = GameKind::match, .clock = Clock{900, std::vector(6, 0.0)}, .teams = {1, 0, 1, 0, 1, 0}});
    driver.open(library_screen());
    CHECK(driver.shows("Won by 3 players  ·  Lost on time by"));

    Record level = game_of(2, {}, {"end"}).record();
    level.terms = {.kind = GameKind::match, .tie_break = true};
    show(*Game::open(level));
    CHECK(driver.shows("Ben wins the tie, as the later seat!"));
}

TEST_CASE("Match me goes a level up after a win, and down after a loss", "[people]") {
    const Player ada{"Ada", Colour::red};
    const auto computer = [](Level level) { return Player{"Blue", Colour::blue, level}; };
    Driver driver;
    const auto next_level = [&] {
        driver.open(setup_screen());
        driver.press("start");
        return driver.saved().players()[1].computer;
    };
    driver.press("new game");
    driver.type("ada");
    driver.press("seat 1");
    driver.press("option 8");
    driver.press("start");
    CHECK(driver.saved().players()[1].computer == Level::novice);

    shelve(driver, won_by_first({ada, computer(Level::apprentice)}, 1));
    shelve(driver, won_by_first({{"Cy", Colour::red}, computer(Level::beginner)}, 2));
    CHECK(next_level() == Level::mason);
    shelve(driver, won_by_first({computer(Level::master), ada}, 3));
    CHECK(next_level() == Level::architect);

    driver.open(setup_screen());
    driver.press("seat 1");
    CHECK(driver.shows("Architect (suggested)"));
    check_layout(driver);
    driver.press("option 1");
    driver.press("start");
    CHECK(next_level() == Level::beginner);
}

TEST_CASE("The result fits every box with teams, clocks and a head start", "[people]") {
    Record record = random_game(six_long_names(), every_box(), 3, 40).record();
    record.moves.push_back(Move::end());
    record.players[0].head_start = 20;
    record.terms = {.kind = GameKind::match, .clock = Clock{900, std::vector(6, 754.0)}, .teams = {0, 1, 2, 0, 1, 2}};
    Driver driver;
    shelve(driver, *Game::open(record));
    driver.open(result_screen(std::make_shared<Session>(driver.saved())));
    CHECK(driver.shows("after 1 game"));
    check_layout(driver);
}

}  // namespace bastide::ui::test
