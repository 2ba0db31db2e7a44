"""Which species the Captain still lacks, and which of those he has few chances to meet."""

from typing import Literal

from bomba import SULTAN, Cards
from bomba.view import View

Rarity = Literal["defeated", "new", "rare"]
FEW = 2


def copies_left(cards: Cards, view: View, alien: str) -> int:
    """On the planets, in the Sultan's hand and in his deck."""
    gone = view.discards[SULTAN].count(alien) + view.trophies.count(alien)
    return cards.aliens[alien].copies - gone


def rarity(cards: Cards, view: View, alien: str) -> Rarity:
    """Where the deck has only a copy or two of most species, that does not make one rare."""
    if alien in view.trophies:
        return "defeated"
    left = copies_left(cards, view, alien)
    if left > FEW:
        return "new"
    every_copy = sum(species.copies for species in cards.aliens.values())
    return "rare" if left * len(cards.aliens) < every_copy else "new"
