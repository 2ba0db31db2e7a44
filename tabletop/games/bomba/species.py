"""Which species the Captain still lacks, and which of those he has few chances to meet."""

import math
from functools import lru_cache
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
    return "rare" if copies_left(cards, view, alien) <= _few(cards) else "new"


@lru_cache(maxsize=1)  # Each frame asks for each alien, and a deck may have thousands.
def _few(cards: Cards) -> int:
    average = sum(species.copies for species in cards.aliens.values()) / len(cards.aliens)
    return min(FEW, math.ceil(average) // 2)
