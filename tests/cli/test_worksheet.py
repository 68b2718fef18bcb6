"""`bastide worksheet`, with no display."""

from program import ProgramTest, record

LESSON = "bastide-lesson 1\ntitle: Walls\ntable\ntiles: D 0,0 0\nask: How many?\nanswer: 1\nwrong: 2 | No.\n"


class Worksheet(ProgramTest):
    def pdfs(self) -> list[str]:
        return sorted(path.name for path in self.home.glob("*.pdf"))

    def test_lessons_games_and_ready_lessons_make_a_sheet_and_its_answers(self) -> None:
        files = [self.write("a.lesson", LESSON), self.write("b.bastide", record()), "quick-points"]
        self.assertEqual(self.output("worksheet", *files, "-o", "sheet.pdf", "--answers", "key.pdf"), "")
        for name in ("sheet.pdf", "key.pdf"):
            pdf = (self.home / name).read_bytes()
            self.assertTrue(pdf.startswith(b"%PDF"))
            self.assertNotIn(b"/Subtype /Image", pdf)
            self.assertLess(len(pdf), 1_000_000)

    def test_colour_is_on_request(self) -> None:
        self.output("worksheet", self.write("a.lesson", LESSON), "-o", "sheet.pdf", "--colour", "--paper", "Letter")
        self.assertEqual(self.pdfs(), ["sheet.pdf"])
        self.assertIn(b"/Subtype /Image", (self.home / "sheet.pdf").read_bytes())

    def test_a_fault_is_named_and_nothing_is_written(self) -> None:
        good, bad = self.write("a.lesson", LESSON), self.write("bad.lesson", LESSON + "solutoin: pass\n")
        self.assertIn("bad.lesson: line 9", self.refusal("worksheet", good, bad, "-o", "sheet.pdf"))
        self.assertIn("nowhere", self.refusal("worksheet", "nowhere", "-o", "sheet.pdf"))
        self.assertIn("a4, letter", self.refusal("worksheet", good, "-o", "sheet.pdf", "--paper", "a3", status=2))
        self.assertIn(".pdf", self.refusal("worksheet", good, "-o", "sheet.png", status=2))
        self.assertIn("no/key.pdf", self.refusal("worksheet", good, "-o", "sheet.pdf", "--answers", "no/key.pdf"))
        self.assertIn("their own", self.refusal("worksheet", good, "-o", "a.pdf", "--answers", "./a.pdf", status=2))
        self.assertEqual(self.pdfs(), [])

    def test_an_input_is_never_written_over(self) -> None:
        lesson = self.write("lesson.pdf", LESSON)
        self.assertIn("original", self.refusal("worksheet", lesson, "-o", "sheet.pdf", "--answers", "lesson.pdf"))
        self.assertEqual(lesson.read_text(encoding="utf-8"), LESSON)
