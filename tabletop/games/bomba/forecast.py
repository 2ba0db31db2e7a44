"""How a deck will play, found by playing it."""

import hashlib
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from tabletop.base.sliced import Sliced
from tabletop.games.bomba.balance.card_verdicts import CardTrials, CardUse, Duel, Verdict
from tabletop.games.bomba.game import GAME
from tabletop.games.bomba.kit import DuelKit
from tabletop.play.chance import chance_for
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
    use: CardUse = field(default_factory=CardUse)
    trials: CardTrials = field(default_factory=CardTrials)

    def share(self, winner: int | None) -> float:
        return self.wins[winner] / max(1, self.duels)

    def progress(self, batches: float = 1) -> float:
        return _progress(self.duels, self.moves, batches)

    def work(self, kit: DuelKit, batches: float = 1) -> Sliced[None]:
        """Until it has so many batches of `DUELS`."""
        while self.progress(batches) < 1:
            yield from self.play_one(kit)

    def play_one(self, kit: DuelKit) -> Sliced[int | None]:
        """Gives the winner."""
        match = _begun(kit, self.first_seed + self.duels)
        yield from _played(match)
        self.duels, self.turns = self.duels + 1, self.turns + match.state.turns
        self.moves += len(match.steps)
        self.wins[match.winner] += 1
        self.use.add(kit.rules.cards, match)
        return _done_with(match)

    def trials_progress(self, kit: DuelKit, batches: float) -> float:
        in_doubt = self.trials.in_doubt(kit.rules.cards)
        return _progress(self.trials.duels, self.trials.moves, batches) if in_doubt else 1

    def wants_trials(self, kit: DuelKit, batches: float) -> bool:
        return self.trials_progress(kit, batches) < 1

    def play_a_trial(self, kit: DuelKit) -> Sliced[None]:
        """It counts towards no win rate, as it leaves cards out."""
        cards, match = kit.rules.cards, _begun(kit, self.trials.duels)
        yield
        absent = self.trials.deal(cards, match.opening, chance_for(match.seed, "trial"))
        yield from _played(match)
        self.trials.add(cards, match, absent)
        _done_with(match)

    def verdicts(self) -> dict[str, Verdict]:
        """By the card's id, and only those that are sure."""
        return {**self.use.dead(), **self.trials.too_strong}


def _progress(duels: int, moves: int, batches: float) -> float:
    return min(1, max(duels, moves // MOVES_FOR_A_DUEL) / (batches * DUELS))


def _begun(kit: DuelKit, seed: int) -> Duel:
    return Match.begin(kit.rules, seed, GAME.make_players(kit, ("normal", "normal")))


def _played(match: Duel) -> Sliced[None]:
    yield
    while match.advance():
        yield


def _done_with(match: Duel) -> int | None:
    """Gives the winner. A long duel's steps refer back to it, and would wait for the collector."""
    winner = match.winner
    match.steps.clear()
    return winner


class Forecasts:
    """Those of the latest decks, by how they play, so that an undo finds its figures again."""

    def __init__(self) -> None:
        self._known: dict[Hashable, DuelForecast] = {}

    def of(self, key: Hashable, begun: DuelForecast | None = None) -> DuelForecast:
        """By `as_played`. `begun` serves if the deck is new."""
        self._known[key] = self._known.pop(key, begun or DuelForecast())
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]
        return self._known[key]


def as_played(kit: DuelKit) -> Hashable:
    """The same for any titles, pictures and order of the cards.

    It is a digest, as the cards of many remembered decks would make each collection long.
    """
    cards = kit.rules.cards
    kinds = cards.weapons, cards.aliens, cards.tricks, cards.planets
    parts = *(kind.values() for kind in kinds), *cards.copies
    return hashlib.sha256(str([sorted(map(repr, part)) for part in parts]).encode()).digest()
