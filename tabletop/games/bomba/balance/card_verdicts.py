"""The cards that are dead or too strong.

A card is dead if it is played less than one time in ten that it comes to hand. It is too strong if
being shuffled near the top of its deck, which is pure chance, more than doubles its side's odds.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from bomba import Cards, events
from bomba.moves import Move
from bomba.state import State
from bomba.view import View
from tabletop.base.confidence import interval, note
from tabletop.games.bomba.tally import tally_duel
from tabletop.play.match import Match

SELDOM = 0.1
STRONG_ODDS = 2.0
TOP = 12  # Cards: the first hand, and about three turns' draws.
SURE = 3.0  # Standard errors. Two would cry wolf, with many cards judged after every duel.
FEWEST_DUELS = 50


class Dead(NamedTuple):
    played: float  # The share of the times that it came to hand.


class TooStrong(NamedTuple):
    early: float  # Its side's share of wins when it came early,
    late: float  # and when it didn't.


Verdict = Dead | TooStrong


@dataclass
class CardRecord:
    """What each card did in a run of duels."""

    duels: int = 0
    tally: Counter[str] = field(default_factory=Counter)

    def add(self, cards: Cards, match: Match[State, Move, events.Event, View]) -> None:
        tally, opening = self.tally, match.opening
        self.duels += 1
        tally.update(tally_duel(match))
        tally[f"won by {match.winner}"] += 1
        held = Counter(card for hand in opening.hands for card in hand)
        for step in match.steps:
            for event in step.events:
                if isinstance(event, events.Drew):
                    held.update(event.cards)
        tally.update({f"held {card}": times for card, times in held.items()})
        for seat, (hand, pile) in enumerate(zip(opening.hands, opening.decks, strict=True)):
            top, size = [*hand, *reversed(pile[-TOP:])][:TOP], len(hand) + len(pile)
            for card, count in Counter(top).items():
                if count * size > len(top) * cards.copies[seat][card]:  # More than its share.
                    note(tally, f"early {card}", match.winner == seat)

    def verdicts(self, cards: Cards) -> dict[str, Verdict]:
        """By the card's id, and only those that are sure."""
        if self.duels < FEWEST_DUELS:
            return {}
        return {
            card: verdict
            for seat, copies in enumerate(cards.copies)
            for card in copies
            if (verdict := self._dead(card) or self._too_strong(card, seat))
        }

    def _dead(self, card: str) -> Dead | None:
        held, used = self.tally[f"held {card}"], self.tally[f"used {card}"]
        sure = used < held * SELDOM and interval(used, held)[1] < SELDOM
        return Dead(used / held) if sure else None

    def _too_strong(self, card: str, seat: int) -> TooStrong | None:
        early, early_wins = self.tally[f"early {card}"], self.tally[f"early {card} and won"]
        late, late_wins = self.duels - early, self.tally[f"won by {seat}"] - early_wins
        if not (early and late):
            return None
        # Woolf's interval for a ratio of odds, with half a duel more in each group.
        groups = [n + 0.5 for n in (early_wins, early - early_wins, late_wins, late - late_wins)]
        ratio = groups[0] / groups[1] / (groups[2] / groups[3])
        least = ratio / math.exp(SURE * math.sqrt(sum(1 / group for group in groups)))
        return TooStrong(early_wins / early, late_wins / late) if least > STRONG_ODDS else None
