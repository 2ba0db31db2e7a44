"""A game at the table: the match, who plays it, and the save that follows it move by move."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from tabletop.base.errors import BadFileError
from tabletop.base.files import free_name, set_aside, write_whole
from tabletop.base.io_thread import Later, at_once
from tabletop.i18n.translate import tr
from tabletop.play.chance import chance_for, fresh_seed
from tabletop.play.game import Game
from tabletop.play.match import Match, Step
from tabletop.play.seats import HUMAN, REMOTE, Seat
from tabletop.storage.results import GameResult, result_of, write_result
from tabletop.storage.save_folder import SUFFIX, saves_folder
from tabletop.storage.save_format import (
    MatchSetup,
    header_line,
    read_record,
    safely_named,
    step_line,
    undo_line,
)
from tabletop.storage.save_writer import NoScribe, SaveWriter


@dataclass
class Session:
    setup: MatchSetup
    match: Match
    writer: SaveWriter
    notice: str | None = None  # Something about the save that the players should know.
    _cut_off: bytes = b""  # The save as it was found, if its last line was not whole.

    def __post_init__(self) -> None:
        self.match.listeners.append(self._save)

    @classmethod
    def begin(
        cls,
        game: Game[Any],
        kit: Any,
        seats: list[Seat],
        seed: int | None = None,
        save: Path | None = None,
        *,
        practice: bool = False,
        opening: Any = None,
        later: Later = at_once,
    ) -> "Session":
        seed = fresh_seed() if seed is None else seed
        setup = fresh_setup(game, kit, seats, seed, practice)
        rules = game.rules(kit, len(seats))
        players = game.make_players(rules, (seat.kind for seat in seats))
        match = Match(rules, seed, players, opening or rules.start(chance_for(seed, "start")))
        path = (save or saves_folder() / f"{setup.stem}{SUFFIX}").absolute()
        notice = _make_room(path) if save else None
        session = cls(setup, match, SaveWriter(path, later=later), notice)
        session.writer.write(header_line(setup, match.opening))
        return session

    @classmethod
    def resume(cls, path: Path) -> "Session":
        record = read_record(path)
        setup = record.setup
        rules = setup.game.rules(setup.kit, len(setup.seats))
        players = setup.game.make_players(rules, (seat.kind for seat in setup.seats))
        match = Match(rules, setup.seed, players, record.opening, record.steps)
        session = cls(setup, match, SaveWriter(path.absolute(), record.text))
        if record.cut_off:
            session.notice = tr(
                "The last move in {name} was not saved whole, so it is played again.",
                name=path.name,
            )
            session._cut_off = record.text + record.cut_off
        return session

    def rematch(self, swap_sides: bool = False) -> "Session":
        setup = self.setup
        seats = setup.game.swapped(setup.seats) if swap_sides else setup.seats
        practice = self.undoes_anything
        return Session.begin(
            setup.game, setup.kit, seats, practice=practice, later=self.writer.later
        )

    def play_on_from(self, moves: int) -> "Session":
        """A new game from that point of this one. Its players know too much for it to count."""
        setup, rules = self.setup, self.match.rules
        state = rules.copy(self.match.state_after(moves))
        here = [
            replace(seat, kind="normal") if seat.kind == REMOTE else seat for seat in setup.seats
        ]
        seats = [
            replace(seat, kind=HUMAN) if not self.people and number == rules.to_act(state) else seat
            for number, seat in enumerate(here)
        ]
        return Session.begin(
            setup.game, setup.kit, seats, practice=True, opening=state, later=self.writer.later
        )

    @property
    def saved(self) -> bool:
        return not isinstance(self.writer, NoScribe)

    @property
    def names(self) -> list[str]:
        return [seat.title for seat in self.setup.seats]

    @property
    def people(self) -> list[int]:
        """The seats that are played at this screen."""
        return [number for number, seat in enumerate(self.setup.seats) if seat.kind == HUMAN]

    @property
    def guests(self) -> list[int]:
        """The seats that are played at other computers."""
        return [number for number, seat in enumerate(self.setup.seats) if seat.kind == REMOTE]

    @property
    def undoes_anything(self) -> bool:
        """Only against the computer: at a shared screen it would go back into the other's hand."""
        return self.setup.practice and len(self.people) == 1

    @property
    def undo_point(self) -> int | None:
        """How many moves would remain after an undo, or None if there can't be one."""
        match, people = self.match, self.people
        if match.to_act is None or not match.steps or self.guests or not self.saved:
            return None
        if self.undoes_anything:
            numbers = reversed(range(len(match.steps)))
            return next((n for n in numbers if match.steps[n].seat in people), None)
        last = match.steps[-1]
        open_still = last.seat in people and not any(map(match.rules.is_final, last.events))
        return len(match.steps) - 1 if open_still else None

    def undo(self) -> bool:
        if (moves := self.undo_point) is None:
            return False
        del self.match.steps[moves:]
        self._write(undo_line(moves))
        return True

    def _save(self, step: Step) -> None:
        over = self.match.to_act is None
        if over and self.people:
            # First, because after a crash the last move can be made again, but not counted again.
            self.writer.later(partial(self._count, result_of(self.setup, self.match)))
        if self.saved:
            self._write(step_line(step, len(self.match.steps), over))

    def _write(self, line: bytes) -> None:
        if self._cut_off:
            self.writer.later(partial(self._keep_aside, self._cut_off))
            self._cut_off = b""
        self.writer.write(line)

    def _keep_aside(self, found: bytes) -> None:
        with suppress(OSError):
            kept = saves_folder() / "damaged" / f"{self.setup.stem}{SUFFIX}"
            write_whole(free_name(kept, "old"), found)

    def _count(self, result: GameResult) -> None:
        try:
            write_result(self.setup.stem, result)
        except BadFileError as error:
            self.notice = tr("This game can't be added to the statistics. {error}", error=error)


def fresh_setup(
    game: Game[Any], kit: Any, seats: list[Seat], seed: int, practice: bool
) -> MatchSetup:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return MatchSetup(
        game, kit, safely_named(seats), seed, started, f"{fresh_seed():012x}", practice
    )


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
