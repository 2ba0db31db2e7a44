"""The move to make, and why. It is given the player's view, and so knows no hidden card."""

from collections.abc import Sequence
from typing import NamedTuple

from bomba.moves import Move
from bomba.tactics import hindsight
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.hint_words import reason
from tabletop.games.bomba.kit import DuelKit


class Hint(NamedTuple):
    move: Move
    reason: str


def hint_for(kit: DuelKit, view: View) -> Sliced[Hint]:
    line = yield from hindsight.advice(kit.rules, view)
    return Hint(line.moves[0], reason(kit.rules, kit.wording, view, line.moves))


def hint_against(kit: DuelKit, view: View, better: Sequence[Move], made: Move) -> Sliced[Hint]:
    """Why a line is better than the move that was made."""
    yield
    return Hint(better[0], reason(kit.rules, kit.wording, view, better))
