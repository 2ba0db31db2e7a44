"""What a hand is worth. Like every value in the tactics, it is in points of alien Strength."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from bomba.cards import CAPTAIN, Cards, EffectKind, Trick
from bomba.tactics.ability_value import worth

UNSEEN = ""  # Stands for any card that the player has not seen. No real card has this id.

# What it is worth to keep an effect for later. A card is played only when it gains more.
KEEP_VALUE: dict[EffectKind, float] = {
    "multi_fight": 2.0,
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
    "reveal": 0.1,
    "power": 0.0,  # It counts as firepower instead.
    "trap": 2.0,
    "send_back": 2.0,
}
KEEP_VALUE_FOR_SULTAN: dict[EffectKind, float] = {
    **KEEP_VALUE,
    "eagle_to_planet": 2.7,
    "eagle_to_space": 2.8,
    "recover": 2.2,
    "discard": 1.6,
    "move_alien": 1.7,
    "modify_planet": 0.1,
    "deploy": 0.1,
    "send_back": 0.6,
}
ALIEN_IN_HAND = 0.3  # Of its Strength: it is safe there, but has yet to be placed.
ABILITY_IN_HAND = 0.5
UNSEEN_FOR_SULTAN = 1.9
UNSEEN_FOR_CAPTAIN = 0.8  # Besides the firepower that it may add.
FIREPOWER = 1.2
SAMPLE_DRAWS = 100
MOST_UNSEEN = 10  # Any more are taken to add no firepower.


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
    firepowers = _firepowers(cards, weapons, min(unseen, MOST_UNSEEN), doubled)
    if power := sum([_power(trick) * hand.count(trick.id) for trick in tricks]):
        firepowers = tuple([firepower + power for firepower in firepowers])
    # A second copy of a trick counts for half, so that it is the first to be discarded.
    kept = sum([_keep_value(trick) * (1 + hand.count(trick.id)) / 2 for trick in tricks])
    mean = sum(firepowers) / len(firepowers)
    return CaptainsHand(firepowers, FIREPOWER * mean + kept + UNSEEN_FOR_CAPTAIN * unseen)


def _power(trick: Trick) -> int:
    return sum([e.amount for e in trick.effects if e.kind == "power"]) if trick.star else 0


@lru_cache(maxsize=4096)
def _firepowers(
    cards: Cards, weapons: tuple[str, ...], unseen: int, doubled: bool
) -> tuple[int, ...]:
    if not (unseen and cards.copies[CAPTAIN]):
        return (cards.firepower(weapons, doubled),)
    held, plain = Counter(weapons), cards.firepower(weapons)
    draws, draws_with = _sample_draws(cards, unseen)
    powers = [plain + power for _, power in draws]
    for kind, count in held.items():
        strength = cards.weapons[kind].strength
        for index, drawn in draws_with.get(kind, ()):
            powers[index] += strength(count + drawn) - strength(count) - strength(drawn)
    if doubled:
        gains = sorted([(cards.gain(kind, count), kind) for kind, count in held.items()])[::-1]
        for index, (sets, _) in enumerate(draws):
            best = [cards.gain(kind, held.get(kind, 0) + drawn) for kind, drawn in sets.items()]
            for gain, kind in gains:
                if kind not in sets:
                    best.append(gain)
                    break
            powers[index] += max(best) if best else 0
    return tuple(sorted(powers))


@lru_cache(maxsize=2 * MOST_UNSEEN)
def _sample_draws(
    cards: Cards, unseen: int
) -> tuple[list[tuple[Counter[str], int]], dict[str, list[tuple[int, int]]]]:
    """Each draw's weapons and firepower; and for each kind, which draws hold it, and how often."""
    deck = list(cards.copies[CAPTAIN].elements())
    samples = Random(0)  # Fixed, so that a hand is always worth the same.
    draws = []
    draws_with: dict[str, list[tuple[int, int]]] = {}
    for index in range(SAMPLE_DRAWS):
        drawn = [card for card in samples.choices(deck, k=unseen) if card in cards.weapons]
        draws.append((sets := Counter(drawn), cards.firepower(drawn)))
        for kind, count in sets.items():
            draws_with.setdefault(kind, []).append((index, count))
    return draws, draws_with


def sultans_hand_value(cards: Cards, hand: list[str]) -> float:
    value = 0.0
    for card in hand:
        if alien := cards.aliens.get(card):
            value += ALIEN_IN_HAND * alien.strength
            if alien.abilities:
                value += ABILITY_IN_HAND * worth(alien.abilities, "landing", "there", "defeated")
        else:
            trick = cards.tricks.get(card)
            value += _keep_value(trick, KEEP_VALUE_FOR_SULTAN) if trick else UNSEEN_FOR_SULTAN
    return value


def _keep_value(trick: Trick, values: dict[EffectKind, float] = KEEP_VALUE) -> float:
    return sum([values[effect.kind] for effect in trick.effects])
