// Whatever the workbench writes reads back, at the format's limits too.
#include "rules/scoring.hpp"
#include "rules/setup.hpp"
#include "support/sweep.hpp"
#include "ui/workbench/arrangement.hpp"
#include "ui/workbench/at_bench.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::test {
namespace {

// Random play on from a corner of a position's reach, with all the points and goods that it can hold.
Game played_past_limits(std::uint32_t seed, std::size_t moves) {
    Dice dice(seed);
    const auto edge = [&] { return dice.below(2) == 0 ? Position::reach : -Position::reach; };
    Position position{.tiles = {{find_design("D").value(), shifted({}, edge(), edge())}}};
    position.scores.fill(most_points_in_position);
    for (Goods& goods : position.goods) goods.fill(most_of_a_good_in_position);
    auto game = Game::open({.players = six_long_names(), .rules = everything(), .seed = seed, .position = position});
    REQUIRE(game);
    while (game->step() != Step::over && game->now() < moves) {
        const std::vector<Move> legal = game->legal_moves();
        REQUIRE_FALSE(game->play(legal[dice.below(legal.size())]));
    }
    return *game;
}

void press_at_random(AtBench& bench, Dice& dice) {
    constexpr std::array keys{Key::left, Key::right, Key::up, Key::down, Key::enter, Key::space, Key::erase};
    constexpr std::string_view letters = "123456re";
    constexpr std::array texts{"999999", " ", "\"\\\t",
                               "Zoë, whose name is far longer than any that a record may hold"};
    constexpr std::array ways_out{"back", "saved", "open",     "play",        "final scoring", "present",
                                  "png",  "pdf",   "editions", "make lesson", "hand out",      "print"};
    const Page page = bench.page();
    const Control& control = page.controls()[dice.below(page.controls().size())];
    const std::size_t kind = dice.below(8);
    if (kind < 2) return bench.key(keys[dice.below(keys.size())]);
    if (kind == 2) return bench.key(letters[dice.below(letters.size())]);
    if (std::ranges::count(ways_out, control.id) > 0 || page.control_at(control.rect.centre()) != &control) return;
    bench.click(control.rect.centre());
    if (control.takes_text) bench.type(texts[dice.below(texts.size())]);
}

}  // namespace

TEST_CASE("A score that has outgrown a position is cut to fit, and the teacher is told", "[workbench]") {
    AtBench bench(game_from(R"("tiles": ["D 0,0 0"], "scores": [99999, 0])", R"("place E 0,-1 180", "meeple city S")"));
    CHECK(bench.shows("at most 99999 points"));
    bench.lay("B 0,1 0");
    CHECK(bench.position().scores == Scores{{99999, 0}});
}

TEST_CASE("A table that has grown past a position's reach comes whole to the middle", "[workbench]") {
    AtBench bench(game_from(R"("tiles": ["U 1000,0 0"])", R"("place U 1001,0 0", "meeple road E")"));
    bench.lay("U 2,0 0");
    CHECK(bench.position().tiles.size() == 3);
    CHECK(scores_if_ended(bench.saved().state()) == Scores{{3, 0}});
}

TEST_CASE("A table too wide for any position is refused with the reason", "[workbench]") {
    const AtBench bench(game_from(R"("tiles": ["U -1000,0 0", "U 1000,0 0"])", R"("place U 1001,0 0", "pass")"));
    CHECK(bench.shows("cannot hold this position"));
    CHECK(bench.shows("more than 1000"));
}

TEST_CASE("What could not be read back is no arrangement", "[workbench]") {
    Record record = workbench::empty_table();
    record.position->scores[seat(0)] = most_points_in_position;
    record.rules.expansions.add(Expansion::traders_builders);
    record.position->goods[seat(0)].fill(most_of_a_good_in_position);
    CHECK(workbench::Arrangement::of(record));
    SECTION("points") { ++record.position->scores[seat(0)]; }
    SECTION("goods") { ++record.position->goods[seat(0)].front(); }
    CHECK_FALSE(workbench::Arrangement::of(record));
}

TEST_CASE("Every moment of a game comes to the workbench with the same worth, and reads back the same", "[workbench]") {
    const Game game = played_past_limits(GENERATE(range(1U, sweep(5U, 2U))), 1000);
    for (std::size_t moment = game.now(); moment > 0; moment -= std::min<std::size_t>(moment, sweep(7, 17))) {
        CAPTURE(game.record().seed, moment);
        const Game then = game.up_to(moment);
        const Record record = workbench::position_in(then);
        const auto arrangement = workbench::Arrangement::of(workbench::capped(record));
        REQUIRE(arrangement);
        const auto read_back = read_game(write_game(arrangement->game()));
        REQUIRE(read_back);
        CHECK(read_back->record() == arrangement->game().record());
        const auto uncapped = from_position(record.rules, record.players.size(), record.position.value());
        REQUIRE(uncapped);
        CHECK(scores_if_ended(*uncapped) ==
              (then.step() == Step::over ? then.scores() : scores_if_ended(then.state())));
    }
}

TEST_CASE("After random edits at the limits, every save and every exported position reads back", "[workbench]") {
    const std::uint32_t seed = GENERATE(range(0U, 2U));
    CAPTURE(seed);
    AtBench bench(played_past_limits(seed, 30 * std::size_t{seed}));
    Dice dice(seed);
    for (int step = 0; step < sweep(200, 60); ++step) {
        press_at_random(bench, dice);
        if (step % 15 == 0 && bench.has("close")) bench.press("close");  // chance seldom finds it in a large dialog
        if (!bench.has("play on") && !bench.has("close")) bench.open(workbench_screen(played_past_limits(seed, 0)));
    }
    int written = 0;
    for (const Effect& effect : bench.effects) {
        const auto* save = std::get_if<SaveGame>(&effect);
        const auto* exported = std::get_if<Export>(&effect);
        if (save == nullptr && (exported == nullptr || exported->format != ExportFormat::record)) continue;
        const std::string& text = save != nullptr ? save->text : exported->text;
        CAPTURE(text);
        const auto game = read_game(text);
        REQUIRE(game);
        CHECK(write_game(*game) == text);
        ++written;
    }
    CHECK(written > 3);
}

}  // namespace bastide::ui::test
