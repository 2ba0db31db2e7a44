"""What `replay` and `check` say about a file. Of a save, they tell only what is public."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from tabletop.base.errors import BadFileError
from tabletop.base.files import read_bytes
from tabletop.base.sliced import run_to_end
from tabletop.content.deck_file import LARGEST_DECK_FILE, read_toml
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.kingkobold.board.load import load_board, read_board_draft
from tabletop.games.kingkobold.board.tmx import LARGEST_MAP_FILE
from tabletop.games.kingkobold.forecast import race_forecast
from tabletop.games.kingkobold.game import KingKobold, RaceKit
from tabletop.i18n.translate import tr
from tabletop.play.registry import game_named
from tabletop.session.session import Session
from tabletop.storage.library import Kind
from tabletop.storage.save_folder import SUFFIX
from tabletop.storage.save_format import FORMAT, LARGEST_SAVE

_LARGEST = {".toml": LARGEST_DECK_FILE, ".tmx": LARGEST_MAP_FILE}


def replay_as_json(session: Session) -> dict[str, Any]:
    match = session.match
    return {
        "game": session.setup.game.name,
        "moves": len(match.steps),
        "finished": match.to_act is None,
        "winner": match.winner,
    }


def replay_as_lines(session: Session) -> Iterator[str]:
    setup, match, names = session.setup, session.match, session.names
    yield f"{setup.game.title}: {_players(session)}"
    for number, step in enumerate(match.steps, 1):
        public = (match.rules.seen(event, None) for event in step.events)
        sentences = filter(None, (setup.game.narrate(setup.kit, names, event) for event in public))
        yield f"{number:4}. {' '.join(sentences) or f'{names[step.seat]} chose to stop.'}"
    yield _standing(session)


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
        session = Session.resume(path)
        return (
            f"a {session.setup.game.title} save (moves: {len(session.match.steps)}) "
            f"of {_players(session)}. {_standing(session)}"
        )
    return f"{game_named(kind).load_deck(path, {}).summary()}."


def _players(session: Session) -> str:
    return ", ".join(f"{seat.name} ({seat.kind})" for seat in session.setup.seats)


def _standing(session: Session) -> str:
    match, names = session.match, session.names
    if match.to_act is not None:
        return " ".join(filter(None, (f"{names[match.to_act]} is to move.", session.notice)))
    return "It was a draw." if match.winner is None else f"{names[match.winner]} won."


def warnings(path: Path) -> list[str]:
    """What a sound board's maker may still want to change."""
    if kind_of(path) != "board":
        return []
    draft, game = read_board_draft(path, {}), KingKobold()
    doubts = [remark.words for remark in draft.course.doubts()]
    forecast = run_to_end(
        race_forecast(RaceKit(draft.board, game.load_deck(None, {}), {}), races=3)
    )
    return [f"warning: {words}." for words in (*doubts, *forecast.warnings)]
