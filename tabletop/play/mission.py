"""What the tabletop knows of a game alone with a set goal: a mission, a puzzle or a daily game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# "own" is a user's mission, and "code" a deal that a friend has sent.
Series = Literal["campaign", "puzzle", "daily", "code", "own"]


@dataclass(frozen=True)
class MissionScore:
    """As a result holds it. The result's winner says whether the goal was met."""

    series: Series
    id: str  # Within its series, such as a file's name or a date.
    stars: list[int]  # Those earned, from 0.
    rounds: int


class MissionFacts(NamedTuple):
    title: str
    seat: int  # The player's.
    is_puzzle: bool
    opponent: str  # A name, or empty for its figure's own.
    level: str  # The opponent's.
    keeps_deal: bool  # Whether another try has the same cards.
