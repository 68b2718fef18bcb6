#!/usr/bin/env python3
"""usage: .ci/unless_passed.py BUILD CHECK... <FILES

Runs `CHECK... -p BUILD FILE` for each file of a compilation database, unless it has passed before with nothing changed:
neither the check, its program and .clang-tidy, nor the file's flags, nor a byte that it includes.
"""

import functools
import hashlib
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bastide" / "passed"


@functools.cache
def digest_of(file: str) -> str:
    """Without the checkout's own path, so that one checkout's passes serve another's."""
    return hashlib.sha256(Path(file).read_bytes().replace(bytes(ROOT), b"")).hexdigest()


def includes_in(database: Path) -> dict[str, list[str]]:
    """Every file that each unit reads, the system's headers among them."""
    scan = subprocess.run(["clang-scan-deps-16", f"--compilation-database={database}", "--format=experimental-full"],
                          check=True, stdout=subprocess.PIPE)
    commands = (command for unit in json.loads(scan.stdout)["translation-units"] for command in unit["commands"])
    return {command["input-file"]: command["file-deps"] for command in commands}


def main() -> None:
    build, *check = sys.argv[1:]
    database = Path(build) / "compile_commands.json"
    flags = {unit["file"]: unit["command"] for unit in json.loads(database.read_bytes())}
    includes = includes_in(database)
    checker = [*check, digest_of(shutil.which(check[0]) or check[0]), digest_of(str(ROOT / ".clang-tidy"))]

    def passes(file: str) -> bool:
        inputs = [*checker, flags[file], *(f"{path} {digest_of(path)}" for path in includes[file])]
        mark = PASSED / hashlib.sha256("\n".join(inputs).replace(str(ROOT), "").encode()).hexdigest()
        if not mark.exists() and subprocess.run([*check, "-p", build, file], check=False).returncode != 0:
            return False
        mark.touch()
        return True

    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or os.cpu_count() or 1)) as pool:
        results = list(pool.map(passes, sys.stdin.read().splitlines()))
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main()
