"""Plays game after game in one window, and prints its memory. docs/performance.md has the command and the figures."""
import re
from pathlib import Path

from desktop import WindowTest, moves
from program import record

GAMES = 40


class Memory(WindowTest):
    def test_memory_levels_off(self) -> None:
        chosen = self.home / "next.bastide"
        self.write("bin/zenity", f"#!/bin/sh\necho '{chosen}'\n").chmod(0o755)  # in the place of the Open dialog
        self.environment["PATH"] = f"{self.home}/bin:{self.environment['PATH']}"
        game = self.start()
        for number in range(1, GAMES + 1):
            self.write(chosen.name, record(seed=number, players=[{"name": "Ada", "colour": "red"}]))
            earlier = set(self.saved_games())
            self.press("ctrl+o")
            while sum(move != "pass" for path in set(self.saved_games()) - earlier for move in moves(path)) < 71:
                self.xdotool("key", "--delay", 25, "Tab", "Return", "Return")
            self.press("Escape")
            resident = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{game.pid}/status").read_text())
            print(f"After game {number}: {int(resident[1]) * 1024 / 1e6:.0f} MB", flush=True)
        self.stop(game)
