"""A mission with the seed that deals it."""

from typing import NamedTuple

from msgspec.structs import replace

from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.play.mission import Series


class Deal(NamedTuple):
    kit: DuelKit
    seed: int | None  # None deals afresh each time.


def filed_as(kit: DuelKit, series: Series, name: str, to_beat: int | None = None) -> DuelKit:
    mission = replace(mission_of(kit), series=series, id=name, to_beat=to_beat)
    return DuelKit(kit.deck, kit.pictures, mission)
