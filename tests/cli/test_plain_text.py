"""Whatever a player or a file is called, it stays plain text: on the terminal, and in the names of files."""
import os
from pathlib import Path

from program import ProgramTest, record

# Each name, and how a terminal should get it.
NAMES = {
    "%s{}%n{0}": "%s{}%n{0}",
    "../x": "../x",
    "שרה": "שרה",
    "\x1b[2J\n\x9b\x07": "\ufffd[2J\ufffd\ufffd\ufffd",
    "🏰\u202e": "🏰\ufffd",
}
CONTROLS = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e\u2068\u2069]"
READERS = (["replay"], ["hint", "--think", "10"], ["review"], ["picture", "-o", "out.png"], [])


class PlainText(ProgramTest):
    def assert_shows(self, text: str, shown: str) -> None:
        self.assertIn(shown, text)
        self.assertNotRegex(text, CONTROLS)

    def game_of(self, name: str, file: str = "game") -> Path:
        players = [{"name": name, "colour": "red"}, {"name": name, "colour": "blue"}]
        return self.write(file, record("place E 0,-1 180", "meeple city S", players=players, title=name))

    def files(self) -> set[str]:
        paths = (path.relative_to(self.home) for path in self.home.rglob("*") if path.is_file())
        return {str(path) for path in paths if path.parts[0] != ".cache"}  # That one is fontconfig's.

    def test_a_players_name(self) -> None:
        for name, shown in NAMES.items():
            for command in READERS[:3]:
                with self.subTest(name=ascii(name), command=command):
                    self.assert_shows(self.output(*command, self.game_of(name)), shown)

    def test_the_name_of_a_file_that_cannot_be_read(self) -> None:
        for name, shown in (NAMES | {"Zo\udceb": "Zo\ufffd"}).items():
            for command in READERS:
                with self.subTest(name=ascii(name), command=command):
                    self.assert_shows(self.refusal(*command, f"missing/{name}"), f"missing/{shown}: ")

    def test_the_name_of_a_file_that_cannot_be_written(self) -> None:
        game = self.game_of("Ada")
        for name, shown in NAMES.items():
            with self.subTest(name=ascii(name)):
                self.assert_shows(self.refusal("picture", game, "-o", f"game/{name}.png"), shown)
                self.assert_shows(self.refusal("match", "--players", "random,random", "--save", f"game/{name}"), shown)

    def test_words_in_a_damaged_record(self) -> None:
        for name, shown in NAMES.items():
            for command in READERS:
                with self.subTest(name=ascii(name), command=command):
                    damaged = self.write("game", record(rules={"expansions": [name]}))
                    self.assert_shows(self.refusal(*command, damaged), shown)

    def test_a_wrong_flag_or_value(self) -> None:
        for name, shown in NAMES.items():
            for arguments in ([f"--x{name}"], ["--players", "Ada", "--with", name], ["replay", "game", name],
                              ["hint", "game", "--think", name], ["match", "--players", name], ["bench", name],
                              ["bench", "frames", "--tours", name], ["picture", "game", "-o", "x.png", "--move", name]):
                with self.subTest(arguments=ascii(arguments)):
                    self.assert_shows(self.refusal(*arguments, status=2), shown)

    def test_files_get_exactly_the_names_that_were_asked_for(self) -> None:
        for name in NAMES:
            with self.subTest(name=ascii(name)):
                before = self.files() | {"game"}
                folder = name.replace("/", "")
                self.output("match", "--players", "random,random", "--games", "1", "--save", folder)
                self.output("picture", self.game_of(name), "-o", f"{folder}.pdf", "--explain")
                self.assertEqual(self.files() - before, {os.path.join(folder, "game-1.bastide"), f"{folder}.pdf"})
