"""Finds every line that the storyteller has a clip for. It needs no model."""

import ast
from collections.abc import Iterator
from pathlib import Path

from tabletop.games.kingkobold.game import GAME
from tabletop.games.kingkobold.kobold_names import NAMES, about
from tabletop.games.kingkobold.telling import NUMBERS, card_lines
from tabletop.i18n.spoken import clip_name

ROOT = Path(__file__).resolve().parents[2]
CLIPS = ROOT / "assets/voice"
RECORD = Path(__file__).with_name("record.json")


def marked(source: str, file: str) -> Iterator[str]:
    """Each `spoken` sentence, and one with a `{kobold}` once for each kobold."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("spoken"), [ast.Constant(str(sentence))]):
                if "{" in sentence.replace("{kobold}", ""):
                    raise ValueError(f"{file}:{node.lineno}: only {{kobold}} can be recorded")
                yield from (about(figure, sentence) for figure in NAMES)
            case ast.Call(ast.Name("spoken")):
                raise ValueError(f"{file}:{node.lineno}: spoken() takes the sentence itself")


def _found() -> Iterator[str]:
    for file in sorted((ROOT / "tabletop").rglob("*.py")):
        if "tabletop.i18n.spoken" in (source := file.read_text(encoding="utf-8")):
            yield from marked(source, file.relative_to(ROOT).as_posix())
    yield from NUMBERS
    for card in GAME.load_kit().deck.card:
        yield from card_lines(card)
    for tutorial in GAME.tutorials().values():
        for lesson in tutorial.lessons(GAME.load_kit(tutorial.board)):
            yield from (cue.words for cue in lesson.cues)
            yield lesson.moral


def every_line() -> dict[str, str]:
    """By the name of its clip."""
    return {clip_name(words): words for words in _found() if words}
