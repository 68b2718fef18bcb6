"""The installer, the window and the uninstaller."""
import struct

from desktop import moves
from program import record
from wine import INSTALLED, INSTALLER, PROFILE, USER, ZIP, WineTest, on_windows

SHORTCUT = PROFILE / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Bastide.lnk"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Bastide"
TYPE_KEY = r"HKCU\Software\Classes\.bastide"


class Installed(WineTest):
    def has_key(self, key: str) -> bool:
        return self.wine("reg", "export", key, "key.reg", "/y").returncode == 0

    def test_it_is_small_opens_no_console_and_has_its_licences(self) -> None:
        for package in (INSTALLER, ZIP):
            self.assertLess(package.stat().st_size, 15_000_000)
        image = self.program.read_bytes()
        [header] = struct.unpack_from("<I", image, 0x3C)
        self.assertEqual(struct.unpack_from("<H", image, header + 92), (2,), "The subsystem is not that of windows")
        self.assertIn(b"PerMonitorV2</dpiAwareness>", image)
        licences = {file.stem for file in INSTALLED.glob("licences/*.txt")}
        self.assertLessEqual({"fonts", "sdl2", "cairo", "freetype2", "fribidi", "sources"}, licences)

    def test_a_game_played_by_keyboard_outlasts_the_program(self) -> None:
        self.assertEqual([SHORTCUT.exists(), self.has_key(TYPE_KEY), self.has_key(UNINSTALL_KEY)], [True] * 3)
        game = self.start("--players", f"{USER},Ben", "--seed", "7")
        self.press("Tab", "Return", "Return")
        [saved] = self.until(self.saved_games, "the game to be saved")
        self.until(lambda: len(moves(saved)) == 2, "the first turn")
        for _ in range(5):
            self.play_by_keyboard(saved)
        self.stop(game)
        self.assertIn(USER, self.output("replay", saved))

        own = INSTALLED / "assets/mine.bastide"
        own.write_bytes(saved.read_bytes())
        self.quietly("wine", INSTALLER, "/S")
        self.quietly("wine", INSTALLED / "uninstall-bastide.exe", "/S")
        self.until(lambda: not self.has_key(UNINSTALL_KEY), "the uninstaller")
        self.assertEqual([SHORTCUT.exists(), self.has_key(TYPE_KEY)], [False] * 2)
        self.assertEqual(sorted(INSTALLED.rglob("*")), [own.parent, own])
        self.assertEqual(len(moves(saved)), 12)

    def test_a_game_is_saved_where_it_is_told_and_goes_on_from_there(self) -> None:
        saved = self.write(f"{USER}/é.bastide", record("place E 0,-1 180", "meeple city S"))
        game = self.start(saved, "--save", saved)
        self.play_by_keyboard(saved)
        self.stop(game)

    def test_signing_out_rescues_a_game_that_could_not_be_saved(self) -> None:
        self.data.mkdir(exist_ok=True)
        (self.data / "games").touch()
        game = self.start("--players", "Ada,Ben", "--seed", "7")
        self.press("Tab", "Return", "Return", "ctrl+o")
        self.focus("Open a game, a lesson or a backup")  # Not even a dialog is in the way.
        self.stop(game)
        self.assertEqual([len(moves(rescued)) for rescued in PROFILE.glob("Documents/*.bastide")], [2])

    def test_a_move_is_heard(self) -> None:
        heard = self.home / "heard.raw"
        self.write(".asoundrc", f'pcm.!default {{ type file; slave.pcm null; file "{heard}" }}')
        del self.environment["SDL_AUDIODRIVER"]
        game = self.start("--players", "Ada,Ben", "--seed", "7")
        self.press("Tab", "Return", "Return")
        self.until(lambda: heard.exists() and any(heard.read_bytes()), "a sound")
        self.stop(game)

    def test_a_double_click_opens_a_record(self) -> None:
        # Wine, unlike Windows, looks for file types only among the machine's.
        self.quietly("wine", "reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        begun = ["place E 0,-1 180", "meeple city S"]
        game = self.launch("start", "/wait", self.write(f"{USER}/Friday's game.bastide", record(*begun)))
        self.press("Tab", "Return", "Return")
        self.until(lambda: [len(moves(copy)) for copy in self.saved_games()] == [4], "a turn in a copy of the record")
        self.assertEqual(moves(self.saved_games()[0])[:2], begun)
        self.stop(game)

    def test_the_dialog_saves_a_copy(self) -> None:
        game = self.start(self.write("game.bastide", record("place E 0,-1 180", "meeple city S")))
        self.press("ctrl+s")
        self.focus("Save a copy")
        self.press("Home", "shift+End")
        self.xdotool("type", on_windows(self.home / "copy"))
        self.press("Return")
        self.until(lambda: len(moves(self.home / "copy.bastide")) == 2, "the copy, with its extension")
        self.stop(game)
