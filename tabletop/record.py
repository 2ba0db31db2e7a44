"""Saves: JSON lines, with a header that is written once and a line appended for each move."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from tabletop import PRODUCT
from tabletop.errors import BadFileError
from tabletop.files import MEGABYTE, read_bytes, write_whole
from tabletop.games import game_named
from tabletop.games.game import Game
from tabletop.match import Step
from tabletop.seats import HUMAN, Seat

FORMAT = "kobold-bomba save"
VERSION = 1
SUFFIX = ".kbsave"
LARGEST_SAVE = 256 * MEGABYTE


class _Stamp(msgspec.Struct):
    format: str
    version: int


class _Header(_Stamp):
    game: str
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


@dataclass(frozen=True)
class Setup:
    """All that is settled before the first move."""

    game: Game[Any]
    kit: Any
    seats: list[Seat]
    seed: int
    started: str


@dataclass(frozen=True)
class Record:
    setup: Setup
    opening: Any
    steps: list[Step]
    size: int  # Of the whole lines. A line that was cut off may follow them.
    cut_off: bool


def _kind(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "_", kind.__name__).lower()


def _tagged(value: Any) -> dict[str, Any]:
    return {"kind": _kind(type(value)), **msgspec.to_builtins(value)}


def _untagged(fields: dict[str, Any], kinds: dict[str, type]) -> Any:
    if (kind := kinds.get(str(fields.get("kind")))) is None:
        raise ValueError(f'there is no move or event called "{fields.get("kind")}"')
    return msgspec.convert(fields, kind)


def _raw(value: Any) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def header_line(setup: Setup, opening: Any) -> bytes:
    facts = setup.game.name, setup.started, setup.seed, setup.seats
    header = _Header(FORMAT, VERSION, *facts, _raw(opening), _raw(setup.kit))
    return msgspec.json.encode(header) + b"\n"


def step_line(step: Step) -> bytes:
    events = [_tagged(event) for event in step.events]
    return (
        msgspec.json.encode(_Line(step.seat, _tagged(step.move), events, _raw(step.state))) + b"\n"
    )


def read_record(path: Path) -> Record:
    data = read_bytes(path, LARGEST_SAVE)
    lines = data.splitlines(keepends=True)
    cut_off = len(lines) > 1 and not lines[-1].endswith(b"\n")
    if cut_off:
        lines.pop()
    _check_stamp(path, lines)
    number = 1
    try:
        setup, opening = _read_header(lines[0])
        game, names = setup.game, [seat.name for seat in setup.seats]
        rules = game.rules(setup.kit, len(setup.seats))
        rules.verify(opening)
        moves = {_kind(kind): kind for kind in game.move_types}
        events = {_kind(kind): kind for kind in game.event_types}
        steps: list[Step] = []
        for number, text in enumerate(lines[1:], 2):  # noqa: B007 (the error names the line)
            if not text.strip():
                continue
            line = msgspec.json.decode(text, type=_Line)
            state: Any = msgspec.json.decode(line.state, type=game.state_type)
            rules.verify(state)
            if line.seat != rules.to_act(steps[-1].state if steps else opening):
                raise ValueError("the move is out of turn")
            told = [_untagged(event, events) for event in line.events]
            for event in told:
                game.narrate(setup.kit, names, event)  # Fails on a card or seat that isn't there.
            steps.append(Step(line.seat, _untagged(line.move, moves), told, state))
    except (msgspec.MsgspecError, ValueError, LookupError, RecursionError) as error:
        raise BadFileError(path, f"line {number} of this save is damaged: {error}") from error
    return Record(setup, opening, steps, sum(map(len, lines)), cut_off)


def _check_stamp(path: Path, lines: list[bytes]) -> None:
    if not lines:
        raise BadFileError(path, "the file is empty")
    try:
        stamp = msgspec.json.decode(lines[0], type=_Stamp)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        stamp = None
    if stamp is None and FORMAT.encode() in lines[0][:100]:
        raise BadFileError(path, "the first line of this save is damaged or cut off")
    if stamp is None or stamp.format != FORMAT:
        raise BadFileError(path, f"this is not a {PRODUCT} save")
    if stamp.version > VERSION:
        raise BadFileError(path, f"a newer {PRODUCT} made this save (format {stamp.version})")


def _read_header(line: bytes) -> tuple[Setup, Any]:
    header = msgspec.json.decode(line, type=_Header)
    game = game_named(header.game)
    if len(header.seats) not in game.players:
        raise ValueError("it has the wrong number of players")
    for seat in header.seats:
        if seat.kind not in (HUMAN, *game.tactics) or seat.figure not in game.figures:
            raise ValueError(f'it has an unknown kind of player: "{seat.kind}", "{seat.figure}"')
    kit = msgspec.json.decode(header.kit, type=game.kit_type)
    setup = Setup(game, kit, header.seats, header.seed, header.started)
    return setup, msgspec.json.decode(header.state, type=game.state_type)


class Scribe:
    """Appends to a save. What can't be written now is kept, and tried again with the next move."""

    def __init__(self, path: Path, size: int = 0) -> None:
        self.path = path
        self.trouble: str | None = None
        self._size = size
        self._unwritten = b""

    def write(self, line: bytes) -> None:
        self._unwritten += line
        try:
            if self._size:
                self._append()
            else:
                write_whole(self.path, self._unwritten)
        except OSError as error:
            self.trouble = str(BadFileError(self.path, error))
        else:
            self._size += len(self._unwritten)
            self._unwritten, self.trouble = b"", None

    def _append(self) -> None:
        with self.path.open("r+b") as file:
            file.seek(self._size - 1)
            ending, rest = file.read(1), file.read()
            if not ending or (b"\n" in rest and not self._unwritten.startswith(rest)):
                raise OSError("another program has changed this save")
            if ending != b"\n":
                self._unwritten = b"\n" + self._unwritten.lstrip(b"\n")
            file.seek(self._size, os.SEEK_SET)
            file.truncate()  # Whatever a failed write left behind.
            file.write(self._unwritten)
