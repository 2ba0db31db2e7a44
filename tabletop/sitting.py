"""A game at the table: the match, who plays it, and the save that follows it move by move."""

from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from tabletop.chance import fresh_seed
from tabletop.errors import BadFileError
from tabletop.files import set_aside
from tabletop.games.game import Game
from tabletop.match import Match, Step
from tabletop.places import home
from tabletop.record import SUFFIX, Scribe, Setup, header_line, read_record, safely_named, step_line
from tabletop.seats import HUMAN, Seat


@dataclass
class Sitting:
    setup: Setup
    match: Match
    scribe: Scribe
    notice: str | None = None  # Something about the save that the players should know.

    def __post_init__(self) -> None:
        self.match.listeners.append(self._save)

    def _save(self, step: Step) -> None:
        steps = self.match.steps
        if self.scribe.lost:
            lines = (step_line(made, number) for number, made in enumerate(steps, 1))
            self.scribe.start_again(header_line(self.setup, self.match.opening) + b"".join(lines))
        else:
            self.scribe.write(step_line(step, len(steps)))

    @classmethod
    def begin(
        cls,
        game: Game[Any],
        kit: Any,
        seats: list[Seat],
        seed: int | None = None,
        save: Path | None = None,
    ) -> "Sitting":
        now = datetime.now().astimezone()
        seed = fresh_seed() if seed is None else seed
        setup = Setup(game, kit, safely_named(seats), seed, now.isoformat(timespec="seconds"))
        rules = game.rules(kit, len(seats))
        match = Match.begin(rules, seed, game.chairs(rules, (seat.kind for seat in seats)))
        name = f"{game.name}-{now:%Y%m%d-%H%M%S}-{fresh_seed() % 0x10000:04x}{SUFFIX}"
        path = (save or home() / "saves" / name).absolute()
        sitting = cls(setup, match, Scribe(path), _make_room(path) if save else None)
        sitting.scribe.write(header_line(setup, match.opening))
        return sitting

    @classmethod
    def resume(cls, path: Path) -> "Sitting":
        record = read_record(path)
        setup = record.setup
        rules = setup.game.rules(setup.kit, len(setup.seats))
        chairs = setup.game.chairs(rules, (seat.kind for seat in setup.seats))
        match = Match(rules, setup.seed, chairs, record.opening, record.steps)
        notice = (
            "The last move was not saved whole, so it is played again." if record.cut_off else None
        )
        return cls(setup, match, Scribe(path.absolute(), record.size), notice)

    def rematch(self, swap_sides: bool = False) -> "Sitting":
        setup = self.setup
        seats = setup.seats
        if swap_sides:
            usual = setup.game.figures
            seats = [
                replace(
                    old,
                    kind=new.kind,
                    name=usual[old.figure] if new.name in usual.values() else new.name,
                )
                for old, new in zip(seats, reversed(seats), strict=True)
            ]
        return Sitting.begin(setup.game, setup.kit, seats)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.setup.seats]

    @property
    def people(self) -> list[int]:
        """The seats that are played at this screen."""
        return [number for number, seat in enumerate(self.setup.seats) if seat.kind == HUMAN]


def _make_room(path: Path) -> str | None:
    try:
        if path.exists() and not path.is_file():
            raise BadFileError(path, "this is not an ordinary file")
        if path.exists() and path.stat().st_size:
            return f"{path.name} was there already. It is kept as {set_aside(path).name}."
    except OSError as error:
        raise BadFileError(path, error) from error
    return None
