"""Saves: JSON lines, with a header that is written once and a line appended for each move."""

import codecs
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Generic

import msgspec

from tabletop import PRODUCT, __version__
from tabletop.base.errors import BadFileError, NewerFileError
from tabletop.base.files import MEGABYTE, read_bytes
from tabletop.i18n.translate import tr
from tabletop.play.codec import Decoder, JsonObject, tagged
from tabletop.play.cup import CupRace
from tabletop.play.game import Game, game_named
from tabletop.play.match import Match, Step
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import Seat
from tabletop.play.setup import MatchSetup, safely_named, verify_seats

FORMAT = "kobold-bomba save"
VERSION = 3  # Each only adds to the one before, whose files are read as they are.
LARGEST_SAVE = 256 * MEGABYTE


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
    cup: CupRace | msgspec.UnsetType = msgspec.UNSET


class _Line(msgspec.Struct):
    seat: int
    move: JsonObject
    events: list[JsonObject]
    state: msgspec.Raw
    number: int | msgspec.UnsetType = msgspec.UNSET  # From 1. It shows up a lost or doubled line.
    over: bool | msgspec.UnsetType = msgspec.UNSET  # Last, where the list of saves looks for it.


class _Note(msgspec.Struct, omit_defaults=True):
    """A line that is not a move."""

    undo_to: int | None = None  # The number of moves that remain.
    hinted: int | None = None  # The seat that was shown its first hint.
    resigned: int | None = None


class _Resignation(msgspec.Struct):
    resigned: int
    over: bool = True  # Last, as on a move's line.


@dataclass(frozen=True)
class Save(Generic[Kit, State, Move, Event]):
    setup: MatchSetup[Kit]
    opening: State
    steps: list[Step[State, Move, Event]]
    resigned: int | None
    hinted: set[int]
    text: bytes  # The whole lines.
    cut_off: bytes  # What follows them.
    # To replace `text` as the game goes on, if that is of an earlier version, or holds pictures as
    # they came, with their size and metadata.
    upgraded: bytes


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def header_line(setup: MatchSetup[Kit], opening: object) -> bytes:
    facts = setup.game.name, setup.id, setup.practice, setup.started, setup.seed, setup.seats
    header = _Header(FORMAT, VERSION, __version__, *facts, _raw(opening), _raw(setup.kit))
    header.cup = setup.cup or msgspec.UNSET
    return msgspec.json.encode(header) + b"\n"


def step_line(step: Step[State, Move, Event], number: int, over: bool) -> bytes:
    move, events = tagged(step.move), [tagged(event) for event in step.events]
    line = _Line(step.seat, move, events, _raw(step.state), number, over or msgspec.UNSET)
    return msgspec.json.encode(line) + b"\n"


def undo_line(moves: int) -> bytes:
    return msgspec.json.encode(_Note(undo_to=moves)) + b"\n"


def hint_line(seat: int) -> bytes:
    return msgspec.json.encode(_Note(hinted=seat)) + b"\n"


def resignation_line(seat: int) -> bytes:
    return msgspec.json.encode(_Resignation(seat)) + b"\n"


def read_save(path: Path) -> Save[Any, Any, Any, Any]:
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
        reader = _Reader(game_named(header.game), header)
        for number, line in rest:  # noqa: B007 (the error names the line)
            reader.read(line)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        origin = (
            "" if made_by == __version__ else tr(" (version {made_by} made it)", made_by=made_by)
        )
        cause = tr(
            "line {number} of this save is damaged: {error}{origin}",
            number=number,
            error=_in_plain_words(error),
            origin=origin,
        )
        raise BadFileError(path, cause) from error
    new = reader.new_header and b"".join([reader.new_header, b"\n", *(line for _, line in rest)])
    match = reader.match
    facts = match.opening, match.steps, match.resigned, match.hinted
    return Save(reader.setup, *facts, text, cut_off, new)


def _in_plain_words(error: BaseException) -> str:
    """Our own complaints are kept, also where msgspec has wrapped one."""
    cause = error.__cause__
    if cause and any(isinstance(each, msgspec.MsgspecError) for each in (error, cause)):
        return _in_plain_words(cause)
    if isinstance(error, msgspec.MsgspecError | RecursionError | UnicodeError):
        return tr("it is not as the game wrote it")
    return str(error)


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


class _Reader(Generic[Kit, State, Move, Event, View]):
    """Raises ValueError for anything that the window could not show, or the engine play on."""

    def __init__(self, game: Game[Kit, State, Move, Event, View], header: _Header) -> None:
        verify_seats(game, header.seats)
        datetime.fromisoformat(header.started)
        kit = msgspec.json.decode(header.kit, type=game.kit_type)
        originals = dict(kit.pictures)
        game.copy_pictures(kit)
        game.verify_kit(kit)
        self.new_header = b""
        if kit.pictures != originals or header.version < VERSION:
            # Or an earlier release would take the lines that follow for damage, not for newer.
            new = msgspec.structs.replace(header, version=VERSION, kit=_raw(kit))
            self.new_header = msgspec.json.encode(new)
        facts = header.seed, header.started, header.id, header.practice, header.cup or None
        self.setup = MatchSetup(game, kit, safely_named(header.seats), *facts)
        self._decoder = Decoder(game, kit, len(header.seats))
        self.match = Match(self._decoder.rules, header.seed, [], self._state(header.state))

    def read(self, text: bytes) -> None:
        note, match = msgspec.json.decode(text, type=_Note), self.match
        if match.resigned is not None:
            raise ValueError("it follows a resignation")
        if note.undo_to is not None:
            if not 0 <= note.undo_to < len(match.steps):
                raise ValueError("it takes back a move that was never made")
            del match.steps[note.undo_to :]
        elif note.hinted is not None:
            if note.hinted not in range(match.rules.seats):
                raise ValueError("it names a seat that nobody has")
            match.hinted.add(note.hinted)
        elif note.resigned is not None:
            if not self.setup.game.offers_resigning:
                raise ValueError("nobody can resign in this game")
            match.resign(note.resigned)
        else:
            self._read_move(text)

    def _read_move(self, text: bytes) -> None:
        line, decoder = msgspec.json.decode(text, type=_Line), self._decoder
        steps = self.match.steps
        if line.number not in (len(steps) + 1, msgspec.UNSET):
            raise ValueError(f"it holds move {line.number}, and move {len(steps) + 1} is due")
        if line.seat != self.match.to_act:
            raise ValueError("the move is out of turn")
        move, events = decoder.move(line.move), [decoder.event(event) for event in line.events]
        events = self.setup.game.upgraded_events(events)
        self.match.restore(Step(line.seat, move, events, self._state(line.state)))

    def _state(self, raw: msgspec.Raw) -> State:
        return self._decoder.state(msgspec.json.decode(raw, type=JsonObject))
