"""Bring the gettext catalogues up to date with the code: `python -m tools.catalogues`."""

import ast
from collections.abc import Iterator
from pathlib import Path

import polib

from tabletop.i18n.translate import TO_THE_PLAYER
from tabletop.play.file_kind import HELP, TomlKind
from tabletop.play.game import every_file_kind, every_mission_kind, game_named
from tabletop.play.registry import GAMES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets/translations"
TEMPLATE = FOLDER / "kobold-bomba.pot"
# How many sentences each function takes.
FORMS = {"tr": 1, "mark": 1, "spoken": 1, "did": 1, "trn": 2}
HEADER = {
    "Project-Id-Version": "Kobold & Bomba",
    "Language": "",
    "X-Language-Name": "",
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


def _found() -> Iterator[tuple[str, list[str], str | None]]:
    """Each sentence's file, its forms and its context."""
    for file in sorted((ROOT / "tabletop").rglob("*.py")):
        calls = (
            node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)
        )
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name, place = getattr(call.func, "id", ""), file.relative_to(ROOT).as_posix()
            literals = (a for a in call.args[: FORMS.get(name, 0)] if isinstance(a, ast.Constant))
            if forms := [str(literal.value) for literal in literals]:
                contexts = (None, TO_THE_PLAYER) if name == "did" else (None,)
                yield from ((place, forms, context) for context in contexts)
    for name, listing in GAMES.items():
        place = f"{listing.package.replace('.', '/')}/game.py"
        yield from ((place, [str(refusal)], None) for refusal in game_named(name).refusals())
    for kind in (*every_file_kind(), *every_mission_kind()):
        if isinstance(kind, TomlKind):
            place = kind.starter_file
            yield from ((place, [words], None) for words in HELP.findall(kind.starter_text))


def template() -> polib.POFile:
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for file, (one, *many), context in _found():
        entry = entries.setdefault((context, one), polib.POEntry(msgid=one, msgctxt=context))
        if many:
            entry.msgid_plural, entry.msgstr_plural = many[0], {0: "", 1: ""}
        entry.flags = ["python-brace-format"] if "{" in one + entry.msgid_plural else []
        entry.occurrences = entry.occurrences or [(file, "")]
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.metadata = dict(HEADER)
    catalogue.extend(entries.values())
    return catalogue


def main() -> None:
    fresh = template()
    fresh.save(str(TEMPLATE), newline="\n")
    for file in FOLDER.glob("*.po"):
        catalogue = polib.pofile(str(file), wrapwidth=100)
        catalogue.merge(fresh)
        order = {(entry.msgctxt, entry.msgid): index for index, entry in enumerate(fresh)}
        kept = (entry for entry in catalogue if not entry.obsolete)
        catalogue[:] = sorted(kept, key=lambda entry: order[entry.msgctxt, entry.msgid])
        catalogue.save(newline="\n")
        print(f"{file.name}: {len(catalogue.untranslated_entries())} to translate")


if __name__ == "__main__":
    main()
