"""What the storyteller says of a cup."""

from collections.abc import Sequence

from tabletop.games.kingkobold.kit import RaceKit
from tabletop.games.kingkobold.kobold_names import call
from tabletop.i18n.spoken import spoken
from tabletop.i18n.translate import tr
from tabletop.session.cup import Standing

RULE = spoken("Every race wins you gems. The most gems win the King's Cup!")
GEMS = spoken("Gems for everyone!")
_LEADS = spoken("You have the most gems!")
_LEVEL = spoken("It's neck and neck!")
_NEXT = spoken("On to the next race!")
_LAST = spoken("Just one race to go!")
_OVER = spoken("That was the last race. Time for the prizes!")
_WINS = spoken("You win the King's Cup!")
_SHARED = spoken("You share the King's Cup!")
_PRIZES = spoken("And there's a prize for everyone!")


def _leaders(standing: Standing[RaceKit]) -> Sequence[str]:
    placed = zip(standing.cup.seats, standing.places, strict=True)
    return [call(seat.figure) for seat, place in placed if place == 1]


def between_races(standing: Standing[RaceKit]) -> list[str]:
    if standing.next_race is None:
        return [tr(_OVER)]
    if standing.last_race is None:
        return [tr(RULE)]
    leaders = _leaders(standing)
    lead = [*leaders, tr(_LEADS)] if len(leaders) == 1 else [tr(_LEVEL)]
    return [*lead, tr(_LAST if standing.outcomes.count(None) == 1 else _NEXT)]


def on_the_podium(standing: Standing[RaceKit]) -> list[str]:
    leaders = _leaders(standing)
    return [*leaders, tr(_WINS if len(leaders) == 1 else _SHARED), tr(_PRIZES)]
