"""The rules of Kapitan Bomba, a card duel. Only the names in `__all__` are public."""

from bomba.abilities import Ability
from bomba.cards import CAPTAIN, SULTAN, Alien, Cards, Effect, Planet, Trick, Weapon
from bomba.rules import IllegalMoveError, Rules

__all__ = [
    "CAPTAIN",
    "SULTAN",
    "Ability",
    "Alien",
    "Cards",
    "Effect",
    "IllegalMoveError",
    "Planet",
    "Rules",
    "Trick",
    "Weapon",
]
