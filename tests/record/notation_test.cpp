#include "record/text.hpp"
#include "support/table.hpp"

namespace bastide::test {

TEST_CASE("Every kind of move is written as it is read", "[notation]") {
    const std::string text = GENERATE(
        "place E 0,-1 180", "place RA9g -12,3 270", "discard C", "return C", "end", "leave 3", "pass", "meeple city S",
        "big road W", "abbot garden", "abbot monastery", "builder road E", "pig field NNW", "meeple field centre",
        "meeple road E 3,-2", "recall", "princess city N 2,0", "fairy road W -1,4", "dragon 2,1", "meeple shrine",
        "fairy shrine 1,1", "deploy meeple city N 2,0", "deploy abbot shrine 3,4", "deploy big field NNW -2,0",
        "send big market", "count blacksmith", "score road W 1,3");
    CHECK(write_move(sound(read_move(text))) == text);
}

TEST_CASE("A move may be typed in any letter case and with any spacing", "[notation]") {
    const std::string text = GENERATE("PLACE eG 0,-1 180", "  place   Eg 0 , -1   180 ", "place\tEg\t0, -1\t180\r\n",
                                      "place\u00A0Eg 0 ,-1 180");
    CHECK(write_move(sound(read_move(text))) == "place Eg 0,-1 180");
}

TEST_CASE("A segment may be named by any side that it reaches, and a tile laid in a symmetric twin", "[notation]") {
    Table table;
    table.play("place U 1,0 180");
    CHECK(write_move(Table(table).play("meeple road W").game.record().moves.back()) == "meeple road E");
    CHECK(Table(table).play("meeple road W").game.position() == Table(table).play("meeple road E").game.position());
    CHECK(Table(table).play("meeple field WNW").game.position() ==
          Table(table).play("meeple field NNW").game.position());
}

TEST_CASE("Choices are written by their first side, and symmetric twins count once", "[notation]") {
    Table table;
    Lines written;
    for (Move move : table.play("place U 1,0 0").game.legal_moves()) written.push_back(write_move(move));
    CHECK(written == Lines{"pass", "meeple road E", "meeple field NNW", "meeple field ESE"});
    CHECK(Table{{.tiles = Lines{"D 0,0 0"}, .bag = "U"}}.game.legal_moves().size() == 3);
}

TEST_CASE("A move that can't be read names the word where it goes wrong", "[notation]") {
    const auto [text, fault, word] = GENERATE(table<std::string, Fault, std::string>({
        {"", Fault::unknown_move, ""},
        {"jump 1,0", Fault::unknown_move, "jump"},
        {"place ZZ 0,1 0", Fault::unknown_tile, "zz"},
        {"place E 0 1 0", Fault::bad_cell, "1"},
        {"place E 0,99999 0", Fault::bad_cell, "99999"},
        {"place E 0,1 45", Fault::bad_rotation, "45"},
        {"place E 0,1", Fault::bad_rotation, ""},
        {"meeple castle N", Fault::bad_segment, "castle"},
        {"meeple field N", Fault::bad_segment, "n"},
        {"send meeple tower", Fault::bad_quarter, "tower"},
        {"deploy city N 2,0", Fault::unknown_move, "city"},
        {"deploy meeple city N", Fault::bad_cell, ""},
        {"pass please", Fault::extra_words, "please"},
    }));
    const auto move = read_move(text);
    REQUIRE_FALSE(move);
    CHECK(move.error().fault == fault);
    CHECK(move.error().word == word);
}

TEST_CASE("Typed text is made plain, and cut only between whole characters", "[text]") {
    CHECK(plain_text("Zo\u00EB\x1b[2J\xff") == "Zo\u00EB\uFFFD[2J\uFFFD");
    CHECK(cut_to("Zoe\u0308y", 3) == "Zo");
    CHECK(cut_to("Zoe\u0308y", 4) == "Zoe\u0308");
    CHECK_FALSE(code_points("\xc3"));
}

}  // namespace bastide::test
