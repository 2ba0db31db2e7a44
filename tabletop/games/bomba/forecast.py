"""How a deck will play, found by playing it."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from bomba import Cards
from tabletop.base.sliced import Sliced
from tabletop.games.bomba.balance.card_verdicts import CardRecord
from tabletop.games.bomba.deck import BombaDeck
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit
from tabletop.play.match import Match

DUELS = 300
MOVES_FOR_A_DUEL = 250  # Five times the usual. A deck with longer duels gets fewer, and so ends.
REMEMBERED = 40


@dataclass
class DuelForecast:
    """It grows as `work` goes on. Work that was dropped goes on from its last whole duel."""

    first_seed: int = 0
    duels: int = 0
    turns: int = 0
    moves: int = 0
    wins: Counter[int | None] = field(default_factory=Counter)
    cards: CardRecord = field(default_factory=CardRecord)

    def share(self, winner: int | None) -> float:
        return self.wins[winner] / max(1, self.duels)

    def progress(self, batches: float = 1) -> float:
        return min(1, max(self.duels, self.moves // MOVES_FOR_A_DUEL) / (batches * DUELS))

    def work(self, kit: DuelKit, batches: float = 1) -> Sliced[None]:
        """Until it has so many batches of `DUELS`."""
        while self.progress(batches) < 1:
            yield from self.play_one(kit)

    def play_one(self, kit: DuelKit) -> Sliced[int | None]:
        """Gives the winner."""
        players = GAME.make_players(kit, ("normal", "normal"))
        match = Match.begin(kit.rules, self.first_seed + self.duels, players)
        yield
        while match.advance():
            yield
        self.duels, self.turns = self.duels + 1, self.turns + match.state.turns
        self.moves += len(match.steps)
        self.wins[match.winner] += 1
        self.cards.add(kit.rules.cards, match)
        return match.winner


class Forecasts:
    """Those of the latest decks, by how they play, so that an undo finds its figures again."""

    def __init__(self) -> None:
        self._known: dict[Hashable, DuelForecast] = {}

    def of(self, deck: BombaDeck, begun: DuelForecast | None = None) -> DuelForecast:
        """`begun` serves if the deck is new."""
        key = _as_played(deck.for_engine())
        self._known[key] = self._known.pop(key, begun or DuelForecast())
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]
        return self._known[key]


def _as_played(cards: Cards) -> Hashable:
    """The same for any titles, pictures and order of the cards."""
    kinds = cards.weapons, cards.aliens, cards.tricks, cards.planets
    return *(frozenset(kind.values()) for kind in kinds), *map(frozenset, cards.copies)
