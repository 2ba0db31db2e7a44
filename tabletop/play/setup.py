"""All that is settled before a match's first move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Generic, Self

from tabletop.base.errors import printable
from tabletop.base.graphemes import cut_to
from tabletop.play.chance import fresh_seed
from tabletop.play.cup import CupRace
from tabletop.play.game import AnyGame
from tabletop.play.protocols import Kit
from tabletop.play.seats import HUMAN, LEVELS, REMOTE, Seat, plain_hat

LONGEST_SAVED_NAME = 100


@dataclass(frozen=True)
class MatchSetup(Generic[Kit]):
    game: AnyGame
    kit: Kit
    seats: list[Seat]
    seed: int
    started: str
    id: str
    practice: bool
    cup: CupRace | None = None  # No game that is begun from this one has it.

    @classmethod
    def fresh(
        cls, game: AnyGame, kit: Kit, seats: Sequence[Seat], seed: int, practice: bool
    ) -> Self:
        started = datetime.now().astimezone().isoformat(timespec="seconds")
        return cls(game, kit, safely_named(seats), seed, started, f"{fresh_seed():012x}", practice)

    @property
    def stem(self) -> str:
        """What this game's files are called. No part of it is a stranger's own text."""
        return f"{self.game.name}-{datetime.fromisoformat(self.started):%Y%m%d-%H%M%S}-{self.id}"

    @property
    def names(self) -> list[str]:
        return [seat.title for seat in self.seats]

    @property
    def kinds(self) -> list[str]:
        return [seat.kind for seat in self.seats]

    @property
    def people(self) -> list[int]:
        """The seats that are played at this screen."""
        return [number for number, seat in enumerate(self.seats) if seat.kind == HUMAN]

    @property
    def guests(self) -> list[int]:
        """The seats that are played at other computers."""
        return [number for number, seat in enumerate(self.seats) if seat.kind == REMOTE]

    @property
    def undoes_anything(self) -> bool:
        """Only against the computer: at a shared screen it would go back into the other's hand."""
        return self.practice and len(self.people) == 1


def safely_named(seats: Sequence[Seat]) -> list[Seat]:
    return [
        replace(s, name=printable(cut_to(s.name, LONGEST_SAVED_NAME)), hat=plain_hat(s.hat))
        for s in seats
    ]


def verify_seats(game: AnyGame, seats: Sequence[Seat]) -> None:
    if len(seats) not in game.players:
        raise ValueError("it has the wrong number of players")
    for seat in seats:
        if seat.kind not in (HUMAN, REMOTE, *LEVELS) or seat.figure not in game.figures:
            raise ValueError(f'it has an unknown kind of player: "{seat.kind}", "{seat.figure}"')
    if len({seat.figure for seat in seats}) < len(seats):
        raise ValueError("two players have the same figure")
