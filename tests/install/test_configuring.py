"""The source tree as a stranger configures it: with no preset, and with only some of the packages."""

import os
import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]


class Configuring(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(TemporaryDirectory(prefix="bastide-test-")))

    def cache(self, *options: str, **environment: str) -> str:
        subprocess.run(
            ["cmake", "-S", ROOT, "-B", self.folder / "build", "-G", "Ninja", "--no-warn-unused-cli", *options],
            env=os.environ | environment,
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return (self.folder / "build/CMakeCache.txt").read_text(encoding="utf-8")

    def test_the_game_is_optimised_and_needs_no_test_packages(self) -> None:
        cache = self.cache("-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_Python3=ON")
        self.assertIn("CMAKE_BUILD_TYPE:STRING=Release", cache)

    def test_the_library_alone_needs_no_sdl(self) -> None:
        utf8proc = subprocess.check_output(["pkg-config", "--variable=pcfiledir", "libutf8proc"], encoding="utf-8")
        (self.folder / "libutf8proc.pc").symlink_to(Path(utf8proc.strip()) / "libutf8proc.pc")
        cache = self.cache("-DBASTIDE_LIBRARY_ONLY=ON", PKG_CONFIG_LIBDIR=str(self.folder))
        self.assertNotRegex(cache, "SDL2|cairo_|CLI11|unibreak|HB_SUBSET")

    def test_a_long_asset_is_cut_into_literals_that_any_compiler_takes(self) -> None:
        text = "Clémence; [a] \\ ${b} @c@\n" * 2000
        (self.folder / "long").write_text(text, encoding="utf-8")
        script = self.folder / "cut.cmake"
        script.write_text(
            f'cmake_minimum_required(VERSION 3.25)\ninclude("{ROOT}/cmake/embed.cmake")\nfile(READ long text)\n'
            'bastide_literals(cut "${text}")\nfile(WRITE cut "${cut}")\n',
            encoding="utf-8",
        )
        subprocess.run(["cmake", "-P", script], cwd=self.folder, check=True)
        cut = (self.folder / "cut").read_text(encoding="utf-8")
        pieces = cut.removeprefix('R"asset(').removesuffix(')asset"').split(')asset" R"asset(')
        self.assertEqual("".join(pieces), text)
        self.assertLess(max(len(piece.encode()) for piece in pieces), 16380)
