"""What only a real keyboard layout and a real window manager show."""

import json
import re
import subprocess

from desktop import HEIGHT, WindowTest


class Desktops(WindowTest):
    def run_tool(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, check=True, capture_output=True, encoding="utf-8").stdout

    def meadow(self) -> int:
        """How many pixels of it there are."""
        return self.screen().mask((90, 170), (150, 200), (30, 100)).count(1)

    def test_the_top_row_zooms_on_french_and_swiss_keyboards(self) -> None:
        self.write(
            ".local/share/bastide/settings.json",
            {"format": "bastide-settings", "version": 1, "values": {"motion": False}},
        )
        self.press("a")  # The first key that xdotool sends would set the layout back.
        for layout, key, sign in (("fr", "15", -1), ("ch", "shift+10", 1)):
            with self.subTest(layout=layout):
                self.run_tool("setxkbmap", layout)
                game = self.start("--players", "Ada", "--seed", "7")
                before = self.until(self.meadow, "the start tile")
                self.press(key, key)
                self.until(lambda sign=sign, before=before: sign * (self.meadow() - before) > 1500, "the zoom")
                self.stop(game)

    def test_the_window_fits_with_its_title_bar_and_keeps_its_size(self) -> None:
        manager = self.enterContext(subprocess.Popen(["openbox"], env=self.environment, stderr=subprocess.DEVNULL))
        self.addCleanup(manager.terminate)
        self.until(lambda: "window id" in self.run_tool("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "openbox")

        def top_and_height() -> tuple[int, int]:
            facts = self.run_tool("xwininfo", "-name", "Bastide")
            return int(re.search(r"Absolute upper-left Y: +(-?\d+)", facts)[1]), int(
                re.search(r"Height: (\d+)", facts)[1]
            )

        game = self.start()
        self.until(self.meadow, "the title")
        self.until(lambda: top_and_height()[0] > 0 and sum(top_and_height()) <= HEIGHT, "the window to fit")
        self.xdotool("search", "--name", "^Bastide$", "windowsize", "--sync", 1100, 650)
        self.press("m")
        self.until((self.data / "settings.json").exists, "the events so far to be taken")
        self.stop(game)
        self.assertEqual(json.loads((self.data / "settings.json").read_text())["values"]["window.width"], 1100)

        game = self.start()
        self.assertEqual(top_and_height()[1], 650)
        self.stop(game)
