// Playing as someone does who has only `read_out` and the announcements.
#include <catch2/catch.hpp>
#include <map>
#include <set>

#include "support/sweep.hpp"
#include "ui/app/aids.hpp"
#include "ui/app/screens.hpp"
#include "ui/classwork/link.hpp"
#include "ui/learn/course.hpp"
#include "ui/progress/learner.hpp"
#include "ui/screens/screens_support.hpp"
#include "ui/words/explanation.hpp"
#include "ui/words/isolates.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui::test {
namespace {

using Catch::Contains;

class Listener : public Driver {
public:
    explicit Listener(std::optional<Game> game = std::nullopt)
        : Driver(Launch{.preferences = {{setting::motion.name, false}}, .game = std::move(game), .in_browser = true}) {}

    /// The controls whose names begin so, and that can be pressed.
    std::vector<Item> named(std::string_view start) {
        std::vector<Item> items = read_out(app()).items;
        std::erase_if(items, [&](const Item& item) {
            return !item.enabled || item.role < Role::button || !item.name.starts_with(start);
        });
        return items;
    }
    Item one(std::string_view start) {
        const std::vector<Item> items = named(start);
        if (items.empty()) FAIL("no \"" << start << "\" in: " << all_read());
        return items.front();
    }
    void take(std::string_view start) { send(ItemPressed{one(start).id}); }
    std::string focused() {
        const Reading reading = read_out(app());
        const auto item = std::ranges::find(reading.items, reading.focused, &Item::id);
        return item == reading.items.end() ? "" : item->name;
    }
    std::string all_read() {
        std::string text;
        for (const Item& item : read_out(app()).items) text += item.name + ' ' + item.description + '\n';
        return text;
    }
    /// Since this was last asked, a line each.
    std::string heard() {
        std::string text;
        for (const Announce& said : effects_like<Announce>(*this)) text += said.text + '\n';
        std::erase_if(effects, [](const Effect& effect) { return std::holds_alternative<Announce>(effect); });
        return text;
    }
};

std::size_t times_in(const std::string& text, const std::string& part) {
    std::size_t times = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++times;
    return times;
}

Game game_with_a_cap_in_hand() { return game_of(2, {}, {}, {"E", "U", "V"}); }

void finish_the_first_city(Listener& ear) {
    ear.take("Space 1 north");
    ear.take("Spot: Knight");
    ear.take("End turn");
}

}  // namespace

TEST_CASE("Tab walks the spaces and spots in words, and the turn is announced once", "[reading]") {
    Listener ear(game_with_a_cap_in_hand());
    CHECK(ear.heard() == "The table\nAda, place your tile on a marked space.\nTile in hand: City to the north.\n");
    CHECK(read_out(ear.app()).tab_goes_round);
    for (const Item& space : ear.named("Space")) {
        ear.key(Key::tab);
        CHECK(ear.focused() == space.name);
    }
    ear.send(ItemFocused{ear.one("Space 1 north").id});
    CHECK(ear.focused() == "Space 1 north of the start tile. City to the south.");
    CHECK(ear.heard().empty());
    ear.key(Key::enter);
    CHECK_THAT(ear.heard(), Contains("Your tile lies 1 north of the start tile: City to the south."));
    CHECK(ear.focused() == "End turn, no meeple");
    ear.key('r');
    ear.key('r');
    CHECK(times_in(ear.heard(), "This is the only way that it fits here.") == 2);
    ear.key(Key::tab);
    CHECK(ear.focused() == "Spot: Knight in the city. City to the south.");
    CHECK(ear.one("Spot: Knight").description == "City: 2 tiles, finished");
    ear.key(Key::enter);
    ear.wait(10);
    const std::string told = ear.heard();
    for (const char* part : {"Ada puts a knight in a city.", "Ada scores 4 for a city.", "= 4", "Scores: Ada 4, Ben 0.",
                             "Ben, place your tile", "Tile in hand: Road to the east and west."})
        CHECK(times_in(told, part) == 1);
    CHECK_THAT(ear.all_read(), Contains("Ada, Red: 4 points. In hand: 7 meeples.") &&
                                   Contains("The start tile: City to the north; Road to the east and west"));
}

TEST_CASE("A reader may go to any control, and Enter then presses that one", "[reading]") {
    Listener ear(game_with_a_cap_in_hand());
    ear.take("Space 1 north");
    ear.send(ItemFocused{ear.one("Spot: Knight").id});
    CHECK_FALSE(ear.one("Spot: Knight").on);  // passing over a spot puts no figure there
    ear.send(ItemFocused{ear.one("Menu").id});
    ear.wait(1);
    CHECK(ear.focused() == "Menu");
    ear.key(Key::enter);
    CHECK(read_out(ear.app()).title == "Menu");
    CHECK(ear.library.empty());
}

TEST_CASE("The computer's move is announced with its place", "[reading]") {
    Game game = game_with_a_cap_in_hand();
    game.set_player(seat(1), {"Ben", Colour::blue, Level::apprentice});
    Listener ear(game);
    finish_the_first_city(ear);
    CHECK_THAT(ear.heard(), Contains("Ben is thinking"));
    CHECK(ear.named("Space").empty());
    ear.send(MoveChosen{effects_like<ChooseMove>(ear).back().ticket,
                        {*read_move("place U 1,0 0"), *read_move("meeple road E")}});
    ear.wait(10);
    CHECK_THAT(ear.heard(),
               Catch::StartsWith("Ben places a tile 1 east of the start tile: Road to the east and west.\n"
                                 "Ben puts a traveller on a road. Where: Road to the east and west.\nAda, place"));
    CHECK(ear.one("Space 1 west").name == "Space 1 west of the start tile. Road to the east, claimed by Ben.");
    ear.key('t');
    CHECK_THAT(ear.heard(), Contains("Road: 2 tiles, 2 open sides. Ben’s meeple, 1 east of the start tile."));
}

TEST_CASE("A whole game with every expansion is played by names alone, and every award is heard", "[reading]") {
    const Rules rules = sweep(everything(), {.expansions = {Expansion::princess_dragon}});
    Listener ear(*Game::open({.players = ada_and_ben(), .rules = rules, .seed = 7}));
    Dice dice(7);
    const auto take_any = [&](std::string_view start) {
        const std::vector<Item> items = ear.named(start);
        std::set<std::string> names;
        for (const Item& item : items) CHECK(names.insert(item.name).second);
        if (!items.empty()) ear.send(ItemPressed{items[dice.below(items.size())].id});
        return !items.empty();
    };
    std::string told;
    for (int turn = 0; take_any("Space") || take_any("Step") || take_any("Draw another"); ++turn) {
        REQUIRE(turn < 600);
        if (turn % 10 == 0) take_any("Rotation");
        if (turn % 3 == 0) take_any("Spot");
        if (turn % 21 == 0) CHECK(reading_faults(ear.app()).empty());
        take_any("End turn");
        told += ear.heard();
    }
    ear.wait(5);
    while (take_any("Next")) continue;
    ear.take("See the result");
    told += ear.heard();

    const Game game = ear.saved();
    REQUIRE(game.step() == Step::over);
    std::map<std::string, std::size_t> awards;
    for (std::size_t moment = 1; moment <= game.now(); ++moment)
        for (const Award& award : game.events(moment).awards)
            if (award.occasion != Occasion::game_ended) ++awards[headline(award, game.players())];
    CHECK_FALSE(awards.empty());
    for (const auto& [line, times] : awards) CHECK(times_in(told, line) == times);
    CHECK_THAT(told, Contains("moves the dragon") && Contains(scores_in_words(game.players(), game.scores())) &&
                         Contains(read_out(ear.app()).title));
    CHECK(ear.app().document()->text == write_game(game));
}

TEST_CASE("A lesson is played by names alone, and its link is the lesson", "[reading]") {
    Listener ear;
    ear.take("Learn");
    const CourseLesson& roads = *std::ranges::find(course(), "roads", &CourseLesson::name);
    ear.take(roads.lesson().title);
    ear.take("Copy link");
    CHECK(ear.app().document()->is_lesson);
    CHECK(read_lesson(file_in_link({"", effects_like<CopyText>(ear).at(0).text}).text)->title == roads.lesson().title);
    for (const LessonStep& step : roads.lesson().steps) {
        ear.wait(2);
        CHECK(times_in(ear.heard(), step.text) == 1);
        if (step.kind == LessonStep::Kind::task) {
            ear.take("Show me");
            ear.take("End turn");
        } else if (step.kind == LessonStep::Kind::ask) {
            const auto wrong = std::ranges::find_if(step.choices, [](const auto& one) { return !one.reply.empty(); });
            ear.take(wrong->label);
            CHECK(ear.heard() == wrong->reply + '\n');
            ear.take(std::ranges::find(step.choices, "", &LessonStep::Choice::reply)->label);
        }
        ear.wait(2);
        if (step.kind != LessonStep::Kind::say) CHECK(times_in(ear.heard(), step.done) == 1);
        ear.take(&step == &roads.lesson().steps.back() ? "Next lesson" : "Go on");
    }
    CHECK(has_done_lesson(ear.app(), roads.name));
}

TEST_CASE("What the screen holds back is neither read nor announced", "[reading]") {
    Listener ear(game_with_a_cap_in_hand());
    SECTION("at a projector, until Page Down") {
        ear.key('p');
        finish_the_first_city(ear);
        ear.key('t');
        CHECK_THAT(ear.heard() + ear.all_read(), !Contains("4"));
        ear.key(Key::page_down);
        CHECK_THAT(ear.heard(), Contains("= 4"));
    }
    SECTION("in a match, until it is paid") {
        open_game(ear.app(), on_terms(game_of(2, {}, {}, {"E"}), {GameKind::match}));
        ear.wait(1);
        ear.take("Space 1 north");
        ear.take("Spot: Knight");
        ear.key('e');
        CHECK_THAT(ear.heard() + ear.all_read(), !Contains("4"));
    }
}

TEST_CASE("A quiz is heard, answered and explained", "[reading]") {
    Listener ear;
    ear.take("Quiz");
    ear.take("Start the quiz");
    CHECK_THAT(ear.heard(), Contains("Who scores how much?") && Contains("’s meeple"));
    ear.take("9");
    ear.take("9");
    CHECK(ear.one("Red").name == "Red: 99 points");
    ear.take("Check");
    CHECK_THAT(ear.heard(), Contains("Not quite.") && Contains(" = "));
    CHECK_THAT(ear.all_read(), Contains("Red: you said 99, but the right answer is"));
}

TEST_CASE("Controls have their roles and states, and a list's say which row they are in", "[reading]") {
    Listener ear;
    ear.library = {kept_as("one", write_game(game_with_a_cap_in_hand()))};
    ear.take("Saved games");
    ear.take("Delete: Ada and Ben");
    CHECK_THAT(ear.heard(), Contains("“Ada and Ben” is deleted."));
    ear.key(Key::escape);
    ear.take("New game");
    CHECK(ear.one("Farmers").role == Role::toggle);
    CHECK_FALSE(ear.one("Farmers").on);
    ear.take("Classic");
    CHECK(ear.one("Farmers").on);
    CHECK(ear.one("Classic").on);
    CHECK(ear.named("Play earlier: Player 1").empty());
    CHECK_THAT(ear.all_read(), Contains("Play earlier: Player 1"));
    ear.take("Name: Player 1");
    ear.send(TextEdited{"שרה", 0, 2});
    CHECK(ear.one("Name: Player 1").value == "שרה");
    CHECK(ear.one("Name: Player 1").caret == 2);
    ear.take("Start the game");
    CHECK_THAT(ear.heard() + ear.all_read(), Contains("שרה, place") && !Contains(std::string(isolate_start)));
}

TEST_CASE("A position's link has its new name, and the timeline's is its game", "[reading]") {
    Listener ear;
    ear.take("Workbench");
    ear.take("Export");
    check_layout(ear);
    ear.take("Name");
    ear.type("Two farms");
    ear.take("Copy link");
    CHECK(read_game(file_in_link({"", effects_like<CopyText>(ear).at(0).text}).text)->record().title == "Two farms");
    const Game game = random_game(ada_and_ben(), {}, 3, 10);
    ear.open(timeline_screen(game));
    CHECK(ear.app().document()->text == write_game(game));
    ear.open(lesson_screen(0));
    check_layout(ear);
}

TEST_CASE("A position is built on the workbench by names alone", "[reading]") {
    Listener ear;
    ear.take("Workbench");
    ear.take("City to the north; Road to the east and west");
    ear.take("Meeple for Red");
    CHECK_THAT(ear.heard(), Contains("Spot: City to the north. Red’s meeple."));
    ear.take("Space 1 north");
    CHECK_THAT(ear.heard(), Contains("City to the south, claimed by Red."));
    ear.take("City to the south");
    CHECK(ear.saved().state().board.tiles().size() == 2);
}

TEST_CASE("No two parts of a tile, and no two ways of turning it, read alike", "[reading]") {
    for (DesignId design : all_designs) {
        CAPTURE(id_of(design));
        std::set<std::set<std::string>> ways;
        for (Rotation rotation : std::span(all_rotations).first(design_of(design).distinct_rotations)) {
            std::set<std::string> parts;
            for (const Segment& segment : layout_of(design, rotation).segments)
                CHECK(parts.insert(describe(segment)).second);
            CHECK(ways.insert(parts).second);
        }
    }
}

TEST_CASE("Nothing is announced where there is no screen reader to tell", "[reading]") {
    Driver driver(game_with_a_cap_in_hand());
    for (Key key : {Key::enter, Key::tab, Key::enter}) driver.key(key);
    driver.key('m');
    CHECK(driver.saved().now() == 2);
    CHECK(effects_like<Announce>(driver).empty());
}

}  // namespace bastide::ui::test
