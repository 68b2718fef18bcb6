"""What the tests of the real program share. CTest names the program in BASTIDE."""
import json
import os
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

PROGRAM = os.environ["BASTIDE"]
PATIENCE = 120  # Seconds: only a hang takes so long, even under the sanitizers on a busy machine.

Record = dict[str, Any]


def record(*moves: str, **changes: Any) -> Record:
    players = [{"name": "Ada", "colour": "red"}, {"name": "Ben", "colour": "blue"}]
    return {"format": "bastide-game", "version": 1, "players": players, "seed": 7, "moves": list(moves)} | changes


class ProgramTest(unittest.TestCase):
    """Each test is a new user with an empty home folder and no display."""

    def setUp(self) -> None:
        scratch = TemporaryDirectory(prefix="bastide-test-")
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.data = self.home / ".local/share/bastide"
        self.environment = {name: value for name, value in os.environ.items() if name.endswith(("PATH", "SAN_OPTIONS"))}
        self.environment |= {"HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home), "LC_ALL": "C.UTF-8"}
        self.environment["LANGUAGE"] = "en"
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # Or libdbus would try to start a bus, and leak.

    def write(self, name: str, content: Record | str) -> Path:
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    def bastide(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([PROGRAM, *arguments], cwd=self.home, env=self.environment, stdin=subprocess.DEVNULL,
                              capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False)

    def output(self, *arguments: str | Path) -> str:
        run = self.bastide(*arguments)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout

    def refusal(self, *arguments: str | Path, status: int = 1) -> str:
        run = self.bastide(*arguments)
        self.assertEqual((run.returncode, run.stdout), (status, ""), run.stderr)
        self.assertNotIn("Sanitizer", run.stderr)  # Their reports end in status 1 too.
        return run.stderr

    def transcript(self, path: Path) -> Record:
        return json.loads(self.output("replay", path, "--json"))
