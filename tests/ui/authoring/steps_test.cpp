#include "rules/state.hpp"
#include "support/sweep.hpp"
#include "ui/authoring/writing.hpp"
#include "ui/puzzles/puzzle_rounds.hpp"
#include "ui/words/language.hpp"

namespace bastide::ui::test {
namespace {

using Catch::Contains;

const std::string open_city = "tiles: E 0,0 90; F 1,0 0\nfigures: red meeple city E 0,0";

std::vector<std::string> wrong_answers_of(const StepDraft& draft) {
    std::vector<std::string> lines;
    lines.reserve(draft.wrongs.size());
    for (const StepDraft::Wrong& wrong : draft.wrongs) lines.push_back(wrong.answer.reads + " | " + wrong.reply.reads);
    return lines;
}

std::string reply_to_moves(const Manuscript& manuscript, const std::string& moves) {
    const Lesson lesson = read_back(manuscript);
    return objection_to(lesson.steps[0], lesson.tables[0].state(lesson.steps[0].waits), moves_of(moves))
        .value_or("right");
}

}  // namespace

TEST_CASE("A position is written with every key of a table", "[authoring]") {
    const std::string lines = GENERATE(
        "rules: edition 1, farmers, inns-cathedrals, king-robber, count\nplayers: green, pink, red, blue, black, "
        "yellow\ntiles: G 2,1 0\n"
        "figures: pink big city E 2,1\npoints: green 7; red 2\ntitles: king pink 9; robber red\nwaiting: red meeple "
        "castle\n"
        "count: market\nturn: black\nbag: V E U V\n",
        "rules: solo\ntiles: D 0,0 0\npoints: red 0; yellow 9\n",
        "rules: princess-dragon\ntiles: PD1 0,0 0; M 1,0 90\nfigures: red meeple city N 1,0 fairy\n");
    const Manuscript manuscript = made(manuscript_of("table\nturn: red\ncount: castle\nrules: count\nsay: Look\n", 2)
                                           .with_position(0, table_of(lines)));
    CHECK(read_back(manuscript).tables[0].record() == table_of(lines));
    CHECK_THAT(made(Manuscript().with_step(0, StepDraft::Kind::show, table_of(lines))).text(),
               Contains("table\n" + lines + "\nsay"));
}

TEST_CASE("What no table holds is refused by name, and can be left out", "[authoring]") {
    const Record plain = table_of("rules: princess-dragon, traders-builders\ntiles: PD1 0,0 0; E 1,0 0; PD2 5,5 0");
    const auto [change, word] = GENERATE(table<void (*)(Record&), const char*>({
        {[](Record& record) { record.position->goods[0][1] = 2; }, "goods"},
        {[](Record& record) {
             record.position->dragon = Cell{1, 0};
         },
         "dragon"},
        {[](Record& record) {
             record.position->fairy = Cell{1, 0};
         },
         "fairy"},
        {[](Record& record) { record.position->bag.emplace(); }, "bag"},
        {[](Record& record) { record.rules.unplaceable = Unplaceable::put_back; }, "fits nowhere"},
    }));
    Record record = plain;
    change(record);
    CHECK_THAT(refusal_in(Manuscript().with_step(0, StepDraft::Kind::show, record)), Contains(word));
    CHECK(fit_for_a_lesson(record) == plain);

    record = plain;
    record.position->dragon = Cell{0, 0};
    CHECK(read_back(made(Manuscript().with_step(0, StepDraft::Kind::show, record))).tables[0].state().dragon ==
          Cell{0, 0});
}

TEST_CASE("Rearranging a step keeps its opening moves where it can, and its numbers in any case", "[authoring]") {
    const Manuscript manuscript =
        manuscript_of("table\ntiles: D 0,0 0\nsay: Red gets {red}.\nplay: place E 0,-1 180; meeple city S\n");
    Record position = manuscript.step(0).position;
    CHECK(position.position->tiles.size() == 2);
    CHECK(made(made(manuscript.with_position(0, with_tile(position, "U 1,0 0"))).with_words_checked(0)).text() ==
          manuscript_of("table\ntiles: D 0,0 0; U 1,0 0\nsay: Red gets {red}.\nplay: place E 0,-1 180; meeple city S\n")
              .text());
    position.position->tiles.pop_back();
    CHECK(made(made(manuscript.with_position(0, position)).with_words_checked(0)).text() ==
          manuscript_of("table\ntiles: D 0,0 0\npoints: red 4\nturn: blue\nsay: Red gets 4.\n", 2).text());
}

TEST_CASE("An edit that another step could not survive is refused", "[authoring]") {
    const Manuscript goods = manuscript_of(
        "table\nrules: traders-builders\ntiles: E 0,0 90; TB15 1,0 0\nsay: Wine\nplay: place E 2,0 270; pass\ngame: Go "
        "on\n");
    CHECK_THAT(refusal_in(goods.without_step(0)), Contains("Step 1 goes on from the moves before it"));
    const Manuscript walk =
        manuscript_of("table\ntiles: D 0,0 0\nbag: U\nsay: First\nsay: Last\nplay: place U 1,0 0; pass\n");
    CHECK_THAT(refusal_in(walk.with_bag_listed(0, true)), Contains("step 2 would lose its final scoring"));
}

TEST_CASE("Who scores what is answered by the engine, afresh for each position", "[authoring]") {
    Manuscript manuscript = made(Manuscript().with_step(0, StepDraft::Kind::scores, table_of(open_city)));
    CHECK(manuscript.step(0).answer.reads == "Red 3, Blue 0");
    CHECK(manuscript.step(0).done.reads == "Red’s city: 2 tiles × 1 + 1 coat of arms × 1 = 3.");
    CHECK(manuscript.step(0).shown == Spot{});
    CHECK(wrong_answers_of(manuscript.step(0)) ==
          std::vector<std::string>{
              "Red 6, Blue 0 | Perhaps you counted the unfinished city double, as if it were finished.",
              "Red 2, Blue 0 | Perhaps you forgot to count coats of arms.",
              "Red 0, Blue 0 | Perhaps you gave nothing for what is unfinished. It still scores at the end."});
    CHECK_THAT(refusal_in(manuscript.with_sentence(0, {Slot::answer}, "7")), Contains("The rules give this answer"));

    manuscript = made(manuscript.with_sentence(0, {Slot::text}, "Well?"));
    manuscript = made(manuscript.with_sentence(0, {Slot::reply, 1}, "See the blue sign?"));
    manuscript = made(manuscript.with_sentence(0, {Slot::wrong, 2}, "No idea"));
    // Opened again in another language, it stays in its own.
    const Speaking speaking(Language::french);
    manuscript =
        made(made(Manuscript::open(manuscript.text())).with_position(0, with_tile(table_of(open_city), "E 2,0 270")));
    CHECK(read_back(manuscript).steps[0].text == "Well?");
    CHECK(manuscript.step(0).answer.reads == "Red 8, Blue 0");
    CHECK(manuscript.step(0).done.reads == "Red’s city: 3 tiles × 2 + 1 coat of arms × 2 = 8.");
    CHECK(manuscript.step(0).wrongs[0].answer.reads == "Red 4, Blue 0");
    CHECK(wrong_answers_of(manuscript.step(0))[1] == "Red 6, Blue 0 | See the blue sign?");
    CHECK(manuscript.step(0).wrongs[2].answer.reads == "No idea");
    CHECK(manuscript.step(0).has_unchecked_words);
}

TEST_CASE("Who scores what has three wrong answers at any table, in any language", "[authoring]") {
    const Speaking speaking(GENERATE(from_range(all_languages)));
    const Game late = ai::game_of(*std::ranges::find(ai::puzzles(), true, &ai::Puzzle::is_exact));
    const Record crowded{.players = late.players(), .rules = late.rules(), .position = late.position()};
    Manuscript manuscript = made(Manuscript().with_step(0, StepDraft::Kind::scores));
    for (const Record& position : {table_of("players: pink"), crowded, table_of("rules: solo\n" + open_city)}) {
        manuscript = made(manuscript.with_position(0, position));
        const Manuscript fresh = made(Manuscript().with_step(0, StepDraft::Kind::scores, position));
        CHECK(read_back(manuscript).steps[0].choices.size() == 4);
        CHECK(wrong_answers_of(manuscript.step(0)) == wrong_answers_of(fresh.step(0)));
        CHECK(manuscript.step(0).done == fresh.step(0).done);
        CHECK(manuscript.step(0).shown == fresh.step(0).shown);
    }
}

TEST_CASE("A task is set by playing, and a move that comes to the same counts", "[authoring]") {
    // The grass runs round the monastery, so both sides of the new road are one field.
    Manuscript manuscript =
        made(Manuscript().with_step(0, StepDraft::Kind::task, table_of("rules: farmers\ntiles: A 0,0 270")));
    CHECK(refusal_in(manuscript.with_accepted(0, moves_of("place U 1,0 0; pass"))) == "Play the solution first.");
    CHECK_THAT(refusal_in(manuscript.with_solution(0, moves_of("place U 1,0 90; pass"))), Contains("Sides must match"));
    manuscript = made(manuscript.with_solution(0, moves_of("place U 1,0 0; meeple field NNW")));
    CHECK(reply_to_moves(manuscript, "place U 1,0 180; meeple field SSE") == "right");
    CHECK_THAT(refusal_in(manuscript.with_accepted(0, moves_of("place U 1,0 180; meeple field SSE"))),
               Contains("already"));

    const std::string alone = manuscript.text();
    manuscript = made(manuscript.with_accepted(0, moves_of("place U 0,1 0; meeple field NNW")));
    CHECK(made(manuscript.without_accepted(0, 0)).text() == alone);
    manuscript = made(manuscript.with_sentence(0, {Slot::other_reply}, "No."));
    manuscript = made(manuscript.with_wrong_move(0, moves_of("place U 1,0 0; meeple road E")));
    manuscript = made(manuscript.with_sentence(0, {Slot::reply}, "Not the road."));
    CHECK(reply_to_moves(manuscript, "place U 0,1 0; meeple field NNW") == "right");
    CHECK(reply_to_moves(manuscript, "place U 1,0 0; meeple road W") == "Not the road.");
    CHECK(reply_to_moves(manuscript, "place U 1,0 0; pass") == "No.");

    manuscript = made(manuscript.with_solution(0, moves_of("place U 0,-1 0; pass")));
    CHECK(reply_to_moves(manuscript, "place U 1,0 0; meeple field NNW") == "No.");
    CHECK(manuscript.step(0).accepted.size() == 1);
}

TEST_CASE("A move that a new position forbids is told of at its step, and is back when it fits", "[authoring]") {
    const Manuscript manuscript = manuscript_of(
        "table\ntiles: D 0,0 0\ntask: A road\nsolution: place U 1,0 0; pass\naccept: place U -1,0 0; pass\nsay: Two "
        "tiles\n");
    const Record position = manuscript.step(0).position;
    const Manuscript blocked = made(manuscript.with_position(0, with_tile(position, "U 1,0 0")));
    REQUIRE(blocked.step(0).faults.size() == 1);
    CHECK(blocked.step(0).faults[0].part == StepFault::Part::solution);
    CHECK_THAT(blocked.step(0).faults[0].words, Contains("does not work in this position"));
    CHECK(blocked.step(0).solution.empty());
    CHECK(blocked.step(1).faults.empty());
    CHECK(made(blocked.with_position(0, position)).step(0).solution == manuscript.step(0).solution);

    const Manuscript narrowed = made(manuscript.with_position(0, with_tile(position, "U -1,0 0")));
    CHECK(read_back(narrowed).tables.at(1).state().board.tiles().size() == 2);
    CHECK(narrowed.step(0).reminders.at(0).words == "One of the other right moves can no longer be played.");
}

TEST_CASE("Other ways to score the same on the solution's space are right from the start", "[authoring]") {
    const Manuscript task = made(
        Manuscript().with_step(0, StepDraft::Kind::task, table_of("tiles: A 0,0 270\nfigures: red meeple road E 0,0")));
    const Manuscript scoring = made(task.with_solution(0, moves_of("place W 1,0 0; pass")));
    CHECK(reply_to_moves(scoring, "place W 1,0 180; pass") == "right");
    CHECK(reply_to_moves(scoring, "place W 0,1 0; pass") != "right");
    CHECK(made(scoring.with_position(0, table_of("tiles: A 0,0 270"))).is_sound());

    const Manuscript pointing = made(scoring.with_solution(0, moves_of("place V 1,0 0; pass")));
    CHECK(pointing.step(0).accepted.empty());
    CHECK(reply_to_moves(pointing, "place V 1,0 90; pass") != "right");
}

TEST_CASE("Each offer makes right as many more moves as it says", "[authoring]") {
    const Manuscript task = manuscript_of(
        "tiles: A 0,0 270\nfigures: red meeple road E 0,0\ntask: End it\nsolution: place W 1,0 0; meeple road S\n");
    const TaskSurvey before = task.task_survey(0);
    CHECK(before.right == 1);
    CHECK(before.offers.size() == 4);
    for (const TaskSurvey::Offer& offer : before.offers) {
        const Manuscript wider = made(task.with_offer_accepted(0, offer));
        CHECK(read_back(wider).steps[0].accepted.size() > 1);
        CHECK(wider.task_survey(0).right == 1 + offer.more);
        CHECK(wider.task_survey(0).wrong == before.wrong - offer.more);
    }
}

TEST_CASE("A puzzle becomes a task that accepts its solutions and nothing else", "[authoring]") {
    for (std::size_t number = 1; number < ai::puzzles().size(); number += sweep(80, 300)) {
        const ai::Puzzle& puzzle = ai::puzzles()[number];
        CAPTURE(puzzle.id);
        const Problem problem = *problem_of(exercise_of(puzzle));
        const Lesson lesson = read_back(made(Manuscript().with_puzzle(0, puzzle)));
        const Game table = lesson.tables[0].up_to(0);
        CHECK(table.position() == problem.game.position());
        CHECK(table.tile_in_hand() == puzzle.tile);
        std::size_t misjudged = 0;
        for (const std::vector<Move>& moves : decisions_in(table))
            misjudged += objection_to(lesson.steps[0], table.state(), moves).has_value() ==
                                 ai::is_among(table.state(), {moves[0], moves[1]}, problem.solutions)
                             ? 1
                             : 0;
        CHECK(misjudged == 0);
    }
}

}  // namespace bastide::ui::test
