"""What `replay` and `check` say about a file. Of a save, they tell only what is public."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from tabletop.content.bomba_deck import BombaDeck
from tabletop.content.deck_file import LARGEST_DECK_FILE, read_toml
from tabletop.content.tiled import draft_board, load_board
from tabletop.content.tmx import LARGEST_MAP_FILE
from tabletop.errors import BadFileError
from tabletop.files import read_bytes
from tabletop.games import game_named
from tabletop.games.race import KingKobold, RaceKit
from tabletop.language import tr
from tabletop.library import Kind
from tabletop.outlook import race_outlook
from tabletop.record import FORMAT, LARGEST_SAVE
from tabletop.shelf import SUFFIX
from tabletop.sitting import Sitting
from tabletop.thinking import thought_through

_LARGEST = {".toml": LARGEST_DECK_FILE, ".tmx": LARGEST_MAP_FILE}


def replay_as_json(sitting: Sitting) -> dict[str, Any]:
    match = sitting.match
    return {
        "game": sitting.setup.game.name,
        "moves": len(match.steps),
        "finished": match.to_act is None,
        "winner": match.winner,
    }


def replay_as_lines(sitting: Sitting) -> Iterator[str]:
    setup, match, names = sitting.setup, sitting.match, sitting.names
    yield f"{setup.game.title}: {_players(sitting)}"
    for number, step in enumerate(match.steps, 1):
        public = (match.rules.seen(event, None) for event in step.events)
        sentences = filter(None, (setup.game.narrate(setup.kit, names, event) for event in public))
        yield f"{number:4}. {' '.join(sentences) or f'{names[step.seat]} chose to stop.'}"
    yield _standing(sitting)


def kind_of(path: Path) -> Kind | Literal["save"]:
    """A file's content tells its kind, and failing that its name."""
    data = read_bytes(path, _LARGEST.get(path.suffix.lower(), LARGEST_SAVE))
    beginning = data[:200].lstrip(b"\xef\xbb\xbf \t\r\n")
    suffix = path.suffix.lower()
    is_json = beginning.startswith(b"{")
    is_save = is_json and FORMAT.encode() in beginning
    is_board = beginning.startswith(b"<") or (is_json and b'"tilewidth"' in data)
    if not is_save and (is_board or suffix in (".tmx", ".tmj")):
        return "board"
    return "save" if is_json or suffix == SUFFIX else _kind_of_deck(path, data)


def _kind_of_deck(path: Path, data: bytes) -> Kind:
    try:
        table = read_toml(path)
    except BadFileError as error:
        data = data[:10_000]
        if path.suffix.lower() == ".toml" or re.search(rb"(?m)^\[\[?\w", data) or not data.strip():
            raise
        cause = tr("this is not a board (.tmx), a deck (.toml) or a save (.kbsave)")
        raise BadFileError(path, cause) from error
    is_bomba = len(table.keys() & BombaDeck.__struct_fields__) > ("card" in table)
    return "bomba" if is_bomba else "kingkobold"


def check(path: Path) -> str:
    """What the file holds."""
    kind = kind_of(path)
    if kind == "board":
        return f"{load_board(path, {}).summary()}."
    if kind == "save":
        sitting = Sitting.resume(path)
        return (
            f"a {sitting.setup.game.title} save (moves: {len(sitting.match.steps)}) "
            f"of {_players(sitting)}. {_standing(sitting)}"
        )
    return f"{game_named(kind).load_deck(path, {}).summary()}."


def _players(sitting: Sitting) -> str:
    return ", ".join(f"{seat.name} ({seat.kind})" for seat in sitting.setup.seats)


def _standing(sitting: Sitting) -> str:
    match, names = sitting.match, sitting.names
    if match.to_act is not None:
        return " ".join(filter(None, (f"{names[match.to_act]} is to move.", sitting.notice)))
    return "It was a draw." if match.winner is None else f"{names[match.winner]} won."


def warnings(path: Path) -> list[str]:
    """What a sound board's maker may still want to change."""
    if kind_of(path) != "board":
        return []
    draft, game = draft_board(path, {}), KingKobold()
    doubts = [remark.words for remark in draft.layout.doubts()]
    outlook = thought_through(
        race_outlook(RaceKit(draft.board, game.load_deck(None, {}), {}), races=3)
    )
    return [f"warning: {words}." for words in (*doubts, *outlook.warnings)]
