from desktop import WindowTest, moves, read


class Keyboard(WindowTest):
    def test_a_whole_game(self) -> None:
        saved = self.home / "game.bastide"
        game = self.start("--players", "Ada,Ben,Clémence", "--seed", "7", "--save", saved)
        for turn in range(1, 72):
            self.press(*["Tab"] * (1 + turn % 3), "Return", *["Tab"] * (turn % 2), "Return")
            self.until(lambda turn=turn: len(moves(saved)) == 2 * turn, f"turn {turn}")
        self.stop(game)

        played = moves(saved)
        self.assertEqual([move.split()[1] for move in played[:16:2]], list("NVMDQNAK"))
        self.assertTrue(all(move.startswith("place") for move in played[::2]))
        self.assertGreater(sum(move.startswith("meeple") for move in played), 10)
        transcript = self.transcript(saved)
        self.assertEqual(transcript["player"], [move // 2 % 3 for move in range(142)])
        self.assertGreater(sum(transcript["scores"][-1]), sum(transcript["scores"][-2]), "the final scoring")
        self.assertEqual(self.saved_games(), [])

    def test_undo_and_redo_are_saved(self) -> None:
        saved = self.home / "game.bastide"
        game = self.start("--players", "Ada,Ben", "--seed", "7", "--save", saved)
        self.play_by_keyboard(saved)
        self.play_by_keyboard(saved)
        played = moves(saved)
        self.press("ctrl+z")
        self.until(lambda: moves(saved) == played[:2], "the undo")
        self.assertEqual(read(saved)["redo"], played[2:])
        self.press("ctrl+y")
        self.until(lambda: moves(saved) == played, "the redo")
        self.stop(game)

    def test_solo_needs_no_players(self) -> None:
        saved = self.write("empty.bastide", "")
        game = self.start("--solo", "--seed", "7", "--save", saved)
        self.press("Tab", "Return", "Return", "Return")  # the tile, the meeple that it must take, and the turn's end
        self.until(lambda: len(moves(saved)) == 2, "the first turn")
        self.stop(game)
        record = read(saved)
        self.assertEqual((record["rules"]["solo"], record["seed"], len(record["players"])), (True, 7, 3))

    def test_the_flags_reach_the_game(self) -> None:
        saved = self.write("empty.bastide", "")
        game = self.start("--players", " Zoë , 明,%s{}", "--seed", "010", "--no-farmers", "--edition", "1", "--with",
                          "River, abbot", "--unplaceable", "RETURN", "--save", saved)
        self.play_by_keyboard(saved)
        self.stop(game)
        record = read(saved)
        self.assertEqual([(player["name"], player["colour"]) for player in record["players"]],
                         [("Zoë", "red"), ("明", "blue"), ("%s{}", "yellow")])
        self.assertEqual(record["seed"], 10)
        self.assertEqual(record["rules"],
                         {"edition": 1, "farmers": False, "unplaceable": "return", "expansions": ["river", "abbot"]})
