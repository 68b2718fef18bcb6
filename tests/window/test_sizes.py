from desktop import WindowTest, moves


class Sizes(WindowTest):
    def change(self, command: str, *arguments: int) -> None:
        self.xdotool("search", "--name", "^Bastide$", command, "--sync", "%1", *arguments)

    def test_play_goes_on_at_any_size_and_after_hiding(self) -> None:
        saved = self.home / "game.bastide"
        game = self.start("--players", "Ada,Ben", "--seed", "7", "--save", saved)
        self.change("windowmove", 0, 0)
        self.xdotool("mousemove", 0, 0)  # With no window manager, keys go to the window under the pointer.
        for size in (1, 1), (20000, 2), (3, 20000), (1100, 700):  # No texture is 20000 long.
            self.change("windowsize", *size)
            self.play_by_keyboard(saved)

        self.change("windowunmap")
        self.until(lambda: self.screen().is_blank(), "the window to go")
        self.change("windowmap")
        self.until(lambda: not self.screen().is_blank(), "the window to be drawn again")
        self.change("windowfocus")  # As a window manager would.
        self.play_by_keyboard(saved)
        self.stop(game)
        self.assertEqual(len(moves(saved)), 10)
