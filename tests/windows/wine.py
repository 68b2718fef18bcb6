"""A Windows user who has just run the installer. The tests share one Wine prefix, since making it is slow."""
import os
import shutil
import subprocess
from pathlib import Path

from desktop import HEIGHT, WIDTH, Screen, WindowTest
from program import PATIENCE

USER = "Zoë 李"
PREFIX = Path(os.environ["WINEPREFIX"])
PROFILE = PREFIX / "drive_c/users" / USER
INSTALLED = PROFILE / "AppData/Local/Programs/Bastide"
[INSTALLER] = Path(os.environ["PACKAGES"]).glob("bastide-*-windows-x86_64-setup.exe")
[ZIP] = Path(os.environ["PACKAGES"]).glob("bastide-*-windows-x86_64.zip")


def on_windows(path: Path) -> str:
    """The name by which a Windows program knows it."""
    drive, top = ("C:", PREFIX / "drive_c") if path.is_relative_to(PREFIX) else ("Z:", Path("/"))
    return "\\".join([drive, *path.relative_to(top).parts])


def words(*command: str | Path) -> list[str]:
    return [on_windows(word) if isinstance(word, Path) else word for word in command]


class FramedScreen(Screen):
    """Wine leaves room for a window's frame, which with no window manager stays black."""

    def is_blank(self) -> bool:
        middle = 4 * (HEIGHT // 2 * WIDTH + WIDTH // 2)
        return not any(self.pixels[middle:middle + 3])


class WineTest(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.program = INSTALLED / "bastide.exe"
        self.data = PROFILE / "AppData/Roaming/bastide"
        # Wine would offer to download the first two, and the third writes menus for Linux.
        self.environment |= {"WINEPREFIX": str(PREFIX), "USER": USER, "WINEDEBUG": "-all",
                             "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        PREFIX.mkdir(exist_ok=True)
        self.quietly("wineserver", "--persistent")
        for folder in (self.data, INSTALLED):
            self.addCleanup(shutil.rmtree, folder, ignore_errors=True)
        self.addCleanup(self.quietly, "wineserver", "--kill")  # That of this prefix alone.
        self.quietly("wine", INSTALLER, "/S")
        for link in filter(Path.is_symlink, list(PROFILE.iterdir())):  # To this test's home, which won't last.
            link.unlink()
            link.mkdir()

    def screen(self) -> Screen:
        return FramedScreen(self.display[1])

    def quietly(self, *command: str | Path) -> None:
        """With no pipe, which whatever it leaves running would hold open."""
        subprocess.run(command, env=self.environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL, timeout=PATIENCE, check=True)

    def wine(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return super().bastide(*words(*command))

    def bastide(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return self.wine(self.program, *arguments)

    def start(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        return self.launch(self.program, *arguments)

    def launch(self, *command: str | Path) -> subprocess.Popen[bytes]:
        game = super().start(*words(*command))
        self.focus("Bastide")
        return game

    def focus(self, title: str) -> None:
        """As a window manager would."""
        self.xdotool("search", "--sync", "--onlyvisible", "--name", f"^{title}$", "windowfocus", "--sync")

    def stop(self, game: subprocess.Popen[bytes]) -> None:
        """As Windows does when its user signs out."""
        self.running.remove(game)
        self.quietly("wine", "wineboot", "--end-session", "--shutdown")
        self.assertEqual(game.wait(PATIENCE), 0)
