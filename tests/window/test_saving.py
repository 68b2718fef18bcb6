import resource
from pathlib import Path

from desktop import WindowTest, moves, read
from program import record

OPENING = ["place E 0,-1 180", "meeple city S"]


class Saving(WindowTest):
    def play_into_new_file(self) -> Path:
        before = set(self.saved_games())
        self.press("Tab", "Return", "Return")
        return self.until(lambda: [path for path in set(self.saved_games()) - before if moves(path)], "a new save")[0]

    def test_after_a_kill_the_game_continues(self) -> None:
        game = self.start("--players", "Ada,Ben", "--seed", "7")
        saved = self.play_into_new_file()
        for _ in range(2):
            played = moves(saved)
            self.press("Tab", "Return")  # A provisional tile, which may be lost.
            self.kill(game)
            self.assertEqual(moves(saved), played)

            game = self.start()
            self.press("Return")
            self.play_by_keyboard(saved)
            self.assertEqual(moves(saved)[:-2], played)
        self.stop(game)
        self.assertEqual(self.saved_games(), [saved])
        self.assertEqual(self.transcript(saved)["player"], [0, 0, 1, 1, 0, 0])

    def test_a_clock_runs_out(self) -> None:
        saved = self.home / "match"
        self.start("--players", "Ada,Ben", "--clock", "0:01", "--save", saved)
        self.until(lambda: saved.exists() and moves(saved) == ["end"], "the end on time")
        self.assertEqual(read(saved)["clock"], {"seconds": 1, "used": [1, 0]})
        self.assertIn("Ben wins on time", self.output("replay", saved))

    def test_a_short_game_ends_after_its_tiles(self) -> None:
        saved = self.home / "short"
        self.start("--players", "Ada,Ben", "--tiles", "1", "--save", saved)
        self.press("Tab", "Return", "Return")
        self.until(lambda: saved.exists() and moves(saved)[1:] == ["pass", "end"], "the end")

    def test_each_new_game_has_its_own_file_and_deal(self) -> None:
        for _ in range(2):
            game = self.start("--players", "Ada")
            self.play_into_new_file()
            self.stop(game)
        self.assertEqual(len({read(path)["seed"] for path in self.saved_games()}), 2)

    def test_an_opened_file_is_written_only_if_save_names_it(self) -> None:
        opened = self.write("lesson.json", record(*OPENING))
        game = self.start("lesson.json")
        self.assertEqual(moves(self.play_into_new_file())[:-2], OPENING)
        self.stop(game)
        self.assertEqual(read(opened), record(*OPENING))

        game = self.start("lesson.json", "--save", opened)
        self.play_by_keyboard(opened)
        self.stop(game)
        self.assertEqual(moves(opened)[:-2], OPENING)

    def test_two_copies_lose_nothing_of_each_others(self) -> None:
        shared = self.write("shared.bastide", record(*OPENING))
        first, first_display = self.start(shared, "--save", shared), self.display
        self.new_display()
        second = self.start(shared, "--save", shared)
        self.play_by_keyboard(shared)
        self.play_by_keyboard(shared)
        theirs = moves(shared)

        self.use_display(first_display)
        apart = self.play_into_new_file()
        for _ in range(2):
            self.play_by_keyboard(apart)
        self.stop(first)
        self.stop(second)
        self.assertEqual(moves(shared), theirs)
        self.assertEqual([len(self.transcript(path)["player"]) for path in (shared, apart)], [6, 8])
        self.assertEqual(self.saved_games(), [apart])

    def test_a_signal_never_loses_a_game_in_silence(self) -> None:
        self.write(".local/share/bastide/games", "a file where the folder should be")
        game = self.start("--players", "Ada,Ben", "--seed", "7")
        before = self.screen().pixels
        self.press("Tab", "Return", "Return", "m")
        self.until(lambda: (self.data / "settings.json").exists() and self.screen().pixels != before, "the turn")
        self.stop(game)
        self.assertEqual(len(moves(self.home / "Ada and Ben.bastide")), 2)

    def test_play_goes_on_through_a_full_disk(self) -> None:
        saved = self.write("game.bastide", record(*OPENING))
        game = self.start(saved, "--save", saved)
        self.play_by_keyboard(saved)
        last_good, last_try = moves(saved), self.home.stat().st_mtime_ns

        usual = resource.prlimit(game.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (100, usual[1]))
        self.press("Tab", "Return", "Return")
        self.until(lambda: self.home.stat().st_mtime_ns != last_try and not list(self.home.glob(".*saving*")), "a try")
        self.assertEqual(moves(saved), last_good)

        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, usual)
        self.play_by_keyboard(saved)
        self.stop(game)
        self.assertEqual(len(moves(saved)), len(last_good) + 4)
