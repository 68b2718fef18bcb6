#include <catch2/catch.hpp>
#include <set>

#include "record/notation.hpp"
#include "rules/survey.hpp"
#include "support/sweep.hpp"
#include "ui/board/counting_order.hpp"
#include "ui/board/tableau.hpp"
#include "ui/quiz/last_turn.hpp"
#include "ui/quiz/questions.hpp"
#include "ui/support/driver.hpp"

namespace bastide::ui::test {
namespace {

std::string tiles_and_answer(const QuizQuestion& question) {
    std::string text;
    for (const Tile& tile : question.state().board.tiles()) text += write_tile(tile) + "; ";
    return text + answer_of(question);
}

QuizQuestion question_with(std::initializer_list<const char*> tiles, std::initializer_list<const char*> figures) {
    Record record{.players = {{"Red", Colour::red}, {"Blue", Colour::blue}}, .position = Position{}};
    for (const char* tile : tiles) record.position->tiles.push_back(*read_tile(tile));
    for (const char* figure : figures)
        record.position->figures.push_back(*read_figure(figure, record.position->tiles, record.players));
    const auto game = Game::open(record);
    REQUIRE(game);
    return question_from(*game).value();
}

std::string counted_cells(const QuizQuestion& question) {
    std::string text;
    for (const CountedTile& tile : in_counting_order(question.state().board, question.awards.at(0).feature))
        text += write_cell(tile.cell) + " ";
    return text;
}

}  // namespace

TEST_CASE("Every question is small, and asks about its topic", "[quiz]") {
    const auto [topic, source] = GENERATE(table<Topic, Source>({{Topic::roads, Source::road},
                                                                {Topic::cities, Source::city},
                                                                {Topic::monasteries, Source::monastery},
                                                                {Topic::fields, Source::field}}));
    const Difficulty difficulty = GENERATE(Difficulty::easy, Difficulty::medium, Difficulty::hard);
    for (std::uint32_t number = 1; number <= sweep(3U, 1U); ++number) {
        const QuizQuestion question = question_of({topic, difficulty, {static_cast<Edition>(number)}, 7}, number);
        INFO(tiles_and_answer(question));
        const Rect bounds = Tableau(question.state(), question.players()).bounds();
        CHECK((bounds.width <= 4 && bounds.height <= 3));
        CHECK(std::ranges::count(question.awards, source, &Award::source) > 0);
        CHECK(question.answer == scores_if_ended(question.state()));
        CHECK(exercise_of(question).subject == Subject(static_cast<ScoringTopic>(topic)));
        // A meeple stands in a finished feature only if the last tile may just have finished it.
        CHECK(std::ranges::count_if(question.awards, [](const Award& award) {
                  return award.source != Source::field && award.feature.finished;
              }) <= 1);
        if (difficulty == Difficulty::easy) CHECK(std::ranges::max(question.answer) > 0);
    }
}

TEST_CASE("Each expansion that is chosen changes the answer to two questions in three", "[quiz]") {
    for (Expansion expansion : all_expansions) {
        const Quiz quiz{Topic::mixed, Difficulty::medium, {.expansions = {expansion}}, 7};
        for (std::uint32_t number = 1; number <= 3; ++number) {
            const Exercise exercise = exercise_of(question_of(quiz, number));
            INFO(exercise.code);
            CHECK(expansion_asked(exercise) == (number == 1 ? std::nullopt : std::optional(expansion)));
        }
    }
}

TEST_CASE("Each twist decides its question, which comes back from its code turned and recoloured", "[quiz]") {
    for (const TwistNeeds& needs : all_twists()) {
        const std::size_t number = index(needs.twist);
        REQUIRE(&needs == &needs_of(needs.twist));
        for (SegmentKind kind : {SegmentKind::road, SegmentKind::city, SegmentKind::monastery, SegmentKind::field}) {
            if (!needs.kinds.has(kind)) continue;
            Dice dice(number);
            const auto difficulty = static_cast<Difficulty>((number + index(kind)) % 3);
            const Rules rules = every_box(static_cast<Edition>(1 + number / 3 % 3));
            const QuizQuestion question = set_question({kind, difficulty, rules, needs.twist}, dice);
            Exercise exercise = exercise_of(question);
            INFO(exercise.code);
            CHECK(exercise.code.size() < 1200);
            CHECK(exercise.subject == Subject(ScoringTopic::expansions));
            CHECK(question.answer ==
                  (needs.has_last_turn ? question.game.scores() : scores_if_ended(question.state())));

            exercise.disguise = {1 + static_cast<int>(number % 3), 1};
            const QuizQuestion again = question_in(exercise).value();
            CHECK(again.answer == question.answer);
            CHECK(again.players()[0].name == "Blue");
            CHECK(turns_on(again, needs.twist));
            CHECK(again.has_last_turn() == last_turn_spotlight(again).has_value());
            for (Figure figure : again.game.record().position->figures) {
                const Board& board = again.state().board;
                if (board.segment_of(board.node_at(figure.spot)).kind == SegmentKind::road)
                    CHECK_FALSE(board.find(figure.spot.cell, {SegmentKind::monastery}));
            }
        }
    }
}

TEST_CASE("Practice asks only about the expansions that have been taught", "[quiz]") {
    std::set<std::optional<Expansion>> asked;
    for (std::uint32_t seed = 0; seed < 4; ++seed)
        asked.insert(
            expansion_asked(fresh_question(ScoringTopic::expansions, 0, seed, {Expansion::abbot, Expansion::cult})));
    CHECK(asked == std::set<std::optional<Expansion>>{Expansion::abbot, Expansion::cult});
    const Exercise plain = fresh_question(ScoringTopic::roads, 2, 1, {Expansion::inns_cathedrals});
    CHECK(plain.subject == Subject(ScoringTopic::roads));
    CHECK_FALSE(expansion_asked(plain));
}

TEST_CASE("A seed gives the same questions on every machine, and in every language", "[quiz]") {
    CHECK(tiles_and_answer(question_of({Topic::cities, Difficulty::medium, {}, 7}, 1)) ==
          "O 0,0 0; R 0,-1 90; E 1,-1 270; E -1,0 90; L 0,-2 180; Red 12, Blue 0");
    CHECK(tiles_and_answer(question_of({Topic::fields, Difficulty::hard, {}, 7}, 2)) ==
          "I 0,0 0; I -1,0 90; R 0,1 180; K 0,-1 180; E 1,0 90; D 2,0 270; U 2,-1 270; V 2,1 90; Red 0, Blue 3, Yellow "
          "9");
    CHECK(tiles_and_answer(question_of({Topic::expansions, Difficulty::hard, {}, 7}, 17)) ==
          "M 0,-1 180; N 1,-1 270; M 1,0 90; P 2,0 0; N 2,-1 180; PD4 0,0 0; Red 8, Blue 0, Yellow 0");
    const Exercise english = fresh_question(ScoringTopic::cities, 1, 7);
    const Speaking speaking(Language::german);
    CHECK(fresh_question(ScoringTopic::cities, 1, 7) == english);
    CHECK(question_in(english)->players()[0].name == "Rot");
}

TEST_CASE("A stored question opens for ever, and what is no question does not", "[quiz]") {
    const std::string stored =
        R"({"format":"bastide-game","version":2,"players":[{"name":"Red","colour":"red"},{"name":"Blue","colour":)"
        R"("blue"}],"rules":{"edition":3,"farmers":true,"unplaceable":"discard","expansions":[]},"seed":0,"position":)"
        R"({"tiles":["E 0,0 0","E 0,-1 180"],"figures":["blue meeple city N 0,0"],"scores":[0,0],"to_move":0},)"
        R"("moves":[]})";
    CHECK(question_in({.code = stored}).value().answer == Scores{{0, 4}});
    CHECK(exercise_of(*question_in({.code = stored})).code == stored);
    for (const std::string& code : {std::string(), stored.substr(0, 99), write_game(game_of(2, {}))})
        CHECK_FALSE(question_in({.code = code}));
}

TEST_CASE("A wrong answer is put down to a slip only if that slip gives exactly it", "[quiz]") {
    const QuizQuestion city =
        question_with({"F 0,0 0", "G 1,0 0", "E 2,0 270"},
                      {"red meeple city E 0,0", "red meeple city E 1,0", "blue meeple city W 2,0"});
    REQUIRE(city.answer == Scores{{4, 0}});
    CHECK(miscount_behind({{8, 0}}, city) == Miscount::unfinished_city_doubled);
    CHECK(miscount_behind({{3, 0}}, city) == Miscount::arms_forgotten);
    CHECK(miscount_behind({{4, 4}}, city) == Miscount::outnumbered_paid);
    for (Scores given : {Scores{{4, 0}}, Scores{{5, 0}}, Scores{{8, 1}}, Scores{{0, 4}}})
        CHECK_FALSE(miscount_behind(given, city));

    const QuizQuestion field = question_with({"E 0,0 0", "E 0,-1 180", "E 1,0 90"}, {"blue meeple field SSE 0,0"});
    REQUIRE(field.answer == Scores{{0, 3}});
    CHECK(miscount_behind({{0, 6}}, field) == Miscount::unfinished_cities_farmed);

    const QuizQuestion monastery =
        question_with({"B 0,0 0", "B 1,0 0", "B 1,1 0", "B 1,-1 0"}, {"red meeple monastery 0,0"});
    CHECK(miscount_behind({{3, 0}}, monastery) == Miscount::own_tile_forgotten);
    CHECK(miscount_behind({{2, 0}}, monastery) == Miscount::corners_forgotten);
}

TEST_CASE("Tiles are counted along a road or city, round a loop, and in rows at a monastery", "[quiz][board]") {
    // V bends from south to west.
    CHECK(counted_cells(question_with({"U 0,1 90", "V 0,0 270", "V 1,0 0", "U 1,1 90"}, {"red meeple road N 0,1"})) ==
          "0,1 0,0 1,0 1,1 ");
    CHECK(counted_cells(question_with({"V 0,1 180", "V 0,0 270", "V 1,0 0", "V 1,1 90"}, {"red meeple road N 0,1"})) ==
          "0,0 1,0 1,1 0,1 ");
    CHECK(counted_cells(question_with({"V 0,1 180", "V 0,0 270", "V 1,0 0", "X 1,1 0"}, {"red meeple road N 0,1"})) ==
          "1,1 1,0 0,0 0,1 ");
    CHECK(counted_cells(question_with({"E 0,1 0", "N 0,0 180", "N 1,0 270", "E 1,1 0"}, {"red meeple city N 0,1"})) ==
          "0,1 0,0 1,0 1,1 ");
    CHECK(counted_cells(question_with({"B 0,0 0", "B -1,0 0", "B 1,0 0", "B 0,1 0"}, {"red meeple monastery 0,0"})) ==
          "-1,0 0,0 1,0 0,1 ");
}

}  // namespace bastide::ui::test
