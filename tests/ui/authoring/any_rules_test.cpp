// Steps made from the positions of random games, under every pair of rules.
#include <fmt/core.h>

#include "record/deal.hpp"
#include "rules/state.hpp"
#include "support/rule_samples.hpp"
#include "support/sweep.hpp"
#include "ui/authoring/writing.hpp"
#include "ui/workbench/edits.hpp"

namespace bastide::ui::test {
namespace {

Record position_after_random_turns(const Rules& rules, std::size_t turns, Dice& dice) {
    Record record{.rules = rules};
    for (std::size_t number = 0, all = rules.solo ? 3 : 2 + dice.below(3); number < all; ++number)
        record.players.push_back({std::string(1, static_cast<char>('A' + number)), static_cast<Colour>(number)});
    Game game = *Game::open(record);
    Game last = game;
    while (game.step() != Step::over && last.state().board.tiles().size() < turns) {
        const auto moves = game.legal_moves();
        game.play(moves[dice.below(moves.size())]);
        if (game.step() == Step::tile) last = game;
    }
    return fit_for_a_lesson(workbench::position_in(last));
}

std::vector<Record> positions_under_any_rules() {
    std::vector<Rules> samples = bastide::test::pairwise_rules();
    samples.resize(sweep(samples.size(), std::size_t{3}));
    samples.push_back(bastide::test::all_solo_rules().front());
    Dice dice(1);
    std::vector<Record> positions;
    positions.reserve(samples.size());
    for (const Rules& rules : samples) positions.push_back(position_after_random_turns(rules, 40, dice));
    return positions;
}

// By playing the game's end, with no meeple deployed.
std::string final_scoring_of(Game game) {
    const Scores before = game.scores();
    REQUIRE_FALSE(game.play(moves_of("end").front()));
    while (game.step() != Step::over) REQUIRE_FALSE(game.play(moves_of("pass").front()));
    std::string points;
    for (std::size_t player = 0; player < game.players().size(); ++player)
        points += (player == 0 ? "" : ", ") + game.players()[player].name + ' ' +
                  std::to_string(game.scores()[player] - before[player]);
    return points;
}

}  // namespace

TEST_CASE("Under any rules, who scores what has the points that ending the game gives", "[authoring]") {
    for (const Record& position : positions_under_any_rules()) {
        const Manuscript manuscript = made(Manuscript().with_step(0, StepDraft::Kind::scores, position));
        CAPTURE(manuscript.text());
        const Lesson lesson = read_back(manuscript);
        const auto& choices = lesson.steps[0].choices;
        CHECK(choices.size() == 4);
        CHECK(std::ranges::find(choices, std::size_t{0}, &LessonStep::Choice::written)->label ==
              final_scoring_of(*Game::open(position)));
    }
}

TEST_CASE("Under any rules, any move can be set as a task, and one to another space is wrong", "[authoring]") {
    Dice dice(2);
    for (const Record& position : positions_under_any_rules()) {
        const Manuscript unsolved = made(Manuscript().with_step(0, StepDraft::Kind::task, position));
        const Game& table = unsolved.step(0).table;
        const std::vector<std::vector<Move>> decisions = decisions_in(table);
        const std::vector<Move>& solution = decisions[dice.below(decisions.size())];
        const Manuscript manuscript = made(unsolved.with_solution(0, solution));
        CAPTURE(manuscript.text());
        const Lesson lesson = read_back(made(manuscript.with_step(1, StepDraft::Kind::show)));
        CHECK(lesson.tables[0].up_to(0).tile_in_hand() == solution.front().tile);
        CHECK_FALSE(objection_to(lesson.steps[0], table.state(), solution));
        const auto elsewhere = std::ranges::find_if(
            decisions, [&](const std::vector<Move>& moves) { return moves.front().cell != solution.front().cell; });
        if (elsewhere != decisions.end()) CHECK(objection_to(lesson.steps[0], table.state(), *elsewhere));
    }
}

TEST_CASE("Who scores what says so when meeples wait in the City", "[authoring]") {
    const std::string city = "rules: count\ntiles: G 2,1 0\nfigures: red meeple city E 2,1";
    Manuscript manuscript = made(Manuscript().with_step(0, StepDraft::Kind::scores, table_of(city)));
    CHECK(manuscript.step(0).text.reads == "The game ends here. Who scores how much?");
    manuscript = made(manuscript.with_position(0, table_of(city + "\nwaiting: blue meeple castle")));
    CHECK(manuscript.step(0).text.reads == "The game ends here, and no meeple leaves the City. Who scores how much?");
}

TEST_CASE("The sum of who scores what names whom a title pays, and is by kinds when it is long", "[authoring]") {
    const auto sum_at = [](const std::string& lines) {
        return made(Manuscript().with_step(0, StepDraft::Kind::scores, table_of(lines))).step(0).done.reads;
    };
    CHECK(sum_at("rules: king-robber\ntiles: E 0,0 0; E 0,-1 180\ntitles: king blue") ==
          "The King (Blue): 1 finished city × 1 = 1.");
    std::string tiles = "U 0,9 0", figures = "red meeple road E 0,9";
    for (int number = 0; number < 6; ++number) {
        tiles += fmt::format("; {1} {0},0 0; {2} {0},5 0", 2 * number, number < 4 ? 'B' : 'A', number < 5 ? 'E' : 'D');
        figures += fmt::format("; red meeple monastery {0},0; blue meeple city N {0},5", 2 * number);
    }
    CHECK(sum_at("players: red, blue, green\ntiles: " + tiles + "\nfigures: " + figures) ==
          "Red: 1 (Roads) + 6 (Monasteries) = 7. Blue: 6 (Cities). Green: 0.");
}

}  // namespace bastide::ui::test
