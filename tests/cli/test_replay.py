import os

from program import ProgramTest, record

CITY = ("place E 0,-1 180", "meeple city S", "place U 1,0 0", "pass")


class Replay(ProgramTest):
    def test_json_has_an_entry_for_each_move(self) -> None:
        self.assertEqual(self.transcript(self.write("game", record(*CITY))),
                         {"player": [0, 0, 1, 1], "choices": [4, 3, 6, 4], "scores": [[0, 0], [4, 0], [4, 0], [4, 0]]})

    def test_json_of_no_moves_is_three_empty_arrays(self) -> None:
        self.assertEqual(self.transcript(self.write("game", record())), {"player": [], "choices": [], "scores": []})

    def test_a_person_gets_the_scoring_in_words(self) -> None:
        text = self.output("replay", self.write("game", record(*CITY)))
        self.assertIn("Ada", text)
        self.assertIn("2 tiles × 2", text)

    def test_the_computers_play_is_not_put_down_to_a_person(self) -> None:
        game = self.write("game", record(*CITY, "place U 2,0 0", "pass", "end", made_by={"master": [5, 6]}))
        self.assertIn("Ada + computer wins", self.output("replay", game))
        self.assertRegex(self.output("review", game), r"(?s)Ada \+ computer: luck.*Ben: luck.*Computer: 1 of 2 moves")

    def test_replaying_leaves_nothing_behind(self) -> None:
        self.output("replay", self.write("game", record(*CITY)))
        self.assertEqual(os.listdir(self.home), ["game"])

    def test_an_illegal_move_is_refused_with_file_number_and_reason(self) -> None:
        self.write("evening.bastide", record("place E 0,-1 0"))
        for flags in ([], ["--json"]):
            self.assertRegex(self.refusal("replay", "evening.bastide", *flags), r"evening\.bastide: move 1\b.*city")

    def test_what_is_no_record_is_refused_at_once(self) -> None:
        os.mkfifo(self.home / "waiting")
        (self.home / "things").mkdir()
        os.truncate(self.write("vast", "{"), 1 << 30)
        self.write("cut", '{\n"format": "bastide-game",\n"vers')
        self.write("nested", "[" * 500_000)
        causes = {"waiting": "pipe", "things": "folder", "vast": "1 MB", "cut": "line 3", "nested": "deep",
                  "missing": "No such file"}
        for name, cause in causes.items():
            with self.subTest(name):
                self.assertRegex(self.refusal("replay", name), f"{name}: .*{cause}")
