"""What a mission's stars stand at."""

from collections.abc import Iterable
from typing import NamedTuple

from bomba.events import Event
from bomba.stars import Star, counted
from tabletop.games.bomba.missions.model import Mission
from tabletop.play.mission import MissionScore

_ROUNDS = Star("rounds", 0, at_most=True)


class StarCount(NamedTuple):
    star: Star
    so_far: int

    @property
    def is_met(self) -> bool:
        return self.star.is_met_by(self.so_far)

    @property
    def is_worth_showing(self) -> bool:
        """Not the round, which the table has, and not a matter of once or never."""
        return self.star.count != "rounds" and self.star.number > (not self.star.at_most)

    @property
    def is_lost(self) -> bool:
        return self.star.at_most and not self.is_met


def star_counts(mission: Mission, told: Iterable[Event]) -> list[StarCount]:
    told, first = list(told), mission.position.first_turn
    return [StarCount(star, counted(star, told, first)) for star in mission.stars]


def score_of(mission: Mission, told: Iterable[Event], winner: int | None) -> MissionScore:
    """Only a win earns stars."""
    told = list(told)
    counts = star_counts(mission, told) if winner == mission.seat else []
    stars = [number for number, count in enumerate(counts) if count.is_met]
    rounds = counted(_ROUNDS, told, mission.position.first_turn)
    return MissionScore(mission.series, mission.id, stars, rounds)
