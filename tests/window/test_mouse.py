from desktop import Point, WindowTest, moves
from sight import end_turn_button, marked_cells


class Mouse(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        # With motion off, whatever is seen is still there when the click arrives.
        self.write(".local/share/bastide/settings.json",
                   {"format": "bastide-settings", "version": 1, "values": {"motion": False}})
        self.saved = self.home / "game.bastide"
        self.game = self.start("--players", "Ada,Ben", "--seed", "7", "--save", self.saved)

    def cells(self) -> list[Point]:
        return self.until(lambda: marked_cells(self.screen()), "a marked cell")

    def end_turn(self) -> None:
        before = len(moves(self.saved))
        self.click(self.until(lambda: end_turn_button(self.screen()), "the button that ends the turn"))
        self.until(lambda: len(moves(self.saved)) == before + 2, f"move {before + 2}")

    def next_turn(self) -> list[Point]:
        self.until(lambda: not end_turn_button(self.screen()), "the next turn")
        return self.cells()

    def test_a_whole_game(self) -> None:
        for turn in range(71):
            cells = self.next_turn()
            self.click(cells[turn % len(cells)])
            self.end_turn()
        self.stop(self.game)
        self.assertEqual([move.split()[0] for move in moves(self.saved)], ["place", "pass"] * 71)
        self.assertEqual(self.transcript(self.saved)["player"], [0, 0, 1, 1] * 35 + [0, 0])

    def test_clicks_choose_the_cell_and_the_meeple(self) -> None:
        north, south = self.cells()  # The first tile is half city and half field.
        self.click(north)
        self.click(south)
        self.click((south[0], south[1] - 45))
        self.end_turn()
        self.stop(self.game)
        self.assertRegex(" / ".join(moves(self.saved)), r"^place N 0,1 \d+ / meeple field NNW$")
        self.assertEqual(self.transcript(self.saved)["choices"], [4, 3])

    def test_a_drag_pans_and_the_wheel_zooms(self) -> None:
        north, south = self.cells()
        self.xdotool("mousemove", *north, "mousedown", 1, "mousemove", north[0] - 200, north[1], "mouseup", 1,
                     "mousemove", 900, 350)
        moved = [(x - 200, y) for x, y in (north, south)]
        self.until(lambda: marked_cells(self.screen()) == moved, "the board to follow, with no tile laid")

        def drawn_closer() -> bool:
            cells = marked_cells(self.screen())
            return len(cells) == 2 and cells[1][1] - cells[0][1] < south[1] - north[1]

        self.xdotool("click", 5)
        self.until(drawn_closer, "the board to shrink")
        self.stop(self.game)
        self.assertEqual(moves(self.saved), [])
