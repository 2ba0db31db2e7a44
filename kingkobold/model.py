"""The pieces of the game: the board, the cards and the moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

START = 0

EffectKind = Literal["move", "roll_again", "miss_turn", "leader_back", "swap", "next_star"]


@dataclass(frozen=True, slots=True)
class Board:
    """A path of squares numbered from 1. START is 0, and the Ruby is one past the last."""

    squares: int
    stars: frozenset[int] = frozenset()
    arrows: Mapping[int, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for square in (*self.stars, *self.arrows):
            if not START < square <= self.squares:
                raise ValueError(f"there is no square {square}")
        for square, end in self.arrows.items():
            if not square < end <= self.squares or square in self.stars:
                raise ValueError(f"square {square} can't be an Arrow to square {end}")

    @property
    def ruby(self) -> int:
        return self.squares + 1


@dataclass(frozen=True, slots=True)
class Effect:
    kind: EffectKind
    squares: int = 0


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    effects: tuple[Effect, ...]
    copies: int = 1


@dataclass(frozen=True, slots=True)
class Roll:
    """Roll a die: for first player, to move, in a fight or to fall back."""


@dataclass(frozen=True, slots=True)
class Draw:
    """Turn over the top card."""


@dataclass(frozen=True, slots=True)
class Pick:
    """Of two dice, move by the one that shows so many pips."""

    pips: int


@dataclass(frozen=True, slots=True)
class Keep:
    """Of two cards, follow the one with this id."""

    card: str


Move = Roll | Draw | Pick | Keep
