"""`bastide picture`, with no display."""

from program import ProgramTest, record

MOVES = ("place E 0,-1 180", "meeple field NNW", "place U 1,0 0", "meeple road E")


class Picture(ProgramTest):
    def picture(self, name: str, *flags: str) -> bytes:
        self.assertEqual(self.output("picture", self.write("game.bastide", record(*MOVES)), "-o", name, *flags), "")
        return (self.home / name).read_bytes()

    def test_the_name_chooses_the_format(self) -> None:
        self.assertTrue(self.picture("out.png").startswith(b"\x89PNG"))
        self.assertTrue(self.picture("OUT.PDF", "--explain").startswith(b"%PDF"))

    def test_each_flag_changes_the_picture_and_the_last_move_is_the_default(self) -> None:
        pictures = [self.picture("out.png", *flags) for flags in ([], ["--move", "0"], ["--fields"], ["--explain"])]
        self.assertEqual(len(set(pictures)), 4)
        self.assertEqual(self.picture("out.png", "--move", "4"), pictures[0])

    def test_print_gives_line_art_and_no_image_in_a_pdf(self) -> None:
        self.assertNotEqual(self.picture("out.png", "--print"), self.picture("out.png"))
        self.assertIn(b"/Subtype /Image", self.picture("out.pdf"))
        self.assertNotIn(b"/Subtype /Image", self.picture("out.pdf", "--print", "--fields", "--explain"))

    def test_the_record_is_never_drawn_over(self) -> None:
        game = self.write("game.png", record(*MOVES))
        before = game.read_bytes()
        self.assertIn("original", self.refusal("picture", game, "-o", "game.png"))
        self.assertEqual(game.read_bytes(), before)

    def test_a_move_is_a_decimal_number(self) -> None:
        game = self.write(
            "game.bastide", record(*MOVES, *(move for x in (2, 3) for move in (f"place U {x},0 0", "pass")))
        )
        self.assertIn("from 0 to 8", self.refusal("picture", game, "-o", "out.png", "--move", "010"))
        self.assertIn("whole number", self.refusal("picture", game, "-o", "out.png", "--move", "0x2", status=2))
        self.assertEqual(self.output("picture", game, "-o", "out.png", "--move", "08"), "")

    def test_what_cannot_be_drawn_is_refused_and_nothing_is_written(self) -> None:
        game = self.write("game.bastide", record(*MOVES))
        self.assertIn("from 0 to 4", self.refusal("picture", game, "-o", "out.png", "--move", "5"))
        self.assertIn("from 0 to 4", self.refusal("picture", game, "-o", "out.png", "--move", "-1"))
        self.assertIn(".png or .pdf", self.refusal("picture", game, "-o", game, status=2))
        self.assertIn("missing/out.png", self.refusal("picture", game, "-o", "missing/out.png"))
        self.assertIn("move 1", self.refusal("picture", self.write("bad", record("pass")), "-o", "out.png"))
        self.assertFalse((self.home / "out.png").exists())
