"""What the program says before it needs a display. tests/window checks that the flags reach the game."""

import os

from program import ProgramTest, record


class Flags(ProgramTest):
    def test_help_and_version_need_no_display(self) -> None:
        text = self.output("--help")
        for word in ["--players", "--seed", "--no-farmers", "--edition", "--with", "--unplaceable", "--save", "replay"]:
            self.assertIn(word, text)
        self.assertIn("--json", self.output("replay", "--help"))
        self.assertRegex(self.output("--version"), r"^Bastide \d+\.\d+\.\d+\n$")

    def test_a_window_needs_one(self) -> None:
        self.assertIn("no display", self.refusal())
        self.assertIn("no display", self.refusal("--players", "Ada", "--save", "game"))
        self.assertFalse((self.home / "game").exists())

    def test_a_wrong_flag_is_named_with_what_would_be_right(self) -> None:
        for flags, advice in {
            "--seed -1": "0 to 4294967295",
            "--seed 4294967296": "0 to 4294967295",
            "--seed 7x": "0 to 4294967295",
            "--edition 4": "1 to 3",
            "--with river,tower": '"tower" is not one of river, ',
            "--solo": "can't go with --solo",
            "--unplaceable keep": "discard, return",
            "--clock 0": "like 0:30",
            "--clock 1:75": "like 0:30",
            "--clock 1.5": "like 0:30",
            "--clock 601": "to 600",
            "--clock 15 --kind friendly": "only a match has a clock",
            "--kind blitz": "friendly, match, beside-the-box",
            "--tiles 0": "1 to 999",
            "--teams A,a": "at least two teams",
            "--teams A,B,A": "each player needs a team",
            "--farmer": "not expected: --farmer",
            "--colour red": "not expected: --colour",
            "game.bastide": "FILE can't go with --players",
            "--seed": "--seed takes exactly one value",
            "--seed 1 --seed 2": "--seed takes exactly one value",
            "--desktop --save game": "--save can't go with --desktop",
            "replay game.bastide": "subcommand",
        }.items():
            with self.subTest(flags):
                self.assertIn(advice, self.refusal("--players", "Ada,Ben", *flags.split(), status=2))

    def test_the_whole_box_can_be_asked_for(self) -> None:
        boxes = ["--with", "river,king-robber,cult", "--with", "River-2,count"]
        self.assertIn("no display", self.refusal("--players", "Ada,Ben", *boxes))

    def test_solo_takes_no_expansion_and_no_file(self) -> None:
        self.assertIn("no display", self.refusal("--solo", "--seed", "7", "--edition", "1", "--save", "game"))
        self.assertIn("--solo can't go with --with", self.refusal("--solo", "--with", "abbot", status=2))
        self.assertIn("can't go with --solo", self.refusal("--solo", "game", status=2))

    def test_the_table_must_be_one_that_can_play(self) -> None:
        for names in ("", "Ada,,Ben", "A,B,C,D,E,F", "A,B,C,D,E,F,G", "x" * 25, "Zo\udceb"):
            with self.subTest(names=ascii(names)):
                self.assertIn("--players", self.refusal("--players", names, status=2))

    def test_a_flag_is_never_ignored(self) -> None:
        self.assertIn("--seed: it is for a new game", self.refusal("--seed", "7", status=2))
        self.assertIn("--players", self.refusal("--save", "game", status=2))
        self.assertIn("--players", self.refusal(self.write("game", record()), "--edition", "1", status=2))

    def test_what_is_missing_is_named(self) -> None:
        self.assertIn("FILE is missing", self.refusal("replay", status=2))
        self.assertIn("--output is missing", self.refusal("picture", "game", status=2))
        self.assertIn("FILE is missing", self.refusal("check", status=2))
        self.assertIn("not expected: --ouput", self.refusal("picture", "game", "--ouput", "a.png", status=2))

    def test_from_the_desktop_a_damaged_file_is_left_to_the_window(self) -> None:
        self.assertRegex(self.refusal("--desktop", self.write("cut", "{")), r"^[^\n]*no display[^\n]*\n$")

    def test_one_game_never_overwrites_another(self) -> None:
        earlier = self.write("earlier", record("end"))
        before = earlier.read_bytes()
        self.assertIn("earlier: This file already exists", self.refusal("--players", "Ada", "--save", "earlier"))
        self.assertIn("already exists", self.refusal(self.write("other", record()), "--save", "earlier"))
        self.assertEqual(earlier.read_bytes(), before)

    def test_only_a_file_can_be_saved_to(self) -> None:
        os.mkfifo(self.home / "waiting")
        self.assertIn("pipe", self.refusal("--players", "Ada", "--save", "waiting"))
        self.assertIn("folder", self.refusal("--players", "Ada", "--save", "."))

    def test_a_file_that_cannot_be_opened_is_named(self) -> None:
        self.assertIn("missing: No such file", self.refusal("missing"))
        self.assertRegex(self.refusal(self.write("cut", "{")), "cut: .*line 1")

    def test_a_damaged_record_is_never_saved_over(self) -> None:
        damaged = self.write("damaged", record("place E 0,-1 0"))
        self.assertRegex(self.refusal(damaged, "--save", damaged), r"^[^\n]*damaged: move 1\b[^\n]*\n$")
