"""A Bastide that is installed somewhere, as a desktop and a player meet it. `run` tries each way of installing."""

import os
import signal
import struct
import subprocess
from configparser import ConfigParser
from pathlib import Path

from desktop import WindowTest, moves
from program import PATIENCE, PROGRAM, ProgramTest, record

PREFIX = Path(PROGRAM).parents[1]
SHARE = PREFIX / "share"
ENTRY = SHARE / "applications/bastide.desktop"


def tool(test: ProgramTest, *command: str | Path) -> str:
    """All that another program prints, which must succeed."""
    run = subprocess.run(
        command,
        cwd=test.home,
        env=test.environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=PATIENCE,
        check=False,
    )
    test.assertEqual(run.returncode, 0, run.stdout)
    return run.stdout


def entry(key: str) -> str:
    keys = ConfigParser(interpolation=None)
    keys.read(ENTRY, encoding="utf-8")
    return keys["Desktop Entry"][key]


class Files(ProgramTest):
    def test_the_desktop_entry_is_valid(self) -> None:
        self.assertEqual(tool(self, "desktop-file-validate", ENTRY), "")

    def test_the_appstream_data_is_valid_and_of_this_version(self) -> None:
        [data] = SHARE.glob("metainfo/*.metainfo.xml")
        tool(self, "appstreamcli", "validate", "--no-net", data)
        version = self.output("--version").split()[1]
        self.assertIn(f'<release version="{version}"', data.read_text(encoding="utf-8"))

    def test_man_finds_the_page_and_has_no_complaint(self) -> None:
        page = tool(self, "man", "--warnings", "--manpath", SHARE / "man", "bastide")
        self.assertRegex(page, r"\ABASTIDE\(6\)")
        self.assertNotIn("warning", page)

    def test_each_icon_is_of_its_folders_size(self) -> None:
        for side in (16, 48, 128, 512):
            icon = SHARE / f"icons/hicolor/{side}x{side}/apps/{entry('Icon')}.png"
            self.assertEqual(struct.unpack_from(">II", icon.read_bytes(), 16), (side, side))

    def test_the_built_in_fonts_come_with_their_licence(self) -> None:
        licence = (SHARE / "doc/bastide/licences/fonts.txt").read_text(encoding="utf-8")
        for words in ("EB Garamond", "Noto Sans", "Noto Serif", "SIL OPEN FONT LICENSE"):
            self.assertIn(words, licence)

    def test_a_teacher_has_the_manual_and_what_it_links_to(self) -> None:
        manual = SHARE / "doc/bastide/docs"
        self.assertIn("../assets/lessons", (manual / "lessons.md").read_text(encoding="utf-8"))
        self.assertTrue(list(manual.glob("../assets/lessons/*.lesson")))
        self.output("picture", SHARE / "bastide/positions/4-shared-field.bastide", "-o", "field.png", "--explain")
        self.assertTrue((self.home / "field.png").read_bytes().startswith(b"\x89PNG"))


class Playing(WindowTest):
    def window(self) -> str:
        return tool(self, "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Bastide").strip()

    def test_an_ordinary_user_plays_in_a_window_that_matches_the_desktop_entry(self) -> None:
        self.assertNotEqual(os.geteuid(), 0)
        saved = self.home / "game.bastide"
        game = self.start("--players", "Ada,Clémence", "--seed", "7", "--save", saved)
        for _ in range(10):
            self.play_by_keyboard(saved)

        def property_of_window(name: str) -> str:
            return tool(
                self,
                "xprop",
                "-id",
                self.window(),
                "-len",
                "100",
                "-notype",
                "-f",
                name,
                "8s" if name == "WM_CLASS" else "32c",
                name,
            )

        self.assertIn(f'"{entry("StartupWMClass")}", "{ENTRY.stem}"', property_of_window("WM_CLASS"))
        self.assertIn("= 128, 128,", property_of_window("_NET_WM_ICON"))
        self.stop(game)
        self.assertEqual(len(self.transcript(saved)["scores"]), 20)

    def test_a_double_click_opens_a_record(self) -> None:
        share = self.home / ".local/share"
        share.mkdir(parents=True)
        tool(self, "cp", "-r", SHARE / "mime", SHARE / "applications", share)
        tool(self, "update-mime-database", share / "mime")
        tool(self, "update-desktop-database", share / "applications")
        self.environment["PATH"] = f"{PREFIX / 'bin'}:{self.environment['PATH']}"

        begun = ["place E 0,-1 180", "meeple city S"]
        path = self.write("Friday's game.bastide", record(*begun))
        subprocess.run(
            ["gio", "open", path], env=self.environment, check=True, timeout=PATIENCE
        )  # As a file manager does.
        self.addCleanup(os.kill, int(tool(self, "xdotool", "getwindowpid", self.window())), signal.SIGKILL)
        self.until(lambda: not self.screen().is_blank(), "the first frame")
        self.press("Tab", "Return", "Return")
        self.until(lambda: [len(moves(copy)) for copy in self.saved_games()] == [4], "a turn in a copy of the record")
        self.assertEqual(moves(self.saved_games()[0])[:2], begun)


class Library(ProgramTest):
    def test_the_example_plays_a_game_without_sdl(self) -> None:
        tool(
            self,
            "cmake",
            "-S",
            os.environ["EXAMPLE"],
            "-B",
            "build",
            "-G",
            "Ninja",
            f"-DCMAKE_PREFIX_PATH={PREFIX}",
            "-DCMAKE_CXX_FLAGS=-Wall -Wpedantic -Werror",
        )
        cache = (self.home / "build/CMakeCache.txt").read_text(encoding="utf-8")
        self.assertIn(f"Bastide_DIR:PATH={PREFIX}/", cache)
        commands = tool(self, "cmake", "--build", "build", "--verbose")
        loaded = tool(self, "ldd", "build/random_game")
        self.assertIn("libbastide_rules", commands)
        self.assertNotRegex(cache + commands + loaded, r"(?i)sdl2|cairo")

        run = subprocess.run([self.home / "build/random_game"], capture_output=True, encoding="utf-8", check=True)
        game = self.write("game", run.stdout)
        self.assertGreaterEqual(len(moves(game)), 140)
        self.assertEqual(run.stderr, "Ada: {}\nBen: {}\n".format(*self.transcript(game)["scores"][-1]))
