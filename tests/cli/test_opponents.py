import json

from program import ProgramTest, record


class Match(ProgramTest):
    def test_saved_games_replay_to_the_result(self) -> None:
        result = json.loads(
            self.output(
                "match",
                "--players",
                "random,Greedy",
                "--games",
                "4",
                "--seed",
                "3",
                "--with",
                "river,abbot",
                "--save",
                "games",
                "--json",
            )
        )
        totals = {"random": 0, "greedy": 0}
        for path in (self.home / "games").iterdir():
            players = json.loads(path.read_text(encoding="utf-8"))["players"]
            for player, score in zip(players, self.transcript(path)["scores"][-1], strict=True):
                totals[player["name"]] += score
        self.assertEqual(
            result, {"games": 4, "wins": [0, 4], "mean_scores": [totals["random"] / 4, totals["greedy"] / 4]}
        )

    def test_a_seed_repeats_and_another_differs(self) -> None:
        first, again, other = (self.output("match", "--players", "random,random", "--seed", seed) for seed in "112")
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_file_that_is_there_is_left_alone(self) -> None:
        earlier = self.write("games/game-1.bastide", "mine")
        self.output("match", "--players", "random,random", "--games", "1", "--save", "games")
        self.assertEqual(earlier.read_text(encoding="utf-8"), "mine")
        self.assertTrue(self.transcript(self.home / "games/game-1-2.bastide")["scores"])

    def test_a_person_gets_a_table(self) -> None:
        heading, *rows = self.output("match", "--players", "random,greedy", "--games", "4").splitlines()
        self.assertEqual(heading, "4 games, with 95% confidence intervals")
        self.assertRegex(rows[2], r"^greedy +4\.0 +100\.0% \(\d+\.\d to 100\.0\) +\d+\.\d\d ± \d+\.\d\d$")
        self.assertEqual(len({len(row) for row in rows}), 1, "The columns line up")

    def test_a_sequential_test_stops_the_match_either_way(self) -> None:
        for players, verdict, pairs in (("greedy,random", "passed", -1), ("random,greedy", "failed", 0)):
            result = json.loads(self.output("match", "--players", players, "--sprt", "0,200", "--json"))
            self.assertEqual(result["sprt"]["verdict"], verdict)
            self.assertEqual(2 * result["sprt"]["pairs"][pairs], result["games"])
        short = self.output("match", "--players", "greedy,random", "--sprt", "0,5", "--games", "2")
        self.assertIn("The test needs more games.", short)

    def test_constants_and_weights_are_set_by_name(self) -> None:
        def scores(changes: str) -> list[float]:
            players = f"architect{changes},random"
            return json.loads(self.output("match", "--players", players, "--games", "1", "--json"))["mean_scores"]

        miser = self.write("miser", "99.0F, " * 7 + " // more_in_hand\n")
        usual = scores("")
        self.assertEqual(scores(":claiming=1"), usual)
        self.assertNotEqual(scores(":claiming=0:farming=0"), usual)
        miserly = scores(f":weights={miser}")
        self.assertNotEqual(miserly, usual)
        retyped = self.write("retyped", "// a miser\r" + "99.0f,\t" * 7 + "// More_In_Hand \r")
        self.assertEqual(scores(f":weights={retyped}"), miserly)

    def test_bad_changes_are_refused(self) -> None:
        for player in ("master:wit=1", "master:trust", "master:trust=nan", "master:turns=-1", "master:", "uct:turns=1"):
            self.assertIn("--players", self.refusal("match", "--players", f"{player},random", status=2))
        for text, cause in (
            ("\n1, 2 // more_in_hand\n", "line 2 needs 7 numbers"),
            ("1, 2 // wit\n", "line 1 does not end in //"),
            ("// more_in_hand\n", "no row of weights"),
        ):
            path = self.write("weights", text)
            self.assertIn(cause, self.refusal("match", "--players", f"master:weights={path},random"))
        for players, bounds in (("uct,random", "5"), ("uct,random", "5,0"), ("uct,uct", "0,5"), ("uct,uct,uct", "0,5")):
            self.assertIn("--sprt", self.refusal("match", "--players", players, "--sprt", bounds, status=2))

    def test_bad_flags_are_refused_by_name(self) -> None:
        for flags in (["--players", "random,wizard"], ["--players", "random"], ["--players", ",".join(["uct"] * 6)]):
            self.assertIn("--players", self.refusal("match", *flags, status=2))
        for flag in ("--games", "--think", "--threads"):
            self.assertIn(flag, self.refusal("match", "--players", "uct,uct", flag, "0", status=2))


class Hint(ProgramTest):
    def test_json_is_what_is_left_of_the_turn(self) -> None:
        best = ["place E 0,-1 180", "meeple city S"]
        for made in range(2):
            path = self.write("game", record(*best[:made], deck=["E"]))
            self.assertEqual(json.loads(self.output("hint", path, "--think", "20", "--json")), {"moves": best[made:]})

    def test_a_person_gets_the_reason(self) -> None:
        text = self.output("hint", self.write("game", record(deck=["E"])), "--think", "20", "--threads", "2")
        self.assertIn("Claims and finishes a city: 4, and your meeple comes straight back.", text)

    def test_a_finished_game_has_no_hint(self) -> None:
        self.assertIn("over", self.refusal("hint", self.write("game", record("end"))))


class Review(ProgramTest):
    def test_the_better_move_is_named(self) -> None:
        text = self.output("review", self.write("game", record("place E 0,1 180", "pass")))
        self.assertIn("Better: place E 0,-1 180, meeple city S", text)

    def test_a_game_without_a_turn_says_so(self) -> None:
        self.assertIn("nothing to review", self.output("review", self.write("game", record())))
