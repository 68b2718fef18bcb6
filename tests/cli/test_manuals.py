"""The manual page and docs/command-line.md keep up with --help."""

import re
from pathlib import Path

from program import ProgramTest

ROOT = Path(__file__).parents[2]
FLAG = r"(?<![\w-])--?[a-z][a-z-]*"


class Manuals(ProgramTest):
    def flags_by_command(self, *command: str) -> dict[str, set[str]]:
        text = self.output(*command, "--help")
        flags = {flag for names in re.findall(r"^  (-\S+)", text, re.M) for flag in names.split(",")}
        found = {" ".join(["bastide", *command]): flags - {"-h", "--help"} if command else flags}
        for subcommand in re.findall(r"^  (\w+)", text.partition("\nSubcommands:")[2], re.M):
            found |= self.flags_by_command(*command, subcommand)
        return found

    def test_the_manual_page_has_a_section_for_each_command_with_exactly_its_flags(self) -> None:
        page = (ROOT / "packaging/bastide.6.in").read_text(encoding="utf-8")
        sections = re.findall(r'^\.SS "(bastide[a-z ]*?)(?: \[?FILE[\].]*)?"\n(.*?)(?=^\.S[SH] )', page, re.M | re.S)
        listed = {
            command: set(re.findall(FLAG, " ".join(re.findall(r"^\.T[PQ]\n(.*)", text, re.M)).replace(r"\-", "-")))
            for command, text in sections
        }
        self.assertIn("--tours", listed["bastide bench frames"])
        self.assertEqual(listed, self.flags_by_command())

    def test_the_guide_names_each_command_and_flag(self) -> None:
        guide = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
        for command, flags in self.flags_by_command().items():
            with self.subTest(command):
                self.assertIn(f"`{command}", guide)
                self.assertEqual(flags - set(re.findall(FLAG, guide)), set())
