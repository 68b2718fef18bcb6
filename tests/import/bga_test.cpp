#include "import/foreign_files.hpp"
#include "import/tile_tables.hpp"
#include "rules/state.hpp"

namespace bastide::foreign::test {
namespace {

const Lines logged{"place E 0,-1 180", "meeple city S", "discard C", "place U 1,0 180",
                   "meeple field NNW", "place B 0,1 0", "pass"};

json& args_of(json& log, std::size_t packet, std::size_t notice = 0) {
    return log["data"]["data"][packet]["data"][notice]["args"];
}

void add_notice(json& log, const char* type, const json& args) {
    log["data"]["data"].push_back({{"data", json::array({{{"type", type}, {"args", args}}})}});
}

void add_result(json& log, int first, int second) {
    const json result{{{"player", "9"}, {"score", second}, {"color", "ffa500"}},
                      {{"player", "7"}, {"score", std::to_string(first)}, {"color", "000000"}}};
    add_notice(log, "gameStateChange", {{"id", 99}, {"args", {{"result", result}}}});
}

std::string as_utf16(std::u16string_view text, bool is_big_endian) {
    std::string bytes;
    for (char16_t unit : text) {
        bytes += static_cast<char>(is_big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(is_big_endian ? unit & 0xFF : unit >> 8);
    }
    return bytes;
}

}  // namespace

TEST_CASE("The site's table has every copy and every segment of the base game", "[bga]") {
    int id = 0;
    for (const BgaTile& tile : bga_tiles()) {
        INFO(id_of(tile.design));
        CHECK(tile.last_id - std::exchange(id, tile.last_id) == copies_in_game(tile.design, {}));
        Set<SegmentIndex> named;
        for (const auto& segment : tile.segments)
            if (segment) named.add(*segment);
        CHECK(named.size() == static_cast<int>(layout_of(tile.design, Rotation::r0).segments.size()));
    }
    CHECK(id == 72);
}

TEST_CASE("A log is read however it is wrapped, and goes on with the tile in hand", "[bga]") {
    const json packets = sample("log.json")["data"]["data"];
    for (const json& log : {sample("log.json"), json{{"data", {{"logs", packets}}}}, packets}) {
        const Game game = game_of(log);
        CHECK(moves_of(game.record()) == logged);
        CHECK(game.players() == std::vector<Player>{{"Clémence", Colour::red}, {"Ben", Colour::blue}});
        CHECK(game.tile_in_hand() == find_design("X"));
    }
}

TEST_CASE("The result gives the colours, and ends the game if it is the final scoring", "[bga]") {
    json log = sample("log.json");
    SECTION("scored") {
        add_result(log, 4, 3);
        CHECK(game_of(log).step() == Step::over);
        CHECK(totals_of(game_of(log)) == std::vector{4, 3});
    }
    SECTION("given up") {
        add_result(log, 1, 0);
        CHECK(moves_of(game_of(log).record()) == logged);
    }
    CHECK(game_of(log).players()[0].colour == Colour::black);
    CHECK(game_of(log).players()[1].colour == Colour::yellow);
}

TEST_CASE("Totals that differ from the site's stop the game before that turn", "[bga]") {
    json log = sample("log.json");
    SECTION("in play") {
        args_of(log, 2, 1)["score"] = 2;
        const Trouble trouble = trouble_of(log);
        CHECK(std::tuple(trouble.seat, trouble.their_total, trouble.our_total) == std::tuple(seat(0), 2, 4));
        CHECK(trouble.error.move == 1);
    }
    SECTION("at the end") {
        add_notice(log, "winPoints", {{"player_id", 9}, {"score", 4}});
        add_result(log, 4, 4);
        CHECK(trouble_of(log).error.move == 6);
    }
    CHECK(trouble_of(log).hindrance == Hindrance::totals_differ);
}

TEST_CASE("A log that stops before a move's points stops before that move", "[bga]") {
    json log = sample("log.json");
    log["data"]["data"].get_ref<json::array_t&>().resize(3);
    log["data"]["data"][2]["data"].erase(1);
    CHECK(moves_of(game_of(log).record()) == Lines{logged[0]});
}

TEST_CASE("An expansion's tile or figure is refused as such", "[bga]") {
    json log = sample("log.json");
    SECTION("a tile") { args_of(log, 4)["type"] = 25; }
    SECTION("a discard") { args_of(log, 3)["tile_id"] = 73; }
    SECTION("a figure") { args_of(log, 5)["ptype"] = "big"; }
    CHECK(trouble_of(log).hindrance == Hindrance::site_expansion);
    CHECK(trouble_of(log).error.before->moves.size() >= 2);
}

TEST_CASE("A damaged notice is a fault of its move", "[bga]") {
    json log = sample("log.json");
    args_of(log, 5)["pos"] = GENERATE(0, 2, 5);
    CHECK(trouble_of(log).error.fault == Fault::bad_value);
    CHECK(trouble_of(log).error.move == 5);
}

TEST_CASE("A log is found in a saved page", "[page]") {
    json log = sample("log.json");
    args_of(log, 1)["player_name"] = "\"}]};🙂";
    const std::string script = "<script>var g_gamelogs = {};\ng_gamelogs =\n" + log.dump(-1, ' ', true) + ";</script>";
    const auto expect_game = [](const std::string& page) { CHECK(game_in(page).players()[0].name == "\"}]};🙂"); };

    expect_game("\xEF\xBB\xBF\n<p>\xE9" + std::string(2 * max_record_bytes, ' ') + script);
    std::u16string wide = u"\uFEFF" + std::u16string(script.begin(), script.end());
    wide.replace(wide.find(u"\\ud83d"), 12, u"🙂");
    expect_game(as_utf16(wide, false));
    expect_game(as_utf16(wide, true));

    CHECK(trouble_in(script.substr(0, 300)).error.line == 3);
    CHECK(trouble_in(script + std::string(max_page_bytes, ' ')).hindrance == Hindrance::page_too_large);
    CHECK(trouble_in("<p>Please sign in").hindrance == Hindrance::page_without_log);
    CHECK(trouble_in(R"(g_gamelogs = [{"data": []}])").hindrance == Hindrance::no_game_in_log);
    CHECK(trouble_in("<p>g_gamelogs = " + std::string(1000, '[')).error.fault == Fault::too_deep);
    CHECK(trouble_in(log.dump() + std::string(max_record_bytes, ' ')).error.fault == Fault::too_large);
}

TEST_CASE("A record of ours is read as ever, whatever else it holds", "[page]") {
    json record = json::parse(write_game(game_of(sample("log.json"))));
    record["data"] = sample("log.json")["data"];
    CHECK(read_any_game(record.dump())->origin == Origin::bastide);
    CHECK(trouble_in("{}").error.fault == Fault::not_a_record);
}

}  // namespace bastide::foreign::test
