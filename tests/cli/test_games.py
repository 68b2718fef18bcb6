"""Every record under tests/games replays to what its "expected" key says."""
import json
from pathlib import Path

from program import ProgramTest

GAMES = Path(__file__).parent.parent / "games"


class RecordedGames(ProgramTest):
    def test_each_game_replays_as_expected(self) -> None:
        paths = sorted(GAMES.glob("*/*.json"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(game=f"{path.parent.name}/{path.name}"):
                game = json.loads(path.read_text(encoding="utf-8"))
                expected = game.pop("expected")
                bare = self.write(path.name, game)
                if "illegal" in expected:
                    message = self.refusal("replay", bare, "--json")
                    self.assertIn(path.name, message)
                    self.assertRegex(message, rf"\bmove {expected['illegal']}\b")
                else:
                    self.assertEqual(self.transcript(bare), expected)
