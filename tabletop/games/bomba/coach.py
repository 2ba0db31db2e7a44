"""What the review of a duel asks about its moves."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bomba import events
from bomba.moves import Move
from bomba.tactics import hindsight
from bomba.view import View
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.kit import DuelKit
from tabletop.i18n.translate import tr


class DuelCoach(NamedTuple):
    kit: DuelKit

    def doubt(self, view: View, move: Move) -> float:
        return hindsight.doubt(self.kit.rules, view, move)

    def sure_win(self, view: View) -> tuple[Move, ...]:
        return hindsight.sure_win(self.kit.rules, view)

    def regret(self, view: View, move: Move) -> Sliced[tuple[float, tuple[Move, ...]]]:
        cost, better = yield from hindsight.regret(self.kit.rules, view, move)
        return cost, better.moves

    def foresee(self, views: Sequence[View], move: Move, chance: Random) -> Sliced[Sequence[float]]:
        sultans = yield from hindsight.sultans_chance_after(self.kit.rules, views, move, chance)
        return sultans, 1 - sultans

    def move_words(self, move: Move) -> str:
        return self.kit.wording.move(move)

    def luck_words(self, told: Sequence[object]) -> str:
        wording, lines, drawn = self.kit.wording, [], list[str]()
        for event in told:
            match event:
                case events.PlanetRevealed(planet):
                    lines.append(tr("{planet} turned up.", planet=wording.planets[planet].name))
                case events.Discarded(_, cards, "forced"):
                    lines.append(tr("The random discard: {cards}.", cards=wording.listed(cards, 3)))
                case events.Drew(cards=cards):
                    drawn += cards
        if drawn:
            lines.append(tr("The draw: {cards}.", cards=wording.listed(drawn, 4)))
        return " ".join(lines)
