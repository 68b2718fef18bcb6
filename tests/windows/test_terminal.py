"""The subcommands of bastide.exe."""

import os
import pty
import subprocess
from contextlib import suppress
from zipfile import ZipFile

import test_games
from program import PATIENCE, record
from wine import INSTALLED, USER, ZIP, WineTest, on_windows

PLAYERS = [{"name": USER, "colour": "red"}, {"name": "Ben", "colour": "blue"}]
GAME = record("place E 0,-1 180", "meeple city S", players=PLAYERS)


class RecordedGames(WineTest, test_games.RecordedGames):
    pass


class Subcommands(WineTest):
    def test_they_read_and_write_in_a_folder_of_any_name(self) -> None:
        game = self.write(f"{USER}/é.bastide", GAME)
        self.assertIn(USER, self.output("replay", game))
        self.assertIn(f"{USER}\\none", self.refusal("replay", game.with_name("none")))
        self.output("match", "--players", "greedy,master", "--games", "2", "--think", "1", "--save", game.parent / "李")
        self.assertEqual(len(list(game.parent.glob("李/*.bastide"))), 2)
        self.output("picture", game, "--explain", "-o", game.with_suffix(".png"))
        self.assertTrue(game.with_suffix(".png").read_bytes().startswith(b"\x89PNG\r\n"))

    def test_a_name_in_another_script_is_printed_in_a_font_of_the_system(self) -> None:
        self.output("picture", self.write("game", GAME), "--explain", "-o", "game.pdf")
        fonts = subprocess.check_output(["pdffonts", self.home / "game.pdf"], encoding="utf-8")
        self.assertRegex(fonts, r"\+(?!EBGaramond|NotoSerif-|NotoSans-)")

    def test_the_zip_needs_no_installing(self) -> None:
        with ZipFile(ZIP) as archive:
            archive.extractall(self.home / USER)
        self.program = self.home / USER / ZIP.stem / "bastide.com"
        self.assertIn(USER, self.output("replay", self.write(f"{USER}/game", GAME)))
        self.assertIn("--nonsense", self.refusal("--nonsense", status=2))

    def test_they_print_to_a_console(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        command = ["wine", INSTALLED / "bastide.com", "replay", on_windows(self.write("game", GAME))]
        shown = b""
        with subprocess.Popen(
            command, env=self.environment, stdin=terminal, stdout=terminal, stderr=terminal
        ) as replay:
            os.close(terminal)
            with suppress(OSError):  # How a terminal says that all have left it.
                while block := os.read(screen, 4096):
                    shown += block
            self.assertEqual(replay.wait(PATIENCE), 0)
        self.assertRegex(shown.decode(), "Zoë.*李")
