import json

from program import ProgramTest


class Puzzles(ProgramTest):
    def test_json_has_games_that_replay_with_their_solutions(self) -> None:
        puzzles = [json.loads(line) for line in self.output("puzzles", "--json").splitlines()]
        self.assertGreaterEqual(len(puzzles), 300)
        for puzzle in puzzles:
            self.assertEqual(list(puzzle), ["id", "theme", "rating", "tile", "record", "solutions"])
            self.assertEqual(puzzle["record"]["deck"][-1], puzzle["tile"])

        endgame = next(puzzle for puzzle in puzzles if len(puzzle["record"]["moves"]) == 140)
        for puzzle in (puzzles[0], endgame):
            game = puzzle["record"]
            hint = json.loads(self.output("hint", self.write("game", game), "--think", "20", "--json"))
            self.assertEqual(hint["moves"][0].split()[:2], ["place", puzzle["tile"]])
            for solution in puzzle["solutions"]:
                solved = self.write("solved", game | {"moves": game["moves"] + solution})
                self.assertEqual(len(self.transcript(solved)["scores"]), len(game["moves"]) + 2)

    def test_a_person_gets_a_table(self) -> None:
        heading, *rows = self.output("puzzles").splitlines()
        self.assertRegex(heading, r"^Theme +Estimated rating +Tiles on the table +Puzzle$")
        self.assertGreaterEqual(len(rows), 300)
        for row in rows:
            self.assertRegex(row, r"^[A-Z][a-z ]+ \d{3,4} +\d\d? +\w{6}$")
