"""A display of a test's own, with the real program on it: real key presses and clicks in, pixels out."""
import json
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from program import PATIENCE, PROGRAM, ProgramTest, Record

WIDTH, HEIGHT = 1280, 720
Point = tuple[int, int]
Span = tuple[int, int]
T = TypeVar("T")


class Screen:
    """One moment of the display, from the XWD file in which Xvfb keeps it."""

    def __init__(self, file: Path) -> None:
        image = file.read_bytes()
        header_size, colour_count = struct.unpack_from(">I", image)[0], struct.unpack_from(">I", image, 76)[0]
        self.pixels = image[header_size + 12 * colour_count:]

    def is_blank(self) -> bool:
        """Whether the middle of it is one flat colour, as with no window or before a first frame."""
        middle = (HEIGHT // 2 * WIDTH + WIDTH // 4) * 4
        row = self.pixels[middle:middle + WIDTH * 2]
        return row == row[:4] * (WIDTH // 2)

    def mask(self, red: Span, green: Span, blue: Span) -> bytes:
        """A byte for each pixel, row by row: 1 if its colour lies within these bounds."""
        inside = -1
        for channel, (least, most) in enumerate((blue, green, red)):
            table = bytes(least <= value <= most for value in range(256))
            inside &= int.from_bytes(self.pixels[channel::4].translate(table))
        return inside.to_bytes(WIDTH * HEIGHT)


class WindowTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.running: list[subprocess.Popen[bytes]] = []
        self.environment["SDL_AUDIODRIVER"] = "dummy"
        self.new_display()

    def new_display(self) -> None:
        """Later windows, keys and clicks go to it. With no window manager, two windows would cover each other."""
        folder = self.home / f"display-{len(self.running)}"
        folder.mkdir()
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder), "-noreset",
                   "-nocursor", "-r"]  # No key repeats, however long a busy machine holds it down.
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        self.addCleanup(server.terminate)
        number = server.stdout.readline().decode().strip()
        self.assertTrue(number, "Xvfb did not start")
        self.use_display((f":{number}", folder / "Xvfb_screen0"))

    def use_display(self, display: tuple[str, Path]) -> None:
        self.display = display
        self.environment["DISPLAY"] = display[0]

    def until(self, condition: Callable[[], T], what: str) -> T:
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            self.assertEqual([game.poll() for game in self.running], [None] * len(self.running), "The program ended")
            self.assertLess(time.monotonic(), deadline, f"Waited in vain for {what}")
            time.sleep(0.01)
        return result

    def screen(self) -> Screen:
        return Screen(self.display[1])

    def start(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        self.until(lambda: self.screen().is_blank(), "the last window to go")
        game = self.enterContext(subprocess.Popen([PROGRAM, *arguments], cwd=self.home, env=self.environment))
        self.addCleanup(game.kill)
        self.running.append(game)
        self.until(lambda: not self.screen().is_blank(), "the first frame")
        return game

    def stop(self, game: subprocess.Popen[bytes]) -> None:
        """As a desktop does when its user logs out."""
        self.running.remove(game)
        game.terminate()
        self.assertEqual(game.wait(PATIENCE), 0)

    def kill(self, game: subprocess.Popen[bytes]) -> None:
        self.running.remove(game)
        game.kill()
        game.wait()

    def xdotool(self, *arguments: str | int) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True, timeout=PATIENCE)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def click(self, point: Point) -> None:
        self.xdotool("mousemove", *point, "click", 1)

    def play_by_keyboard(self, saved: Path) -> None:
        """One turn, with no figure."""
        before = len(moves(saved))
        self.press("Tab", "Return", "Return")
        self.until(lambda: len(moves(saved)) > before, f"move {before + 1}")

    def saved_games(self) -> list[Path]:
        return sorted(self.data.glob("games/*.bastide"))


def read(path: Path) -> Record:
    return json.loads(path.read_text(encoding="utf-8"))


def moves(path: Path) -> list[str]:
    return read(path)["moves"] if path.exists() and path.stat().st_size else []
