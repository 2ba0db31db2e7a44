"""How a deck will play, found by playing it."""

from collections import Counter
from dataclasses import dataclass, field

from tabletop.base.sliced import Sliced
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit
from tabletop.play.match import Match

DUELS = 300


@dataclass
class DuelForecast:
    """It grows as `work` goes on."""

    duels: int = 0
    turns: int = 0
    wins: Counter[int | None] = field(default_factory=Counter)

    def work(self, kit: DuelKit) -> Sliced[None]:
        players = GAME.make_players(kit, ("normal", "normal"))
        for seed in range(DUELS):
            match = Match.begin(kit.rules, seed, players)
            while match.advance():
                yield
            self.duels, self.turns = self.duels + 1, self.turns + match.state.turns
            self.wins[match.winner] += 1
