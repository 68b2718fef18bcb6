#!/usr/bin/env python3
"""Keeps the catalogues in step with the English of the program, its lessons and its positions.

`update` adds new text to each catalogue and drops what has gone. `check` fails if a catalogue lacks a translation,
holds one that nothing uses, gets an {argument} wrong, or strays from the glossary in docs/languages.md.
"""

import argparse
import gettext
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEYWORDS = ["say", "say_as:1c,2", "say_count:1,2", "sentence", "plural:1,2", "plural:1,1,1t"]
PROSE_KEYS = {"title", "summary", "chapter", "say", "task", "ask", "game", "done", "answer", "wrong"}
LAYOUT = ["--no-wrap", "--add-location=file"]

# Second names for things that have one already.
BANNED = {
    "en": r"followers?|figures?(?!-eight)|pennants?|shields?|cloisters?|cells?|completed?s?"
          r"|(?<!area and )majorit(y|ies)|opponents?|bots?|seeds?",
    "de": r"Gefolgs\w+|\w*figur(en\w*)?|Schilde?r?|Kärtchen|Kacheln?|Zellen?|vollendet\w*|Startzahl\w*",
    "fr": r"partisans?|pions?|figurines?|boucliers?|cloîtres?|monastère|cellules?|graines?",
}
# A text may say what other rulebooks call a thing.
OTHER_RULEBOOKS = "older rulebooks|andere Regelhefte|d’autres livrets"


def lesson_prose(lesson: Path) -> Iterator[str]:
    """What the lesson's reader shows to a learner, in the pieces that it looks up."""
    step = ""
    for line in lesson.read_text(encoding="utf-8").splitlines():
        key, _, value = line.removeprefix("short ").partition(": ")
        if key in ("say", "task", "ask", "game"):
            step = key
        if key not in PROSE_KEYS:
            continue
        pieces = [piece.strip() for piece in value.split("|")] if key == "wrong" else [value]
        # Before a task's reply come its conditions; before a question's, the wrong answer.
        for piece in pieces[-1:] if step == "task" else pieces:
            if re.search("[A-Za-z]", re.sub(r"\{.*?\}", "", piece)):
                yield piece


def asset_calls(asset: Path) -> str:
    """An asset's text as the calls that will look it up, for xgettext to read."""
    if asset.suffix == ".lesson":
        texts = [("lesson", text) for text in lesson_prose(asset)]
    else:
        texts = [("position", json.loads(asset.read_text(encoding="utf-8"))["title"])]
    return "".join(f'say_as("{sense}", {json.dumps(text, ensure_ascii=False)});\n' for sense, text in texts)


def write_template(folder: Path) -> Path:
    sources = sorted((ROOT / "src").rglob("*.[ch]pp"))
    assets = sorted([*ROOT.glob("assets/lessons/*.lesson"), *ROOT.glob("assets/positions/*.bastide")])
    for asset in assets:
        stand_in = folder / asset.relative_to(ROOT)
        stand_in.parent.mkdir(parents=True, exist_ok=True)
        stand_in.write_text(asset_calls(asset), encoding="utf-8")
    extracted = subprocess.run(
        ["xgettext", "--c++", "--from-code=UTF-8", "--keyword", *(f"--keyword={keyword}" for keyword in KEYWORDS),
         "--add-comments=Translators:", *LAYOUT, "--output=-", f"--directory={folder}", f"--directory={ROOT}",
         *(file.relative_to(ROOT).as_posix() for file in sources + assets)],
        check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    template = folder / "bastide.pot"
    # It takes "100% sure" for a printf format.
    template.write_text(re.sub(r"^#, .*c-format\n", "", extracted, flags=re.M), encoding="utf-8")
    return template


def update(catalogue: Path, template: Path) -> None:
    subprocess.run(["msgmerge", "--quiet", "--update", "--backup=none", *LAYOUT, catalogue, template], check=True)
    subprocess.run(["msgattrib", "--no-obsolete", *LAYOUT, f"--output-file={catalogue}", catalogue], check=True)


def arguments_in(text: str) -> set[str]:
    return set(re.findall(r"\{.*?\}|[{}]", text))


def banned_words(text: str, language: str) -> Iterator[str]:
    prose = re.sub(rf"\{{.*?\}}|({OTHER_RULEBOOKS})[^.]*", "", text, flags=re.I)
    if language in BANNED and (found := re.search(rf"\b({BANNED[language]})\b", prose, flags=re.I)):
        yield f'The glossary has another word for "{found[0]}":\n  {text}'


def faults_in(compiled: Path, language: str) -> Iterator[str]:
    with compiled.open("rb") as file:
        translations: dict[str | tuple[str, int], str] = vars(gettext.GNUTranslations(file))["_catalog"]
    for key, translation in translations.items():
        english, optional = (key, set()) if isinstance(key, str) else (key[0], {"{count}"})
        yield from banned_words(english, "en")
        yield from banned_words(translation, language)
        # An argument that the English lacks would throw when it was said, and one left out would lose a fact.
        if arguments_in(english) - optional != arguments_in(translation) - optional:
            yield f"The arguments differ:\n  {english}\n  {translation}"


def is_sound(catalogue: Path, template: Path) -> bool:
    compiled = template.with_suffix(".mo")
    commands: list[list[str | Path]] = [
        ["msgcmp", "--no-fuzzy-matching", catalogue, template],
        ["msgcmp", "--no-fuzzy-matching", "--use-untranslated", template, catalogue],
        ["msgfmt", "--check-header", f"--output-file={compiled}", catalogue],
    ]
    if any(subprocess.run(command, check=False).returncode != 0 for command in commands):
        return False
    faults = list(faults_in(compiled, catalogue.stem))
    for fault in faults:
        print(fault, file=sys.stderr)
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    parser.add_argument("catalogues", nargs="*", type=Path, default=sorted(ROOT.glob("po/*.po")))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        template = write_template(Path(folder))
        for catalogue in options.catalogues:
            if options.action == "update":
                update(catalogue, template)
            elif not is_sound(catalogue, template):
                sys.exit(f"{catalogue} is out of step: run `po/catalogues.py update`, and translate what it adds.")


if __name__ == "__main__":
    main()
