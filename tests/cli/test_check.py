"""`bastide check`, and the words in which a file's faults are told."""

import json
from pathlib import Path

from program import ProgramTest, record

ASSETS = Path(__file__).parents[2] / "assets"
LESSON = "# mine\nbastide-lesson 1\ntitle: A city\ntable\ntiles: D 0,0 0\nsay: Hello\n"


def settings(**values: object) -> str:
    return json.dumps({"format": "bastide-settings", "version": 1, "values": values})


class Check(ProgramTest):
    def fault(self, content: str | dict[str, object], name: str = "file") -> str:
        self.write(name, content)
        return self.refusal("check", name)

    def test_each_kind_of_file_is_known_by_its_contents(self) -> None:
        self.write("a", record("end"))
        self.write("b", LESSON)
        self.write("c", settings(sound=False, scale=125))
        self.assertRegex(self.output("check", "a", "b", "c"), r"^a: .*game.*\nb: .*lesson.*\nc: .*settings.*\n$")
        self.assertFalse(self.data.exists())

    def test_all_that_we_ship_is_sound(self) -> None:
        files = [*ASSETS.glob("lessons/*.lesson"), *ASSETS.glob("positions/*.bastide")]
        self.assertEqual(self.output("check", *files).count("no fault"), len(files))

    def test_a_fault_does_not_stop_the_check(self) -> None:
        self.write("lesson", LESSON + "mark: here\nshow: there\n")
        self.write("good", record())
        run = self.bastide("check", "missing", "lesson", "good")
        self.assertEqual(run.returncode, 1)
        self.assertRegex(
            run.stderr, r"^bastide: missing: .*\nbastide: lesson: line 7: .*\nbastide: lesson: line 8: .*\n$"
        )
        self.assertRegex(run.stdout, r"^good: .*\n$")

    def test_opening_a_lesson_tells_the_same_faults(self) -> None:
        self.assertEqual(self.fault(LESSON + "mark: here\nshow: there\n"), self.refusal("file"))

    def test_faulty_settings(self) -> None:
        self.assertIn('"sound" cannot be "off"', self.fault(settings(sound="off")))
        self.assertIn('"scale" cannot be "1.5"', self.fault(settings(scale=1.5)))
        self.assertIn("bastide-settings", self.fault("{}", "settings.json"))

    def test_a_misspelt_key_is_named_with_the_one_meant(self) -> None:
        self.assertIn('no key "editon"; did you mean "edition"?', self.fault(record(rules={"editon": 2})))
        self.assertIn('"rules" has no key "towers" (known: edition, ', self.fault(record(rules={"towers": 2})))

    def test_a_zero_byte_is_damage(self) -> None:
        self.assertIn("damaged", self.fault(json.dumps(record()) + "\0garbage"))
        self.assertIn("damaged", self.fault(settings() + "\0garbage", "settings.json"))

    def test_a_tile_is_told_how_it_is_written_with_or_without_its_garden(self) -> None:
        gardens = {"expansions": ["abbot", "inns-cathedrals"]}
        self.assertIn("is written IC15g\n", self.fault(record("place IC15 1,0 0", rules=gardens)))
        self.assertIn("is written IC15g\n", self.fault(record(rules=gardens, position={"tiles": ["IC15 0,0 0"]})))
        self.assertIn("is written U\n", self.fault(record("place Ug 1,0 0")))
        self.assertIn("is written Ug\n", self.fault(record(rules=gardens, position={"bag": ["U"] * 8})))
        self.assertIn("box", self.fault(record("place IC15 1,0 0", rules={"expansions": ["abbot"]})))
