"""What the review of a duel asks about its moves."""

from random import Random
from typing import NamedTuple

from bomba.moves import Move
from bomba.tactics import hindsight
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit


class DuelCoach(NamedTuple):
    kit: DuelKit

    def doubt(self, view: View, move: Move) -> float:
        return hindsight.doubt(self.kit.rules, view, move)

    def regret(
        self, view: View, move: Move, chance: Random
    ) -> Sliced[tuple[float, tuple[Move, ...]]]:
        cost, better = yield from hindsight.regret(self.kit.rules, view, move, chance)
        return cost, better.moves
