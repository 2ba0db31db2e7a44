"""A match with its seats, and the save that follows it move by move."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Generic

from tabletop.base.errors import BadFileError
from tabletop.base.files import free_name, set_aside, write_whole
from tabletop.base.io_thread import Later, at_once
from tabletop.i18n.translate import tr
from tabletop.play.achievement import FinishedMatch
from tabletop.play.chance import fresh_seed
from tabletop.play.game import Game
from tabletop.play.match import Match, Step
from tabletop.play.protocols import Event, Kit, Move, State, View
from tabletop.play.seats import HUMAN, REMOTE, Seat
from tabletop.play.setup import MatchSetup
from tabletop.storage.finds import FindsWriter
from tabletop.storage.results import result_of, with_achievements, with_finds, write_result
from tabletop.storage.save_folder import SUFFIX, date_before, link_into_folder, saves_folder
from tabletop.storage.save_format import (
    header_line,
    hint_line,
    read_save,
    resignation_line,
    step_line,
    undo_line,
)
from tabletop.storage.save_writer import SaveWriter

LOCAL_SEEDS = 1 << 24


class Session(Generic[Kit, State, Move, Event, View]):
    """With no writer, as in a lesson, it is neither saved nor counted."""

    def __init__(
        self,
        setup: MatchSetup[Kit],
        match: Match[State, Move, Event, View],
        writer: SaveWriter | None = None,
        cut_off: bytes = b"",  # The save as it was found, if its last line was not whole.
    ) -> None:
        self.setup, self.match, self.writer = setup, match, writer
        self.notices = writer.notices if writer else deque[str]()  # What the players should know.
        self._cut_off = cut_off
        self._uncounted = False  # Its result could not be written.
        self._finds: FindsWriter[Kit] | None = None  # From the next move on.
        if writer:
            match.listeners.append(partial(self._save, writer))

    @property
    def needs_hosting(self) -> bool:
        return bool(self.setup.guests) and self.match.to_act is not None

    @property
    def undo_point(self) -> int | None:
        """How many moves would remain after an undo, or None if there can't be one."""
        match, people = self.match, self.setup.people
        if match.to_act is None or not match.steps or self.setup.guests or not self.writer:
            return None
        if self.setup.undoes_anything:
            numbers = reversed(range(len(match.steps)))
            return next((n for n in numbers if match.steps[n].seat in people), None)
        last = match.steps[-1]
        open_still = last.seat in people and not any(map(match.rules.is_final, last.events))
        return len(match.steps) - 1 if open_still else None

    def undo(self) -> bool:
        if (moves := self.undo_point) is None or not self.writer:
            return False
        del self.match.steps[moves:]
        self._finds = None
        self._write(self.writer, undo_line(moves))
        return True

    def note_hint(self, seat: int) -> None:
        """The first is enough, and no undo takes it back."""
        if self.match.to_act is not None and seat not in self.match.hinted:
            self.match.hinted.add(seat)
            if self.writer:
                self._write(self.writer, hint_line(seat))

    @property
    def can_be_resigned(self) -> bool:
        playing = self.match.to_act is not None
        return playing and self.setup.game.offers_resigning and self.writer is not None

    def resign(self, seat: int) -> None:
        assert self.can_be_resigned and self.writer
        self.match.resign(seat)
        self._record(self.writer, resignation_line(seat))

    def start_writing(self, later: Later) -> None:
        """Write by way of `later` from now on, and have the menu offer the save, wherever it is."""
        if writer := self.writer:
            writer.later = later
            later(lambda: link_into_folder(writer.path))
            later(lambda: date_before(writer.path))

    def save_again(self) -> None:
        """Write whatever a full or missing disk has refused."""
        if writer := self.writer:
            if self._uncounted:
                self._count(writer)
            writer.try_again()

    def _save(self, writer: SaveWriter, step: Step[State, Move, Event]) -> None:
        match = self.match
        self._record(writer, step_line(step, len(match.steps), match.to_act is None))
        if match.to_act is not None:
            untold = [step] if self._finds else match.steps
            self._finds = self._finds or FindsWriter(self.setup, self.setup.stem)
            self._finds.add(self._public_events(untold), writer.later)

    def _public_events(self, steps: Sequence[Step[State, Move, Event]]) -> list[Event]:
        return [self.match.rules.seen(event, None) for step in steps for event in step.events]

    def _record(self, writer: SaveWriter, line: bytes) -> None:
        if self.match.to_act is None and self.setup.people:
            # First, because after a crash the last move can be made again, but not counted again.
            self._count(writer)
        self._write(writer, line)

    def _count(self, writer: SaveWriter) -> None:
        def complain(words: str) -> None:
            self._uncounted = True
            self.notices.append(words)

        self._uncounted = False
        setup, match = self.setup, self.match
        events = self._public_events(match.steps)
        score = setup.game.mission_score(setup.kit, match)
        result = result_of(setup, match.winner, events, match.hinted, score)
        if setup.cup:
            result.cup = setup.cup
            result.places = setup.game.places(match.view_after(len(match.steps), None))
        winner = match.winner if match.resigned is None else None
        seen = FinishedMatch(setup.kit, match.view_after(0, None), events, winner)

        def write() -> None:
            whole = with_finds(with_achievements(result, seen), setup, events)
            write_result(setup.stem, whole, complain)

        writer.later(write)

    def _write(self, writer: SaveWriter, line: bytes) -> None:
        if self._cut_off:
            writer.later(partial(self._keep_aside, self._cut_off))
            self._cut_off = b""
        writer.write(line)

    def _keep_aside(self, found: bytes) -> None:
        with suppress(OSError):
            kept = saves_folder() / "damaged" / f"{self.setup.stem}{SUFFIX}"
            write_whole(free_name(kept, "old"), found)


AnySession = Session[Any, Any, Any, Any, Any]


def new_session(
    game: Game[Kit, State, Move, Event, View],
    kit: Kit,
    seats: Sequence[Seat],
    seed: int | None = None,
    save: Path | None = None,
    *,
    practice: bool = False,
    opening: State | None = None,
    later: Later = at_once,
) -> Session[Kit, State, Move, Event, View]:
    if seed is None:  # A guest must not be able to try them all. Any other's code should be short.
        seed = fresh_seed() if any(s.kind == REMOTE for s in seats) else fresh_seed() % LOCAL_SEEDS
    setup = MatchSetup.fresh(game, kit, seats, seed, practice)
    return begin_session(setup, save, opening, later)


def begin_session(
    setup: MatchSetup[Kit], save: Path | None = None, opening: object = None, later: Later = at_once
) -> AnySession:
    players = setup.game.make_players(setup.kit, setup.kinds)
    rules = setup.game.rules(setup.kit, len(setup.seats))
    match = Match.begin(rules, setup.seed, players, opening)
    path = (save or saves_folder() / f"{setup.stem}{SUFFIX}").absolute()
    writer = SaveWriter(path, later=later)
    if save and (notice := _make_room(path)):
        writer.notices.append(notice)
    writer.write(header_line(setup, match.opening))
    return Session(setup, match, writer)


def resume_session(path: Path) -> AnySession:
    save = read_save(path)
    setup = save.setup
    writer = SaveWriter(path.absolute(), save.text, instead=save.upgraded)
    rules = setup.game.rules(setup.kit, len(setup.seats))
    players = setup.game.make_players(setup.kit, setup.kinds)
    match = Match(rules, setup.seed, players, save.opening, save.steps)
    match.resigned, match.hinted = save.resigned, save.hinted
    if save.cut_off:
        writer.notices.append(
            tr(
                "The last move in {name} was not saved whole, so it is played again.",
                name=path.name,
            )
        )
    return Session(setup, match, writer, save.cut_off and save.text + save.cut_off)


def rematch(
    setup: MatchSetup[Kit],
    swap_sides: bool = False,
    later: Later = at_once,
    seats: Sequence[Seat] = (),  # The same ones, if hats or the crown have moved.
) -> AnySession:
    seats = seats or setup.seats
    seats = setup.game.swapped(seats) if swap_sides else seats
    mission = setup.game.mission(setup.kit)
    seed = setup.seed if mission and mission.keeps_deal and not setup.practice else None
    practice = setup.undoes_anything
    return new_session(setup.game, setup.kit, seats, seed, practice=practice, later=later)


def practice_from(
    setup: MatchSetup[Kit], state: object, to_act: int | None, later: Later
) -> AnySession:
    """A new game from a point of an old one. Its players know too much for it to count."""
    seats = [replace(seat, kind="normal") if seat.kind == REMOTE else seat for seat in setup.seats]
    if not setup.people and to_act is not None:
        seats[to_act] = replace(seats[to_act], kind=HUMAN)
    return new_session(setup.game, setup.kit, seats, practice=True, opening=state, later=later)


def _make_room(path: Path) -> str | None:
    try:
        if path.exists() and not path.is_file():
            raise BadFileError(path, tr("this is not an ordinary file"))
        if path.exists() and path.stat().st_size:
            return tr(
                "{name} was there already. It is kept as {kept}.",
                name=path.name,
                kept=set_aside(path).name,
            )
    except OSError as error:
        raise BadFileError(path, error) from error
    return None
