"""What the game's Debian package says of itself. scripts/fresh_debian shows that it is enough."""
import os
import re
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

[PACKAGE] = Path(os.environ["PACKAGES"]).glob("bastide_*.deb")


def ask(action: str, *words: str) -> str:
    return subprocess.check_output(["dpkg-deb", action, PACKAGE, *words], encoding="utf-8")


class Package(unittest.TestCase):
    def test_it_depends_on_libraries_and_on_no_font_and_nothing_for_developers(self) -> None:
        depends = {dependency.split()[0] for dependency in ask("--field", "Depends").split(",")}
        self.assertLessEqual({"libsdl2-2.0-0", "libcairo2"}, depends)
        self.assertEqual([name for name in depends if name.endswith("-dev") or name.startswith("fonts-")], [])
        self.assertNotIn("./usr/include", ask("--contents"))

    def test_it_recommends_a_program_to_show_the_file_dialogs(self) -> None:
        self.assertIn("zenity | kdialog", ask("--field", "Recommends"))

    def test_it_has_the_licences_of_what_is_compiled_in(self) -> None:
        with TemporaryDirectory() as folder:
            ask("--extract", folder)
            licences = Path(folder, "usr/share/doc/bastide/copyright").read_text(encoding="utf-8")
        for words in ("Niels Lohmann", "CLI11", "SIL OPEN FONT LICENSE"):
            self.assertIn(words, licences)

    def test_it_has_what_policy_asks_for(self) -> None:
        for path in ("man/man6/bastide.6.gz", "doc/bastide/copyright", "doc/bastide/changelog.gz"):
            self.assertIn(f"./usr/share/{path}\n", ask("--contents"))

    def test_every_user_can_read_it_and_only_root_can_change_it(self) -> None:
        allowed = re.compile(r"([-d]rwxr-xr-x|-rw-r--r--|lrwxrwxrwx) root/root ")
        self.assertEqual([line for line in ask("--contents").splitlines() if not allowed.match(line)], [])
