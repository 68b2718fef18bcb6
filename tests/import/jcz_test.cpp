#include "import/foreign_files.hpp"
#include "import/tile_tables.hpp"
#include "rules/state.hpp"

namespace bastide::foreign::test {
namespace {

// A base game of Ada and Ben, to add to.
class Save {
public:
    explicit Save(const std::string& like = "base-with-a-discard.jcz") : file(sample(like)) {
        file["players"] = {{{"name", "Ada"}, {"slot", 0}}, {{"name", "Ben"}, {"slot", 1}}};
        file["replay"] = json::array();
    }

    Save& with(const char* patch) {
        file["setup"].merge_patch(json::parse(patch));
        return *this;
    }
    Save& add(const char* type, const json& payload = json::object()) {
        file["replay"].push_back({{"type", type}, {"payload", payload}});
        return *this;
    }
    Save& place(const char* id, int x, int y, int rotation) {
        return add("PLACE_TILE", {{"tileId", id}, {"position", {x, y}}, {"rotation", "R" + std::to_string(rotation)}});
    }
    Save& put(const char* figure, const char* feature, const char* location, int x, int y) {
        return add(
            "DEPLOY_MEEPLE",
            {{"meepleId", figure}, {"pointer", {{"feature", feature}, {"location", location}, {"position", {x, y}}}}});
    }
    Save& commit() { return add("COMMIT", {{"random", 0.0}}); }
    Save& turn(const char* id, int x, int y, int rotation) { return place(id, x, y, rotation).commit(); }

    json file;
};

constexpr const char* with_traders =
    R"({"sets": {"traders-and-builders:1": 1}, "elements": {"builder": 1, "pig": 1, "traders": true}})";
constexpr const char* with_dragon =
    R"({"sets": {"princess-and-dragon:1": 1}, "elements": {"dragon": 1, "fairy": 1, "princess": true, "portal": true}})";
constexpr const char* with_river_2 = R"({"sets": {"river/2:1": 1}, "start": [{"tile": "RI/s", "x": 0, "y": 0}]})";

std::vector<Lack::Kind> lacks_of(const Save& save) {
    std::vector<Lack::Kind> kinds;
    for (const Lack& lack : trouble_of(save.file).lacks) kinds.push_back(lack.kind);
    return kinds;
}

std::ptrdiff_t discards_in(const Game& game) {
    return std::ranges::count(game.record().moves, MoveKind::discard, &Move::kind);
}

}  // namespace

TEST_CASE("Every tile has an id of JCloisterZone's", "[jcz]") {
    for (DesignId design : all_designs) {
        Rules rules{.expansions = {Expansion::abbot}};
        if (const auto box = design_of(design).box) rules.expansions.add(*box);
        CHECK(from_jcz_id(jcz_id_of(design), rules) == design);
    }
}

TEST_CASE("Whole saves end with the totals of JCloisterZone's engine", "[jcz]") {
    const auto [name, totals] =
        GENERATE(table<std::string, std::vector<int>>({{"base-with-a-discard.jcz", {44, 81, 89}},
                                                       {"six-players-four-boxes.jcz", {61, 119, 69, 108, 82, 85}},
                                                       {"river-and-abbot.jcz", {86, 89}},
                                                       {"king-and-cult.jcz", {63, 45, 54}},
                                                       {"count.jcz", {97, 60, 85, 43}}}));
    INFO(name);
    const Game game = game_of(sample(name));
    CHECK(game.step() == Step::over);
    CHECK(totals_of(game) == totals);
    CHECK(read_game(write_game(game))->record() == game.record());
}

TEST_CASE("A save may stop anywhere, and goes on with the tile that was in hand", "[jcz]") {
    const auto [name, stride] = GENERATE(table<std::string, std::size_t>(
        {{"base-with-a-discard.jcz", 5}, {"river-and-abbot.jcz", 17}, {"count.jcz", 13}}));
    json file = sample(name);
    const Game whole = game_of(file);
    int hands = 0;
    for (std::size_t size = file["replay"].size(); size >= stride;) {
        size -= stride;
        INFO(name << ' ' << size);
        const bool awaits_tile = file["replay"][size]["type"] == "PLACE_TILE";
        file["replay"].get_ref<json::array_t&>().resize(size);
        const Game part = game_of(file);
        REQUIRE(part.record().moves == whole.up_to(part.now()).record().moves);
        if (!awaits_tile) continue;
        CHECK(read_game(write_game(part))->tile_in_hand() == whole.record().moves[part.now()].tile);
        ++hands;
    }
    CHECK(hands > 3);
}

TEST_CASE("Discards follow from the deal, but the save is believed first", "[jcz]") {
    json file = sample("base-with-a-discard.jcz");
    CHECK(discards_in(game_of(file)) == 1);
    for (json& entry : file["replay"])
        if (entry["type"] == "COMMIT") entry["payload"]["random"] = 0.0;
    CHECK(std::ranges::count(game_of(file).record().moves, MoveKind::place, &Move::kind) == 70);

    Save save;  // C fits nowhere once the only city is closed
    save.file["gameAnnotations"]["drawOrder"] = {"BA/C", "BA/Cccc+", "BA/CFc.1"};
    save.turn("BA/C", 0, -1, 180);
    CHECK(moves_of(game_of(save.file).record()).back() == "discard C");
    CHECK(game_of(save.file).tile_in_hand() == find_design("G"));
    SECTION("a game that is cut short ends") {
        save.file["gameAnnotations"]["endTurn"] = 2;
        CHECK(moves_of(game_of(save.file).record()) == Lines{"place E 0,-1 180", "pass", "discard C", "end"});
    }
    SECTION("a tile that is placed later was not discarded") {
        save.turn("BA/CFc.1", 0, 1, 0).turn("BA/Cccc+", 1, 1, 0);
        CHECK(discards_in(game_of(save.file)) == 0);
    }
}

TEST_CASE("Each UNDO strikes out one entry", "[jcz]") {
    Save save;
    save.add("UNDO").place("BA/C", 0, 1, 180).put("0.small.1", "City", "S", 0, 1).add("UNDO").add("UNDO");
    save.place("BA/C", 0, -1, 180).add("PASS").add("UNDO").put("0.small.1", "City", "S", 0, -1).commit();
    CHECK(moves_of(game_of(save.file).record()) == Lines{"place E 0,-1 180", "meeple city S"});
}

TEST_CASE("Any names and colours make a table", "[jcz]") {
    Save save;
    const std::string long_name(100, 'x');
    save.file["players"] = {{{"name", " "}, {"slot", 4}},
                            {{"name", long_name}, {"slot", 0}},
                            {{"name", long_name}, {"slot", 0}},
                            {{"name", "A\x1b[2J\n"}, {"slot", 8}},
                            {{"slot", 1}}};
    const std::vector<Player> expected{{"Yellow", Colour::yellow},
                                       {long_name.substr(0, 24), Colour::red},
                                       {long_name.substr(0, 22) + " 2", Colour::green},
                                       {"A\uFFFD[2J", Colour::black},
                                       {"Blue", Colour::blue}};
    CHECK(game_of(save.file).players() == expected);
}

TEST_CASE("A set-up that we lack is refused, with each cause", "[jcz]") {
    using enum Lack::Kind;
    const auto [patch, kinds] = GENERATE(table<const char*, std::vector<Lack::Kind>>({
        {R"({"sets": {"tower:1": 1}, "elements": {"phantom": 1}})", {unknown, unknown}},
        {R"({"sets": {"cult/6": 1}, "elements": {"shrine": true}})", {sixth_shrine}},
        {R"({"sets": {"basic:1": null}})", {no_base_game}},
        {R"({"sets": {"basic:1": 2}, "elements": {"small-follower": 8}})", {copies, meeples}},
        {R"({"sets": {"inns-and-cathedrals:1": 1}, "elements": {"big-follower": 1}})", {part_of_box}},
        {R"({"elements": {"fairy": 1}})", {part_of_box}},
        {R"({"elements": {"abbot": 1, "garden": true}})", {part_of_box}},
        {R"({"sets": {"basic:1": 0, "basic:2": 1, "river/1:1": 1}, "elements": {"abbot": 1, "garden": 1}})",
         {part_of_box}},
        {R"({"sets": {"basic:1": 0, "basic:2": 1}, "elements": {"abbot": 2, "garden": 1}})", {figures}},
        {R"({"sets": {"river/2:1": 1}, "elements": {"pig-herd": true}})", {part_of_box}},
        {R"({"sets": {"river/1:1": 1}})", {start}},
        {R"({"start": [{"tile": "BA/RCr", "x": 0, "y": 0, "rotation": 90}]})", {start}},
        {R"({"rules": {"tiny-city-scoring": 2}})", {two_tile_city}},
    }));
    INFO(patch);
    CHECK(lacks_of(Save().with(patch)) == kinds);
}

TEST_CASE("What is off, or has no bearing on the boxes in play, is let be", "[jcz]") {
    Save save;
    save.with(R"({"sets": {"tower": 0}, "elements": {"phantom": false, "pig-herd": true, "farmers": 0},
                  "rules": {"dragon-move": "after-scoring", "wagon-move": "C1"}})");
    CHECK(game_of(save.file).rules() == Rules{.farmers = false});
    CHECK(lacks_of(save.with(with_dragon)) == std::vector{Lack::Kind::dragon_after_scoring});
}

TEST_CASE("Old saves, saved setups and crowds are refused as such", "[jcz]") {
    Save save;
    save.file["players"] = std::vector<json>(9, {{"name", "Ada"}});
    CHECK(lacks_of(save) == std::vector{Lack::Kind::players});
    save.file.erase("replay");
    CHECK(trouble_of(save.file).hindrance == Hindrance::only_setup);
    save.file.erase("initialRandom");
    save.file["initialSeed"] = 1;
    CHECK(trouble_of(save.file).hindrance == Hindrance::old_version);
    save.file["slots"] = json::array();
    CHECK(trouble_of(save.file).hindrance == Hindrance::version_4);
}

TEST_CASE("A move that can't be followed comes with the game before it", "[jcz]") {
    Save save;
    save.turn("BA/C", 0, -1, 180);
    SECTION("one against the rules, whose tile is then in hand") {
        const Trouble trouble = trouble_of(save.turn("BA/L", 1, 0, 0).file);
        CHECK(trouble.error.refusal->objection == Objection::sides_differ);
        CHECK(Game::open(*trouble.error.before)->tile_in_hand() == find_design("B"));
    }
    SECTION("a damaged one") { CHECK(trouble_of(save.turn("BA/L", 0, 1, 45).file).error.word == "R45"); }
    SECTION("an unknown one") { CHECK(trouble_of(save.add("BAZAAR_BID").file).error.fault == Fault::unknown_move); }
    SECTION("another player's") {
        save.place("BA/L", 0, 1, 0).file["replay"].back()["player"] = 0;
        CHECK(trouble_of(save.file).hindrance == Hindrance::out_of_turn);
    }
    CHECK(trouble_of(save.file).error.move == 3);
    CHECK(moves_of(*trouble_of(save.file).error.before) == Lines{"place E 0,-1 180", "pass"});
}

TEST_CASE("Only a game of one player can be followed past the volcano lake", "[jcz]") {
    Save save;
    save.with(with_river_2);
    Game river = game_of(save.file);
    const auto add_turn = [&] {
        const Tile tile = river.legal_moves().front().laid();
        REQUIRE_FALSE(river.play(Move::place(tile)));
        river.play(Move::pass());
        save.turn(std::string(jcz_id_of(tile.design)).c_str(), tile.cell.x, tile.cell.y,
                  90 * static_cast<int>(tile.rotation));
    };
    while (!river.events(river.now()).lake_turn) add_turn();
    const std::size_t after_lake = river.now();
    CHECK(game_of(save.file).now() == after_lake);
    add_turn();
    CHECK(trouble_of(save.file).hindrance == Hindrance::volcano_lake);
    CHECK(trouble_of(save.file).error.move == after_lake + 1);
    save.file["players"].erase(1);
    CHECK(game_of(save.file).record().moves == river.record().moves);
}

TEST_CASE("A figure-eight road stops the game only if it would score", "[jcz]") {
    const bool is_held = GENERATE(true, false);
    Save save;
    save.with(with_traders).turn("BA/L", 0, 1, 0).place("BA/Rr", 0, 2, 270);
    if (is_held) save.put("1.small.1", "Road", "SE", 0, 2);
    save.commit().turn("BA/Rr", 1, 2, 0).turn("BA/Rr", 0, 3, 180).turn("TB/RRrr", 1, 3, 0);
    save.turn("BA/Rr", 2, 3, 0).turn("BA/Rr", 2, 4, 90).turn("BA/Rr", 1, 4, 180);
    if (is_held) {
        CHECK(trouble_of(save.file).hindrance == Hindrance::figure_eight);
        CHECK(trouble_of(save.file).error.move == 15);
    } else {
        CHECK(game_of(save.file).now() == 16);
    }
}

TEST_CASE("A figure-eight city stops the game", "[jcz]") {
    Save save("king-and-cult.jcz");
    save.turn("BA/L", 0, 1, 0).turn("BA/Cc.1", 0, 2, 180).turn("BA/Cc.1", 1, 2, 270).turn("BA/Cc.1", 0, 3, 90);
    save.turn("BA/L", 2, 2, 0).turn("BA/Cc+", 2, 3, 270).turn("BA/Cc+", 2, 4, 0).turn("BA/CcRr", 1, 4, 90);
    CHECK(game_of(save.file).now() == 16);
    CHECK(trouble_of(save.turn("KR/CCcc", 1, 3, 0).file).hindrance == Hindrance::figure_eight);
}

TEST_CASE("The two fields under crossing cities take only one farmer", "[jcz]") {
    Save save("king-and-cult.jcz");
    save.with(with_dragon).place("KR/CCcc", 0, -1, 0).put("0.small.1", "Field", "II", 0, -1).commit();
    CHECK(moves_of(game_of(save.file).record()).back() == "meeple field centre");
    save.place("DG/RrRr.g", 1, 0, 0).put("1.small.1", "Field", "I", 0, -1);
    CHECK(trouble_of(save.file).hindrance == Hindrance::crossing_fields);
}

TEST_CASE("Where the Count plays differently", "[jcz]") {
    // Ben finishes Ada's city, at the City's south-east corner, and may send a follower.
    Save save("count.jcz");
    save.with(with_dragon).place("BA/CFc.1", 2, 1, 0).put("0.small.1", "City", "WE", 2, 1).commit();
    save.turn("BA/C", 3, 1, 270);
    REQUIRE(game_of(save.file).step() == Step::send);
    save.put("1.small.1", "Quarter", "QUARTER_MARKET", 0, 0).add("PASS");

    SECTION("the fairy beside a follower in a quarter") {
        const json follower{{"featurePointer", save.file["replay"][5]["payload"]["pointer"]}};
        save.turn("BA/L", 2, 0, 0).place("BA/L", 3, 0, 0);
        save.add("MOVE_NEUTRAL_FIGURE", {{"figureId", "fairy.1"}, {"to", follower}});
        CHECK(trouble_of(save.file).hindrance == Hindrance::fairy_in_quarter);
    }
    SECTION("the market after a last draw that is discarded") {
        save.turn("BA/L", 2, 0, 0).place("BA/CFc+", -2, 2, 90).put("1.small.2", "City", "NS", -2, 2).commit();
        save.turn("BA/C", -2, 3, 0).put("0.small.1", "Quarter", "QUARTER_MARKET", 0, 0).add("PASS");
        save.file["gameAnnotations"] = {{"drawOrder", {"", "", "", "", "", "BA/Cccc+"}}, {"endTurn", 6}};
        CHECK(trouble_of(save.put("0.small.1", "Field", "NL.NR", 2, 1).file).hindrance == Hindrance::market_order);
    }
    SECTION("the market opens in a game that is cut short") {
        save.file["gameAnnotations"]["endTurn"] = 2;
        CHECK(game_of(save.file).step() == Step::deploy);
        const Game game = game_of(save.put("1.small.1", "Field", "NL.NR", 2, 1).file);
        CHECK(game.step() == Step::over);
        CHECK(game.scores()[1] == 3 + 2);  // the field, and the King
    }
}

TEST_CASE("A player who has only the abbot left is not asked to send it", "[jcz]") {
    Save save("count.jcz");
    save.with(R"({"sets": {"basic:1": 0, "basic:2": 1, "inns-and-cathedrals:1": 0, "king-and-robber:1": 0},
                  "elements": {"abbot": 1, "garden": 1, "big-follower": 0, "inn": 0, "cathedral": 0, "king": 0,
                               "robber": 0}})");
    save.place("BA/CFc.1", 2, 1, 0).put("0.small.1", "City", "WE", 2, 1).commit();
    // Ben's seven meeples go on monasteries and roads, in a column to the north.
    const std::array<const char*, 7> tiles{"BA/L", "BA/L", "BA/L", "BA/L", "BA/RFr", "BA/RFr", "BA/RFr"};
    const std::array<const char*, 7> between{"BA/RFr", "BA/RFr", "BA/RFr", "BA/RFr", "BA/RFrG", "BA/LR", "BA/LR"};
    for (int number = 0; number < 7; ++number) {
        const int y = -2 - 2 * number;
        save.place(tiles[number], 0, y, 0);
        save.put("1.small.1", number < 4 ? "Monastery" : "Road", number < 4 ? "I" : "WE", 0, y).commit();
        save.turn(between[number], 0, y - 1, number < 5 ? 0 : 90);
    }
    const Game game = game_of(save.turn("BA/C", 3, 1, 270).file);
    CHECK(game.state(game.now() - 1).turn.step == Step::send);
    CHECK(game.step() == Step::tile);
}

}  // namespace bastide::foreign::test
