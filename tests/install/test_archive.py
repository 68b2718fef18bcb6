"""The archive asks nothing of a system but the C library. scripts/fresh_debian plays it where there is little else."""

import os
import re
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

[ARCHIVE] = Path(os.environ["PACKAGES"]).glob("bastide-*-linux-x86_64.tar.gz")


class Archive(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory(prefix="bastide-test-")))
        subprocess.run(["tar", "-xf", ARCHIVE, "--strip-components=1", "-C", self.folder], check=True)

    def test_the_program_is_linked_to_nothing_but_the_c_library(self) -> None:
        headers = subprocess.check_output(
            ["objdump", "--private-headers", self.folder / "bin/bastide"], encoding="utf-8"
        )
        needed = set(re.findall(r"NEEDED +(\S+)", headers))
        self.assertEqual(needed - {"libm.so.6", "ld-linux-x86-64.so.2"}, {"libc.so.6"})

    def test_it_has_the_licences_of_what_is_built_in(self) -> None:
        licences = {file.stem for file in self.folder.glob("share/doc/bastide/licences/*.txt")}
        self.assertLessEqual({"fonts", "sdl2", "cairo", "freetype2", "fontconfig", "fribidi", "sources"}, licences)

    def test_every_user_can_read_it_and_only_its_owner_can_change_it(self) -> None:
        listing = subprocess.check_output(["tar", "--numeric-owner", "-tvf", ARCHIVE], encoding="utf-8")
        allowed = re.compile(r"([-d]rwxr-xr-x|-rw-r--r--|lrwxrwxrwx) 0/0 ")
        self.assertEqual([line for line in listing.splitlines() if not allowed.match(line)], [])
