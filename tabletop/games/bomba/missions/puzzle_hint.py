"""A puzzle's hints, a step at a time: its idea, then what to move, and then the whole move."""

from typing import NamedTuple

from bomba.moves import Choose, Fight, Fly, Move, Place, Play, Take
from bomba.solver import TooManyWaysError
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit, mission_of
from tabletop.games.bomba.missions.model import shown
from tabletop.games.bomba.missions.proof import next_move
from tabletop.i18n.translate import tr, trn

HINT_TRIES = 100_000


class Step(NamedTuple):
    words: str
    move: Move | None = None  # To be picked.


def hint_steps(kit: DuelKit, view: View, at_the_start: bool) -> Sliced[list[Step]]:
    try:
        found = yield from next_move(kit.rules.cards, view, HINT_TRIES)
    except TooManyWaysError:
        return [Step(tr("There are too many possibilities here to work out a hint."))]
    if found is None:
        return [Step(tr("No sure way is left from here. Start again."))]
    move, length = found
    count = trn("It takes {count} move.", "It takes {count} moves.", length)
    idea = [Step(f"{shown(mission_of(kit).story)} {count}".strip())] if at_the_start else []
    return [*idea, *map(Step, _part_of(kit, move)), Step(kit.wording.move(move), move)]


def _part_of(kit: DuelKit, move: Move) -> list[str]:
    match move:
        case Play(card):
            return [tr("The next card to play is {card}.", card=kit.wording.cards[card].name)]
        case Place(planet):
            return [tr("Land on {planet}. But whom?", planet=kit.wording.planets[planet].name)]
        case Fly():
            return [tr("Now is the time to fly.")]
        case Fight():
            return [tr("Now is the time to fight.")]
        case Take():
            return [tr("Now is the time to take a planet.")]
        case Choose(target) if target.card:
            return [tr("Choose {target}.", target=kit.wording.cards[target.card].name)]
    return []
