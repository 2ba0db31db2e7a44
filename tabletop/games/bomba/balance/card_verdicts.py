"""The cards that are dead or too strong.

A card is dead if it is put to use less than one time in ten that it comes to hand. It is too
strong if, in trial duels that leave cards out at random, each copy more than doubles its side's
odds. Either must hold beyond the margin.
"""

import math
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bomba import Cards, events
from bomba.moves import Move
from bomba.state import State
from bomba.view import View
from tabletop.base.confidence import interval, note
from tabletop.games.bomba.tally import tally_duel
from tabletop.play.match import Match

Duel = Match[State, Move, events.Event, View]

SELDOM = 0.1
STRONG_ODDS = 2.0
MOST_LEFT_OUT = 2  # Copies of one card.
MOST_KINDS = 200  # Among more, one card is drawn too seldom to tell.
SURE = 2.5  # Standard errors. More than usual, as each card is judged many times.
CLEAR = 1.5  # Those by which a card must fall short, to be left in from then on.
FEWEST_DUELS = 50


class Dead(NamedTuple):
    played: float  # The share of the times that it came to hand.


class TooStrong(NamedTuple):
    present: float  # Its side's share of the trials with all its copies,
    absent: float  # and of those with some left out.


Verdict = Dead | TooStrong


def too_many_kinds(cards: Cards) -> bool:
    return sum(map(len, cards.copies)) > MOST_KINDS


@dataclass
class CardUse:
    """How often each card came to hand, and was put to use."""

    duels: int = 0
    held: Counter[str] = field(default_factory=Counter)
    tally: Counter[str] = field(default_factory=Counter)

    def add(self, cards: Cards, duel: Duel) -> None:
        self.duels += 1
        self.tally.update(tally_duel(duel))
        self.held.update(card for hand in duel.opening.hands for card in hand)
        for event in (event for step in duel.steps for event in step.events):
            if isinstance(event, events.Drew):
                self.held.update(event.cards)
            elif isinstance(event, events.Fought):
                # The computer fires weapons that add nothing, only to be rid of them.
                for weapon, laid in Counter(event.weapons).items():
                    if not cards.weapons[weapon].strength(laid):
                        self.tally[f"used {weapon}"] -= laid

    def dead(self) -> dict[str, Dead]:
        uses = ((card, self.tally[f"used {card}"], held) for card, held in self.held.items())
        return {
            card: Dead(used / held)
            for card, used, held in (uses if self.duels >= FEWEST_DUELS else ())
            if used < held * SELDOM and interval(used, held)[1] < SELDOM
        }


@dataclass
class CardTrials:
    """Each trial leaves out half of the cards that are still in doubt, by the toss of a coin.

    Luck of the draw would tell little, as nearly every card is drawn in the course of a duel.
    """

    duels: int = 0
    moves: int = 0
    tally: Counter[str] = field(default_factory=Counter)
    cleared: set[str] = field(default_factory=set)
    too_strong: dict[str, TooStrong] = field(default_factory=dict)

    def in_doubt(self, cards: Cards) -> list[tuple[int, str]]:
        """Each with its seat."""
        if too_many_kinds(cards):
            return []
        return [
            (seat, card)
            for seat, copies in enumerate(cards.copies)
            for card in copies
            if card not in self.cleared and card not in self.too_strong
        ]

    def deal(self, cards: Cards, opening: State, chance: Random) -> set[str]:
        """Deals it again without some cards, and gives those."""
        absent = {card for _, card in self.in_doubt(cards) if chance.random() < 0.5}
        for seat, copies in enumerate(cards.copies):
            pile = list((copies - Counter(dict.fromkeys(absent, MOST_LEFT_OUT))).elements())
            chance.shuffle(pile)
            dealt = len(opening.hands[seat])
            opening.hands[seat], opening.decks[seat] = pile[:dealt], pile[dealt:]
        return absent

    def add(self, cards: Cards, duel: Duel, absent: set[str]) -> None:
        self.duels, self.moves = self.duels + 1, self.moves + len(duel.steps)
        winner = duel.winner
        for seat, card in self.in_doubt(cards):
            note(self.tally, f"{card} {'absent' if card in absent else 'present'}", winner == seat)
            if self.duels >= FEWEST_DUELS and self.duels % 10 == 0:
                self._judge(card, min(MOST_LEFT_OUT, cards.copies[seat][card]))

    def _judge(self, card: str, copies: int) -> None:
        """By Woolf's interval for a ratio of odds, with half a duel more in each group."""
        keys = f"{card} present", f"{card} absent"
        won = [self.tally[f"{key} and won"] + 0.5 for key in keys]
        lost = [self.tally[key] + 1 - wins for key, wins in zip(keys, won, strict=True)]
        excess = math.log(won[0] / lost[0] / (won[1] / lost[1]) / STRONG_ODDS**copies)
        error = math.sqrt(sum(1 / group for group in (*won, *lost)))
        if excess > SURE * error:
            shares = (wins / (wins + losses) for wins, losses in zip(won, lost, strict=True))
            self.too_strong[card] = TooStrong(*shares)
        elif excess < -CLEAR * error:
            self.cleared.add(card)
