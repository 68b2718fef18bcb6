import json
import os
from pathlib import Path

from program import ProgramTest, Record

SAMPLES = Path(__file__).parents[1] / "import/samples"


def save() -> Record:
    return json.loads((SAMPLES / "base-with-a-discard.jcz").read_text(encoding="utf-8"))


class Convert(ProgramTest):
    def test_a_converted_game_replays_like_its_original(self) -> None:
        for name in ("count.jcz", "log.json", "page.html"):
            with self.subTest(name):
                self.assertEqual(self.output("convert", SAMPLES / name, "-o", "ours.bastide"), "")
                self.assertIn("bastide-game", (self.home / "ours.bastide").read_text(encoding="utf-8"))
                self.assertEqual(self.transcript(self.home / "ours.bastide"), self.transcript(SAMPLES / name))

    def test_every_command_reads_a_page_that_is_larger_than_a_record(self) -> None:
        page = self.write("replay", "<p>" * 500_000 + (SAMPLES / "page.html").read_text(encoding="utf-8"))
        self.assertIn("Clémence", self.output("replay", page))
        self.assertIn("Clémence", self.output("review", page))
        self.assertIn("7 moves", self.output("check", page))
        self.assertIn("place X", self.output("hint", page, "--json", "--think", "10"))
        self.output("picture", page, "-o", "table.png")

    def test_an_original_is_never_written_to(self) -> None:
        original = self.write("friday.jcz", save())
        before = original.read_bytes()
        (self.home / "soft").symlink_to(original)
        os.link(original, self.home / "hard")
        for name in ("friday.jcz", "./friday.jcz", "soft", "hard"):
            self.assertIn("original", self.refusal("convert", original, "-o", name))
            self.assertIn("original", self.refusal(original, "--save", name))
        self.assertIn("original", self.refusal("convert", SAMPLES / "log.json", "-o", original))
        self.assertEqual(original.read_bytes(), before)

    def test_rules_that_we_lack_are_named(self) -> None:
        game = save()
        game["setup"]["sets"] |= {"hills-and-sheep:1": 1, "fans-own": 1}
        game["setup"]["elements"] |= {"shepherd": 1, "big-follower": 1}
        game["setup"]["rules"] = {"tiny-city-scoring": "2"}
        self.assertRegex(self.refusal("convert", self.write("game", game), "-o", "out", "--partial"),
                         "“fans-own” and Hills & Sheep. .*part of Inns & Cathedrals.*two-tile")
        self.assertEqual(os.listdir(self.home), ["game"])

    def test_a_refused_move_is_converted_up_to_there_only_if_asked(self) -> None:
        game = save()
        game["replay"][3]["payload"]["position"] = [9, 9]
        self.write("game", game)
        self.assertRegex(self.refusal("convert", "game", "-o", "out"), r"(?s)game: move 4\b.*--partial")
        self.assertEqual(os.listdir(self.home), ["game"])
        run = self.bastide("convert", "game", "-o", "out", "--partial")
        self.assertEqual(run.returncode, 0)
        self.assertIn("move 4", run.stderr)
        self.assertEqual(self.transcript(self.home / "out")["player"], [0, 0, 1])
