#include <catch2/catch.hpp>
#include <set>

#include "record/notation.hpp"
#include "rules/scoring.hpp"
#include "support/sweep.hpp"
#include "ui/app/screens.hpp"
#include "ui/app/summary.hpp"
#include "ui/support/driver.hpp"
#include "ui/words/explanation.hpp"
#include "ui/workbench/at_bench.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/editions.hpp"
#include "ui/workbench/edits.hpp"
#include "ui/workbench/picture.hpp"
#include "ui/workbench/positions.hpp"

namespace bastide::ui::test {
namespace {

using namespace workbench;

Comparison compared(const Game& game) { return compare_editions(game.state(), game.players()); }

constexpr Point low_field{0.5F, 0.85F};

}  // namespace

TEST_CASE("A field shared by two farmers beside three cities is built by mouse, and exported", "[workbench]") {
    AtBench bench;
    for (const char* tile : {"E 0,0 0", "E 1,0 0", "E 2,0 0", "E 0,-1 180", "E 1,-1 180", "H 2,-1 0"}) bench.lay(tile);
    bench.click_cell({0, 0}, low_field);
    bench.press("put meeple 0");
    bench.click_cell({2, 0}, low_field);
    bench.press("put meeple 1");
    CHECK(scores_if_ended(bench.saved().state()) == Scores{{9, 9}});
    CHECK(bench.shows("3 finished cities × 3"));

    bench.press("export");
    bench.press("png");
    CHECK_THAT(words_in(bench.exported().pages), Catch::Contains("3 finished cities × 3"));
    bench.press("export");
    bench.press("explained");
    bench.press("pdf");
    CHECK(bench.exported().format == ExportFormat::pdf);
    CHECK_THAT(words_in(bench.exported().pages), !Catch::Contains("× 3"));
}

TEST_CASE("The keyboard alone lays tiles, places figures, takes them off and undoes", "[workbench]") {
    AtBench bench;
    bench.keys({Key::enter, Key::enter});
    bench.key('2');
    bench.keys({Key::right, Key::right, Key::enter, Key::right, Key::enter, Key::space});
    bench.key('1');
    const Position built = bench.position();
    CHECK(built.tiles == std::vector{*read_tile("B 0,0 0"), *read_tile("A 2,0 0")});
    CHECK(scores_if_ended(bench.saved().state()) == Scores{{1, 1}});

    bench.keys({Key::erase, Key::erase});
    CHECK(bench.position().tiles.size() == 1);
    bench.key('z', true);
    bench.key('z', true);
    CHECK(bench.position() == built);
    bench.key('y', true);
    CHECK(bench.position().figures.size() == 1);
}

TEST_CASE("The tiles offered are those left in the box that fit, and a filter narrows them", "[workbench]") {
    AtBench bench(game_of(2, {}, {"place C 0,-1 0", "pass"}));
    bench.click_cell({1, -1});
    CHECK_FALSE(bench.has("side 3"));
    bench.press("side 0");
    bench.press("side 1");
    CHECK(bench.offered() == std::vector<std::string>{"Q 1,-1 0", "R 1,-1 0", "S 1,-1 0", "T 1,-1 0"});
}

TEST_CASE("The river's own rules don't apply on the workbench", "[workbench]") {
    AtBench bench(game_of(2, {.expansions = {Expansion::river}}));
    bench.lay("RA6 0,1 0");
    CHECK(bench.position().tiles.size() == 2);
}

TEST_CASE("A tile takes its figures with it when it is turned or taken away", "[workbench]") {
    AtBench bench(game_of(2, {}, {"place E 0,1 90", "meeple city E"}));
    bench.click_cell({0, 1});
    bench.press("rotate tile");
    CHECK(write_figure(bench.position().figures.at(0), bench.position().tiles, bench.saved().players()) ==
          "red meeple city S 0,1");
    bench.press("take tile");
    CHECK(bench.position().figures.empty());
}

TEST_CASE("The dragon and the fairy go on a tile and off again", "[workbench]") {
    AtBench bench(game_of(2, {.expansions = {Expansion::princess_dragon}}));
    bench.click_cell({0, 0}, low_field);
    for (const char* id : {"put meeple 1", "fairy", "dragon"}) bench.press(id);
    CHECK(bench.position().figures.at(0).with_fairy);
    CHECK(bench.position().dragon == Cell{0, 0});
    for (const char* id : {"take 0", "fairy", "dragon"}) bench.press(id);
    CHECK(bench.position() == Position{.tiles = {*read_tile("D 0,0 0")}});
}

TEST_CASE("A position taken from a game is never saved over it, and one that is reopened keeps its file",
          "[workbench]") {
    const bool is_bare = GENERATE(false, true);
    AtBench bench(is_bare ? shipped("A road and a city") : game_of(2, {}, {"place U 1,0 0", "pass"}), GameKey{"old"});
    CHECK(bench.library.empty());
    bench.lay("B 0,1 0");
    CHECK((bench.library.at(0).key == GameKey{"old"}) == is_bare);
}

TEST_CASE("A finished game comes to the workbench as it was before its final scoring", "[workbench]") {
    const Game game = random_game(six_long_names(), everything(), 3);
    CHECK(scores_if_ended(Arrangement::of(position_in(game))->state()) == game.scores());
}

TEST_CASE("Players, points, goods and rules change together, as one step to undo", "[workbench]") {
    AtBench bench(shipped("Two farmers, one field"));
    for (const char* id : {"players", "add player", "remove 0", "points 0 +10", "edition", "option 0",
                           "traders-builders", "goods 1 2", "name 1"})
        bench.press(id);
    bench.type("Zoë");
    bench.press("done");
    CHECK(bench.saved().players().at(1).name == "Zoë");
    CHECK(scores_if_ended(bench.saved().state()) == Scores{{10 + 3 * 4, 10}});
    bench.press("undo");
    CHECK(bench.saved().record() == shipped("Two farmers, one field").record());
}

TEST_CASE("New rules keep all that they have a place for", "[workbench]") {
    Record record = shipped("Two farmers, one field").record();
    record.rules = {.farmers = false, .expansions = {Expansion::abbot}};
    const Position position = tidied(record).position.value();
    CHECK(position.figures.empty());
    REQUIRE(position.tiles.size() == 6);
    CHECK(id_of(position.tiles.back().design) == "Eg");  // with the Abbot, the fifth E has a garden
}

TEST_CASE("The editions are compared, with only the reasons that apply", "[workbench]") {
    const Comparison all = compared(shipped("Which rulebook?"));
    CHECK(all.editions[0].totals == Scores{{12, 2}});
    CHECK(all.editions[1].totals == Scores{{9, 11}});
    CHECK(all.editions[2].totals == Scores{{18, 13}});
    CHECK(all.reasons.size() == 4);
    CHECK_THAT(compared(shipped("The game ends now")).reasons.at(0), Catch::StartsWith("They agree"));
}

TEST_CASE("The editions' sums count no city or tile twice in one term", "[workbench]") {
    AtBench bench(shipped("Which rulebook?"));
    bench.press("editions");
    CHECK(bench.shows("Fields: 3 finished cities × 4 = 12"));
    bench.press("edition 2");
    CHECK(bench.shows("Fields: 3 finished cities × 3 + 3 finished cities × 3 = 18"));

    // The middle tile belongs to both cities.
    const Comparison both = compared(game_from(R"("tiles": ["E 0,-1 180", "H 0,0 0", "E 0,1 0"],
        "figures": ["red meeple city S 0,-1", "red meeple city N 0,1"])"));
    CHECK(sum_text(both.editions[2].small_cities[seat(0)]) == "2 tiles × 2 + 2 tiles × 2 = 8");
}

TEST_CASE("In seeded games, each edition's sum for the farmers is what they are paid", "[workbench]") {
    const Game game = random_game(six_long_names(), everything(), GENERATE(range(1U, sweep(9U, 3U))), 260);
    const Comparison comparison = compared(game);
    State state = game.state();
    std::set<FeatureId> cities;
    for (const Tile& tile : state.board.tiles())
        for (std::size_t segment = 0; segment < layout_of(tile).segments.size(); ++segment) {
            const FeatureId feature = state.board.feature_at({tile.cell, static_cast<SegmentIndex>(segment)});
            if (layout_of(tile).segments[segment].kind == SegmentKind::city &&
                state.board.features().is_finished(feature))
                cities.insert(feature);
        }
    for (Edition edition : {Edition::first, Edition::second, Edition::third}) {
        state.rules.edition = edition;
        Scores paid{};
        for (const Award& award : awards_if_ended(state))
            for (const Payment& payment : award.payments)
                if (award.source == Source::field) paid[payment.seat] += payment.sum.total();
        for (std::size_t player = 0; player < game.players().size(); ++player) {
            const Sum& sum = comparison.editions[index(edition) - 1].farmers[player];
            CHECK(sum.total() == paid[player]);
            for (ScoreLine line : sum.lines) CHECK(line.count <= std::ssize(cities));
        }
    }
}

TEST_CASE("The lesson's positions score as the teacher's notes say", "[workbench]") {
    CHECK(scores_if_ended(shipped("A road and a city").state()) == Scores{{3, 8}});
    CHECK(scores_if_ended(shipped("The game ends now").state()) == Scores{{8, 4 + 2}});
    CHECK(scores_if_ended(shipped("Two farmers, one field").state()) == Scores{{9, 9}});
    Game gap = shipped("Three knights, one gap");
    REQUIRE_FALSE(gap.play(Move::place({gap.tile_in_hand().value()})));
    REQUIRE_FALSE(gap.play(Move::pass()));
    CHECK(gap.scores() == Scores{{0, 10}});
}

TEST_CASE("Play goes on with the tiles and the first player that were chosen", "[workbench]") {
    AtBench bench(shipped("A road and a city"));
    for (const char* id : {"play on", "bag X", "bag X", "bag U", "bag V", "draw 1", "starter 1", "play"})
        bench.press(id);
    CHECK(bench.saved().record().deck == std::vector{*find_design("X"), *find_design("V")});
    bench.wait(2);
    bench.keys({Key::tab, Key::enter, Key::enter});
    const Game game = bench.saved();
    CHECK(game.record().moves.at(0).tile == find_design("X"));
    CHECK(game.state(0).turn.owner == seat(1));
    CHECK(bench.library.size() == 2);  // the position is still there
}

TEST_CASE("The final scoring runs to a winner and leaves the position as it was", "[workbench]") {
    AtBench bench(shipped("The game ends now"));
    bench.press("final scoring");
    for (int step = 0; step < 8 && !bench.shows("wins with"); ++step) bench.key(Key::enter);
    CHECK(bench.shows("Red wins with 8 points."));
    CHECK(bench.library.empty());
}

TEST_CASE("At a projector the answers wait for Page Down", "[workbench]") {
    AtBench bench(shipped("Two farmers, one field"));
    bench.press("present");
    CHECK_FALSE(bench.shows("9"));
    for (int step = 0; step < 12 && !bench.shows("9 points"); ++step) {
        check_layout(bench);
        bench.key(Key::page_down);
    }
    CHECK(bench.shows("9 points"));
    bench.key(Key::page_up);
    CHECK_FALSE(bench.shows("9 points"));

    bench.press("editions");
    CHECK_FALSE(bench.shows("12"));
    bench.key(Key::page_down);
    CHECK(bench.shows("12"));
}

TEST_CASE("The workbench and its dialogs fit every window, with six long names and everything on",
          "[workbench][layout]") {
    Record record = position_in(random_game(six_long_names(), everything(), 5, 150));
    record.title = "A title of sixty letters, which is the most that it may have";
    AtBench bench(*Game::open(record));
    check_layout(bench);
    bench.key('e');
    check_layout(bench);
    for (int step = 0; step < 40 && !bench.has("side 0"); ++step) bench.key(Key::up);
    check_layout(bench);
    for (const char* id : {"open", "players", "export", "play on", "editions"}) {
        INFO(id);
        bench.press(id);
        check_layout(bench);
        bench.press("close");
    }
    bench.press("present");
    check_layout(bench);
    bench.press("editions");
    for (int step = 0; step < 4; ++step) bench.key(Key::page_down);
    check_layout(bench);
}

TEST_CASE("A whole game's explanations all fit on the picture and on the printed pages", "[workbench]") {
    const Game game = random_game(six_long_names(), everything(), 5);
    const PictureOptions options{.fields = true, .explained = true};
    std::vector<Scene> scenes = printed_pages_of(real_fonts(), game.state(), game.players(), options);
    CHECK(scenes.size() > 1);
    scenes.push_back(picture_of(real_fonts(), game.state(), game.players(), options));
    for (const Scene& scene : scenes)
        for (const Shape& shape : scene.shapes)
            if (const auto* line = std::get_if<Text>(&shape))
                REQUIRE(Rect{0, 0, scene.size.width, scene.size.height}.contains(line->baseline));
}

TEST_CASE("Random presses and keys never break the workbench", "[workbench]") {
    AtBench bench(game_of(3, everything()));
    Dice dice(11);
    constexpr std::array keys{Key::left, Key::right, Key::up, Key::down, Key::enter, Key::space, Key::erase};
    for (int step = 0; step < sweep(300, 100); ++step) {
        const Page page = bench.page();
        const Control& control = page.controls()[dice.below(page.controls().size())];
        if (dice.below(2) == 0)
            bench.key(keys[dice.below(keys.size())]);
        else if (std::ranges::count(std::array{"back", "saved", "play", "final scoring"}, control.id) == 0)
            bench.click(control.rect.centre());
        if (!bench.has("back") && !bench.has("close") && !bench.has("edit")) bench.open(workbench_screen());
    }
    CHECK(is_bare_position(bench.saved().record()));
}

}  // namespace bastide::ui::test
