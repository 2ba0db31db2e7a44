"""What a hand is worth. Like every value in the tactics, it is in points of alien Strength."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from bomba.cards import CAPTAIN, Cards, EffectKind, Trick

UNSEEN = ""  # Stands for any card that the player has not seen. No real card has this id.

# What it is worth to keep an effect for later. A card is played only when it gains more.
KEEP_VALUE: dict[EffectKind, float] = {
    "multi_fight": 1.3,
    "double": 1.0,
    "eagle_to_planet": 2.2,
    "eagle_to_space": 1.7,
    "draw": 1.6,
    "recover": 1.7,
    "discard": 1.4,
    "move_alien": 2.0,
    "eliminate": 3.0,
    "modify_planet": 0.8,
    "deploy": 0.4,
}
KEEP_VALUE_FOR_SULTAN: dict[EffectKind, float] = {
    **KEEP_VALUE,
    "eagle_to_space": 2.4,
    "move_alien": 1.3,
    "modify_planet": 0.1,
}
ALIEN_IN_HAND = 0.5  # Of its Strength: it is safe there, but has yet to be placed.
UNSEEN_FOR_SULTAN = 1.9
UNSEEN_FOR_CAPTAIN = 0.8  # Besides the firepower that it may add.
FIREPOWER = 1.2
SAMPLE_DRAWS = 100


@dataclass(frozen=True, slots=True)
class CaptainsHand:
    """The Captain's hand, with its unseen cards filled in many times over."""

    firepowers: tuple[int, ...]  # Sorted.
    value: float

    def odds(self, strength: int) -> float:
        """The chance that the hand can beat so much Strength."""
        return 1 - bisect_left(self.firepowers, strength) / len(self.firepowers)


@lru_cache(maxsize=16_384)
def captains_hand(cards: Cards, hand: tuple[str, ...]) -> CaptainsHand:
    tricks = [cards.tricks[card] for card in dict.fromkeys(hand) if card in cards.tricks]
    doubled = any(trick.star and trick.effects[0].kind == "double" for trick in tricks)
    weapons = tuple(card for card in hand if card in cards.weapons)
    unseen = hand.count(UNSEEN)
    firepowers = _firepowers(cards, weapons, unseen, doubled)
    # A second copy of a trick counts for half, so that it is the first to be discarded.
    kept = sum([_keep_value(trick) * (1 + hand.count(trick.id)) / 2 for trick in tricks])
    mean = sum(firepowers) / len(firepowers)
    return CaptainsHand(firepowers, FIREPOWER * mean + kept + UNSEEN_FOR_CAPTAIN * unseen)


@lru_cache(maxsize=4096)
def _firepowers(
    cards: Cards, weapons: tuple[str, ...], unseen: int, doubled: bool
) -> tuple[int, ...]:
    deck = list(cards.copies[CAPTAIN].elements())
    if not (unseen and deck):
        return (cards.firepower(weapons, doubled),)
    samples = Random(0)  # Fixed, so that a hand is always worth the same.
    draws = (samples.choices(deck, k=unseen) for _ in range(SAMPLE_DRAWS))
    hands = ([*weapons, *(card for card in drawn if card in cards.weapons)] for drawn in draws)
    return tuple(sorted(cards.firepower(hand, doubled) for hand in hands))


def sultans_hand_value(cards: Cards, hand: list[str]) -> float:
    value = 0.0
    for card in hand:
        if card in cards.aliens:
            value += ALIEN_IN_HAND * cards.aliens[card].strength
        else:
            trick = cards.tricks.get(card)
            value += _keep_value(trick, KEEP_VALUE_FOR_SULTAN) if trick else UNSEEN_FOR_SULTAN
    return value


def _keep_value(trick: Trick, values: dict[EffectKind, float] = KEEP_VALUE) -> float:
    return sum([values[effect.kind] for effect in trick.effects])
