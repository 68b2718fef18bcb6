#include <fstream>
#include <set>

#include "record/json_document.hpp"
#include "support/table.hpp"

namespace bastide::test {
namespace {

std::string sample(const std::string& name) {
    std::ifstream file(BASTIDE_TESTS_FOLDER "/record/samples/" + name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string first_sample_with(std::string_view from, std::string_view to) {
    return replaced(sample("version-1.bastide"), from, to);
}

std::string without_spacing(std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n' || letter == '\r'; });
    return text;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

}  // namespace

TEST_CASE("A file of version 1 opens as it was left", "[file]") {
    Game game = sound(read_game(sample("version-1.bastide")));
    CHECK(game.record().title == "Sunday");
    CHECK(game.player(blue) == Player{"Ben", Colour::blue, Level::master});
    CHECK(game.rules() == Rules{Edition::second, true, Unplaceable::put_back, {Expansion::abbot}});
    CHECK(game.scores()[red] == 2);
    CHECK(game.tile_in_hand() == find_design("B"));
    CHECK((game.redo() && game.redo()));
    CHECK(game.position().figures.size() == 2);
}

TEST_CASE("A file of version 2 starts from its position, and a player may leave", "[file]") {
    const Game game = sound(read_game(sample("version-2.bastide")));
    CHECK(game.up_to(0).to_move() == blue);
    CHECK(game.position().dragon == Cell{0, 0});
    CHECK(game.scores()[red] == 10 + 10);          // the most wine
    CHECK(game.scores()[blue] == 20 + 1 + 8 + 3);  // the fairy's turn, the city, the fairy again
    CHECK(game.scores()[yellow] == 30);
}

TEST_CASE("A file of version 3 has the City, those who wait in it, and the titles", "[file]") {
    const Game game = sound(read_game(sample("version-3.bastide")));
    CHECK(game.up_to(0).position().waiting == std::vector<Waiting>{{blue, FigureKind::meeple, Quarter::castle}});
    CHECK(game.position().titles == Titles{{{red, 2}, {blue, 4}}});
    CHECK(game.scores()[red] == 10 + 4 + 2 + 3);  // the shrine, the King, the field
    CHECK(game.scores()[blue] == 20 + 4);
}

TEST_CASE("A file of version 4 has a head start", "[file]") {
    CHECK(sound(read_game(sample("version-4.bastide"))).scores()[red] == 20 + 4);
}

TEST_CASE("Each thing that version 3 brought needs it, and nothing else does", "[file]") {
    const auto [setup, version] = GENERATE(table<Setup, std::string>({
        {{.with = {Expansion::river_2, Expansion::princess_dragon}}, "1"},
        {{.with = {Expansion::king_robber}}, "3"},
        {{.with = {Expansion::cult}}, "3"},
        {{.with = {Expansion::count}}, "3"},
        {{.with = {Expansion::river, Expansion::river_2}}, "3"},
        {{.players = 3, .solo = true}, "3"},
        {{.spare_start_tile = true}, "3"},
    }));
    const Game game = Table{setup}.game;
    const std::string text = write_game(game);
    CHECK_THAT(text, Catch::Contains("\"version\": " + version));
    CHECK((text.find("solo") != std::string::npos) == setup.solo);
    CHECK((text.find("spare_start_tile") != std::string::npos) == setup.spare_start_tile);
    CHECK(sound(read_game(text)).record() == game.record());
}

TEST_CASE("A file is written back as it was, in the lowest version that will do", "[file]") {
    const std::string text =
        sample(GENERATE("version-1.bastide", "version-2.bastide", "version-3.bastide", "version-4.bastide"));
    CHECK(without_spacing(write_game(sound(read_game(text)))) == without_spacing(text));
    CHECK_THAT(write_game(Table{}.play("leave 0").game), Catch::Contains("\"version\": 2"));
}

TEST_CASE("Missing rules and a missing seed have their usual values", "[file]") {
    const Game game = sound(read_game(R"({"format": "bastide-game", "version": 1,
        "players": [{"name": "Ada", "colour": "red"}], "moves": ["place U 1,0 0"]})"));
    CHECK(game.rules() == Rules{Edition::third, true, Unplaceable::discard, {}});
    CHECK(game.record().seed == 0);
    CHECK(game.step() == Step::figure);  // a record may stop in the middle of a turn
}

TEST_CASE("A file as people really save it reads the same as a clean one", "[file]") {
    const std::string clean = sample("version-1.bastide");
    const Lines variants{"\xEF\xBB\xBF" + clean,
                         replaced(clean, "\n", "\r\n"),
                         replaced(clean, "\"red\"", "\" RED \""),
                         replaced(clean, "\"abbot\"", "\"Abbot\""),
                         replaced(clean, "\"moves\"", "\"Moves\""),
                         replaced(clean, "\"Ug\"", "\"uG\""),
                         replaced(clean, "place E 0,-1", "Place  e 0 , -1"),
                         "// Sunday's game\n" + replaced(clean, "\"seed\"", "/* lucky */ \"seed\""),
                         replaced(clean, "\"version\": 1", "\"version\": 1.0"),
                         replaced(clean, "\"seed\": 7", R"("seed": " 7")"),
                         replaced(clean, "true", "\"True\""),
                         replaced(clean, "place E 0,-1", "place\u00A0E\u202F0\uFF0C\u22121"),
                         replaced(clean, "\"seed\"", "\"seed\u00A0\""),
                         clean + std::string(3, '\0')};
    for (const std::string& text : variants) CHECK(sound(read_game(text)).record() == sound(read_game(clean)).record());
}

TEST_CASE("A file may hold 1 MB, and a name 24 code points", "[file]") {
    std::string text = first_sample_with("Ada", repeated("\u0416", 24));
    text.resize(max_record_bytes, ' ');
    CHECK(sound(read_game(text)).player(red).name.size() == 48);
    CHECK(read_game(text + ' ').error().fault == Fault::too_large);
}

TEST_CASE("Inns & Cathedrals seats a sixth player", "[file]") {
    CHECK(Game::open(record_of({.players = 6})).error().fault == Fault::player_count);
    CHECK(Table{{.players = 6, .with = {Expansion::inns_cathedrals}}}.scores().size() == 6);
}

TEST_CASE("Each kind of damage has its own fault", "[file]") {
    const std::vector<std::pair<Fault, std::string>> files{
        {Fault::too_large, std::string(max_record_bytes + 1, ' ')},
        {Fault::too_deep, std::string(100'000, '[')},
        {Fault::not_json, ""},
        {Fault::not_json, first_sample_with("Ada", "Ad\xe9")},
        {Fault::not_a_record, "[]"},
        {Fault::not_a_record, first_sample_with("bastide-game", "chess")},
        {Fault::newer_version, first_sample_with("\"version\": 1", "\"version\": 5")},
        {Fault::missing_key, first_sample_with("\"moves\"", "\"turns\"")},
        {Fault::bad_value, first_sample_with("\"edition\": 2", "\"edition\": 4")},
        {Fault::bad_value, first_sample_with("\"seed\": 7", "\"seed\": 4294967296")},
        {Fault::bad_value, first_sample_with("\"seed\": 7", "\"seed\": -1")},
        {Fault::bad_value, first_sample_with("\"seed\": 7", "\"seed\": 7.5")},
        {Fault::bad_value, first_sample_with("\"Ug\"", repeated("\"U\",", 10'000) + "\"U\"")},
        {Fault::bad_value, first_sample_with("Sunday", std::string(61, 'x'))},
        {Fault::unknown_expansion, first_sample_with("\"abbot\"", "\"tower\"")},
        {Fault::unknown_tile, first_sample_with("\"Ug\"", "\"Zz\"")},
        {Fault::solo_players, first_sample_with("\"edition\"", R"("solo": true, "edition")")},
        {Fault::solo_expansion, replaced(sample("version-2.bastide"), "\"edition\"", R"("solo": true, "edition")")},
        {Fault::bad_quarter, replaced(sample("version-3.bastide"), "count castle", "count tower")},
        {Fault::bad_value, replaced(sample("version-3.bastide"), "\"size\": 4", "\"size\": -1")},
        {Fault::illegal, replaced(sample("version-3.bastide"), "\"holder\": 1", "\"holder\": 2")},
        {Fault::player_count, first_sample_with("\"players\"", R"("players": [], "guests")")},
        {Fault::bad_name, first_sample_with("Ada", " ")},
        {Fault::bad_name, first_sample_with("Ada", repeated("\u0416", 25))},
        {Fault::colour_twice, first_sample_with("blue", "red")},
        {Fault::unknown_move, first_sample_with("return C", "throw C")},
        {Fault::bad_cell, first_sample_with("0,-1", "0;-1")},
        {Fault::bad_rotation, first_sample_with("180", "170")},
        {Fault::bad_segment, first_sample_with("city S", "city Q")},
        {Fault::extra_words, first_sample_with("return C", "return C now")},
        {Fault::illegal, first_sample_with("180", "0")},
        {Fault::not_json, sample("version-1.bastide") + '\0' + "garbage"},
        {Fault::unknown_key, first_sample_with("edition", "editon")},
        {Fault::unknown_keys_too_large,
         first_sample_with("\"seed\"", R"("notes": ")" + std::string(600'000, 'x') + R"(", "seed")")},
    };
    std::set<Fault> met{Fault::two_rivers};  // declared, but never given
    for (const auto& [fault, text] : files) {
        CAPTURE(text.substr(0, 600));
        const auto game = read_game(text);
        REQUIRE_FALSE(game);
        CHECK(game.error().fault == fault);
        met.insert(fault);
    }
    CHECK(met.size() == index(Fault::bad_quarter) + 1);
}

TEST_CASE("A fault says where it is", "[file]") {
    CHECK(read_game(first_sample_with("\"seed\": 7", "\"seed\" 7")).error().line == 7);
    CHECK(read_game(first_sample_with("true", "\"yes\"")).error().key == "rules.farmers");
    CHECK(read_game(first_sample_with("\"abbot\"", "\"tower\"")).error().word == "tower");
    CHECK(read_game(first_sample_with("meeple monastery", "meeple garden")).error().move == 7);
}

TEST_CASE("A misspelt key is refused, with the one that was meant", "[file]") {
    const auto [file, meant, typed] = GENERATE(table<std::string, std::string, std::string>({
        {"version-1", "format", "fromat"},
        {"version-1", "version", "verison"},
        {"version-1", "rules", "rule"},
        {"version-1", "seed", "Sead"},
        {"version-1", "moves", "move"},
        {"version-1", "computer", "computor"},
        {"version-1", "colour", "color"},
        {"version-1", "edition", "editon"},
        {"version-1", "farmers", "farmer"},
        {"version-1", "take_backs", "takeback"},
        {"version-2", "position", "postion"},
        {"version-2", "figures", "figure"},
        {"version-2", "wine", "wines"},
    }));
    const auto game = read_game(replaced(sample(file + ".bastide"), '"' + meant + '"', '"' + typed + '"'));
    REQUIRE_FALSE(game);
    CHECK(game.error().fault == Fault::unknown_key);
    CHECK(game.error().word == typed);
    CHECK(game.error().meant == meant);
    CHECK(game.error().line > 1);
}

TEST_CASE("The rules and a position take no unknown key, and a newer version is told as that", "[file]") {
    const std::string text = first_sample_with("\"edition\"", R"("towers": true, "edition")");
    CHECK(read_game(text).error().word == "towers");
    CHECK(read_game(text).error().meant.empty());
    CHECK(read_game(replaced(sample("version-2.bastide"), "\"bag\"", "\"sack\"")).error().key == "position");
    CHECK(read_game(replaced(text, "\"version\": 1", "\"version\": 9")).error().fault == Fault::newer_version);
}

TEST_CASE("Of a key written twice the last counts, however each is spelt", "[file]") {
    const std::string twice =
        GENERATE(R"("Edition": 2, "edition": 3)", R"("edition": 2, "Edition": 3)", R"("edition": 2, "edition": 3)",
                 R"("edition": 1, "EDITION": 2, "edition": 3)", R"("edition": 2, " edition": null)");
    CHECK(sound(read_game(first_sample_with("\"edition\": 2", twice))).rules().edition == Edition::third);
}

TEST_CASE("Unknown keys outlast every change to a game", "[file]") {
    const std::string notes = R"("notes":{"Ada":[1,2.5,null],"ada":"Zoë"})";
    Game game = sound(read_game(replaced(first_sample_with("\"seed\"", notes + R"(, "seeds": 1, "titles": 2, "seed")"),
                                         "\"master\"", R"("master", "computers": 1500)")));
    REQUIRE(game.set_title(""));
    REQUIRE(game.set_player(blue, {"Bea", Colour::pink}));
    REQUIRE(game.undo());
    REQUIRE_FALSE(game.play(Move::pass()));

    const std::string written = write_game(game.up_to(2));
    CHECK_THAT(without_spacing(written), Catch::Contains(notes) && Catch::Contains(R"("computers":1500})"));
    CHECK(sound(read_game(written)).record() == game.up_to(2).record());
    CHECK_THAT(write_game(game.branch_at(2)), !Catch::Contains("notes") && Catch::Contains("computers"));
}

TEST_CASE("Unknown keys never make a file too large to read back", "[file]") {
    const std::string list = "[[[[[" + repeated("0,", 100'000) + "0]]]]]";
    const Game game = sound(read_game(first_sample_with("\"seed\"", "\"notes\": " + list + ", \"seed\"")));
    CHECK(sound(read_game(write_game(game))).record() == game.record());
}

TEST_CASE("A comment is told from text that only looks like one", "[file]") {
    CHECK(has_comments("// mine\n{}"));
    CHECK(has_comments("\xEF\xBB\xBF{\"a\": /* lucky */ 7}"));
    CHECK(has_comments("{} // last"));
    CHECK_FALSE(has_comments(R"({"a": "\" // /* */"})"));
    CHECK_FALSE(has_comments("{"));
    CHECK_FALSE(has_comments(""));
}

TEST_CASE("A bad value has its line, whatever comes before it", "[file]") {
    const std::string opening = R"({"format": "bastide-game", "x": [{"seed": 1}], "x": 2, "version": 1, "players": [
        {"name": "Ada", "colour": "red"},
)";
    CHECK(read_game(opening + R"({"colour": "blue"}]})").error().line == 3);
    CHECK(read_game(opening + "{\"name\": \"Ben\",\n\"colour\": \"teal\"}]}").error().line == 4);
    CHECK(read_game(opening + "{\"name\": \"Ben\", \"colour\": \"blue\"}],\n\n\"seed\": -1\n}").error().line == 5);
}

TEST_CASE("What is not JSON gives the line and the text that is out of place", "[file]") {
    const auto [text, line, word] = GENERATE(table<std::string, std::size_t, std::string>({
        {"", 0, ""},
        {"\xEF\xBB\xBF \r\n", 0, ""},
        {"{\n\"moves\": [\"pa\xC3", 2, ""},
        {"{\"moves\": []\n\n", 1, ""},
        {"{\"moves\": [\"pass\",\n]}", 1, ","},
        {"{\"moves\": []\n \"seed\": 7}", 2, "\"seed\""},
        {"[\"pass\"\n \"place U 1,0 90\"]", 2, "\"place U 1,0 90\""},
        {"{\n“seed”: 7}", 2, "“seed”"},
        {"{\"seed\": NaN}", 1, "NaN"},
        {"{\"seed\": 1e999}", 1, "1e999"},
        {"{\n\"Zo\xEB M\": 1\n}", 2, "\"Zo\xEB M\": 1"},
        {std::string("{\"a\":\n1\0\0}", 10), 2, std::string(1, '\0')},
        {std::string("{\0}\0", 4), 1, std::string("{\0}\0", 4)},
    }));
    CAPTURE(text);
    const RecordError error = read_game(text).error();
    CHECK(error.fault == Fault::not_json);
    CHECK(error.line == line);
    CHECK(error.word == word);
}

TEST_CASE("A heap of accents is refused without being put in order, which would take many minutes", "[file]") {
    const std::string accents = repeated("\u0301", 1000) + repeated("\u0323", 1000);
    CHECK(read_game(first_sample_with("return C", "x" + accents)).error().word == "x" + accents);
}

TEST_CASE("The first bad move is the one reported, and the game before it is kept", "[file]") {
    const RecordError error =
        read_game(replaced(first_sample_with("return C", "discard C"), "abbot garden", "?")).error();
    CHECK(error.move == 3);
    CHECK(error.refusal.value().objection == Objection::must_put_back);
    CHECK(sound(Game::open(error.before.value())).scores()[red] == 2);
}

TEST_CASE("A file cut short anywhere is refused", "[file]") {
    const std::string text = sample("version-2.bastide");
    for (std::size_t length = 0; length < text.rfind('}'); length += 7) CHECK_FALSE(read_game(text.substr(0, length)));
}

}  // namespace bastide::test
