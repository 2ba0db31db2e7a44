"""Saves: JSON lines, with a header that is written once and a line appended for each move."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tabletop import PRODUCT, __version__
from tabletop.base.errors import BadFileError, NewerFileError, printable
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.content.deck_file import Face
from tabletop.content.pictures import Album, picture_size
from tabletop.games.kingkobold.board.model import Land
from tabletop.i18n.translate import tr
from tabletop.play.game import Game
from tabletop.play.match import Step
from tabletop.play.protocols import AnyRules
from tabletop.play.references import terms_of, verify_mentions
from tabletop.play.registry import game_named
from tabletop.play.seats import HUMAN, REMOTE, Seat

FORMAT = "kobold-bomba save"
VERSION = 2  # It only adds to 1, whose files are read as they are.
LARGEST_SAVE = 256 * MEGABYTE
LONGEST_NAME = 100


class _Stamp(msgspec.Struct):
    format: str
    version: int


class _Header(_Stamp):
    made_by: str  # The program's version.
    game: str
    id: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{1,32}\Z")]
    practice: bool
    started: str
    seed: int
    seats: list[Seat]
    state: msgspec.Raw
    kit: msgspec.Raw


class _Line(msgspec.Struct):
    seat: int
    move: dict[str, Any]
    events: list[dict[str, Any]]
    state: msgspec.Raw
    number: int | msgspec.UnsetType = msgspec.UNSET  # From 1. It shows up a lost or doubled line.
    over: bool | msgspec.UnsetType = msgspec.UNSET  # Last, where the list of saves looks for it.


class _Undo(msgspec.Struct):
    undo_to: int | None = None  # The number of moves that remain.


@dataclass(frozen=True)
class MatchSetup:
    """All that is settled before the first move."""

    game: Game[Any]
    kit: Any
    seats: list[Seat]
    seed: int
    started: str
    id: str
    practice: bool

    @property
    def stem(self) -> str:
        """What this game's files are called. No part of it is a stranger's own text."""
        return f"{self.game.name}-{datetime.fromisoformat(self.started):%Y%m%d-%H%M%S}-{self.id}"


@dataclass(frozen=True)
class Record:
    setup: MatchSetup
    opening: Any
    steps: list[Step]
    text: bytes  # The whole lines.
    cut_off: bytes  # What follows them.


def _kind(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def kinds_of(types: Iterable[type]) -> dict[str, type]:
    return {_kind(kind): kind for kind in types}


def tagged(value: Any) -> dict[str, Any]:
    return {"kind": _kind(type(value)), **msgspec.to_builtins(value)}


def untagged(saved: dict[str, Any], kinds: dict[str, type]) -> Any:
    if (kind := kinds.get(str(saved.get("kind")))) is None:
        raise ValueError(f'there is no move or event called "{saved.get("kind")}"')
    return _converted({key: value for key, value in saved.items() if key != "kind"}, kind)


def _converted(saved: dict[str, Any], kind: type) -> Any:
    # msgspec would skip a damaged key, and quietly give its field the default.
    if unknown := saved.keys() - {field.name for field in fields(kind)}:
        raise ValueError(f'there is no such key as "{min(unknown)}"')
    return msgspec.convert(saved, kind)


def _raw(value: Any) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def header_line(setup: MatchSetup, opening: Any) -> bytes:
    facts = setup.game.name, setup.id, setup.practice, setup.started, setup.seed, setup.seats
    header = _Header(FORMAT, VERSION, __version__, *facts, _raw(opening), _raw(setup.kit))
    return msgspec.json.encode(header) + b"\n"


def step_line(step: Step, number: int, over: bool) -> bytes:
    move, events = tagged(step.move), [tagged(event) for event in step.events]
    line = _Line(step.seat, move, events, _raw(step.state), number, over or msgspec.UNSET)
    return msgspec.json.encode(line) + b"\n"


def undo_line(moves: int) -> bytes:
    return msgspec.json.encode(_Undo(moves)) + b"\n"


def safely_named(seats: list[Seat]) -> list[Seat]:
    return [replace(seat, name=printable(seat.name[:LONGEST_NAME])) for seat in seats]


def read_record(path: Path) -> Record:
    lines = read_bytes(path, LARGEST_SAVE).splitlines(keepends=True)
    cut_off = lines.pop() if len(lines) > 1 and _is_cut_off(lines[-1]) else b""
    text = b"".join(lines)
    if lines:
        lines[0] = lines[0].removeprefix(codecs.BOM_UTF8)
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    _check_stamp(path, [line for _, line in numbered[:3]])
    (number, first), *rest = numbered
    made_by = __version__
    try:
        header = msgspec.json.decode(first, type=_Header)
        made_by = header.made_by
        reader = _Reader(header)
        for number, line in rest:  # noqa: B007 (the error names the line)
            reader.read(line)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        origin = (
            "" if made_by == __version__ else tr(" (version {made_by} made it)", made_by=made_by)
        )
        cause = tr(
            "line {number} of this save is damaged: {error}{origin}",
            number=number,
            error=error,
            origin=origin,
        )
        raise BadFileError(path, cause) from error
    return Record(reader.setup, reader.opening, reader.steps, text, cut_off)


def _is_cut_off(line: bytes) -> bool:
    if b"\0" in line:  # What a power cut leaves of blocks that never reached the disk.
        return True
    if line.endswith(b"\n") or not line.strip():
        return False
    try:
        msgspec.json.decode(line)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return True
    return False  # An editor has dropped the last line break.


def _check_stamp(path: Path, lines: list[bytes]) -> None:
    if not lines:
        raise BadFileError(path, tr("the file is empty"))
    if lines[0].startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadFileError(path, tr("this is UTF-16 text, and a save is UTF-8"))
    try:
        stamp = msgspec.json.decode(lines[0], type=_Stamp)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        stamp = None
    if stamp is None and any(FORMAT.encode() in line[:100] for line in lines):
        raise BadFileError(path, tr("the first line of this save is damaged or cut off"))
    if stamp is None or stamp.format != FORMAT or stamp.version < 1:
        raise BadFileError(path, tr("this is not a {product} save", product=PRODUCT))
    if stamp.version > VERSION:
        raise NewerFileError(
            path,
            tr(
                "a newer {product} made this save (format {version})",
                product=PRODUCT,
                version=stamp.version,
            ),
        )


class _Reader:
    """Raises ValueError for anything that the window could not show, or the engine play on."""

    def __init__(self, header: _Header) -> None:
        game = game_named(header.game)
        verify_seats(game, header.seats)
        datetime.fromisoformat(header.started)
        kit = msgspec.json.decode(header.kit, type=game.kit_type)
        verify_pictures(kit, kit.pictures)
        self.setup = MatchSetup(
            game,
            kit,
            safely_named(header.seats),
            header.seed,
            header.started,
            header.id,
            header.practice,
        )
        self._rules: AnyRules = game.rules(kit, len(header.seats))
        self._terms = terms_of(self._rules)
        self._moves = kinds_of(game.move_types)
        self._events = kinds_of(game.event_types)
        self.opening = self._state(header.state)
        self.steps: list[Step] = []

    def read(self, text: bytes) -> None:
        if (remain := msgspec.json.decode(text, type=_Undo).undo_to) is None:
            self._read_move(text)
        elif 0 <= remain < len(self.steps):
            del self.steps[remain:]
        else:
            raise ValueError("it takes back a move that was never made")

    def _read_move(self, text: bytes) -> None:
        line, steps, setup = msgspec.json.decode(text, type=_Line), self.steps, self.setup
        if line.number not in (len(steps) + 1, msgspec.UNSET):
            raise ValueError(f"it holds move {line.number}, and move {len(steps) + 1} is due")
        if line.seat != self._rules.to_act(steps[-1].state if steps else self.opening):
            raise ValueError("the move is out of turn")
        move = untagged(line.move, self._moves)
        events = [untagged(event, self._events) for event in line.events]
        for told in (move, *events):
            verify_mentions(told, self._terms)
        for event in events:
            try:
                setup.game.narrate(setup.kit, [seat.name for seat in setup.seats], event)
            except LookupError as error:
                raise ValueError(f'its "{_kind(type(event))}" event is impossible') from error
        steps.append(Step(line.seat, move, events, self._state(line.state)))

    def _state(self, raw: msgspec.Raw) -> Any:
        saved = msgspec.json.decode(raw, type=dict[str, Any])
        state = _converted(saved, self.setup.game.state_type)
        self._rules.verify(state)
        return state


def verify_seats(game: Game[Any], seats: list[Seat]) -> None:
    if len(seats) not in game.players:
        raise ValueError("it has the wrong number of players")
    for seat in seats:
        if seat.kind not in (HUMAN, REMOTE, *game.tactics) or seat.figure not in game.figures:
            raise ValueError(f'it has an unknown kind of player: "{seat.kind}", "{seat.figure}"')
    if len({seat.figure for seat in seats}) < len(seats):
        raise ValueError("two players have the same figure")


def verify_pictures(part: Any, album: Album) -> None:
    if isinstance(part, Land):
        part.verify_pictures(album)
    elif isinstance(part, Face):
        if part.picture is not None:
            picture_size(part.picture, album)
    elif isinstance(part, list | msgspec.Struct):
        for inner in part if isinstance(part, list) else msgspec.structs.astuple(part):
            verify_pictures(inner, album)
