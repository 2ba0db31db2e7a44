"""The cards as the rules know them: numbers and effects, without titles or pictures."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal

from bomba.abilities import Ability, constants_of, refuse_unusable
from bomba.goal import PLANETS_TO_WIN, USUAL_GOAL, Goal
from bomba.memo import Memo
from bomba.subsets import Subset, subsets

SULTAN, CAPTAIN = 0, 1

PLANETS_ON_TABLE = 3
FEWEST_PLANETS = PLANETS_ON_TABLE + PLANETS_TO_WIN - 1
MOST_PLACED = 3
MOST_JETTISONED = 3

EffectKind = Literal[
    "multi_fight",
    "double",
    "eagle_to_planet",
    "eagle_to_space",
    "draw",
    "recover",
    "discard",
    "move_alien",
    "eliminate",
    "modify_planet",
    "deploy",
    "reveal",
    "power",
    "trap",
    "send_back",
]
# The effects that mean nothing in the other side's hands.
ONLY_FOR: dict[EffectKind, int] = {
    "multi_fight": CAPTAIN,
    "double": CAPTAIN,
    "eliminate": CAPTAIN,
    "power": CAPTAIN,
    "trap": CAPTAIN,
    "deploy": SULTAN,
}


@dataclass(frozen=True, slots=True)
class Effect:
    kind: EffectKind
    amount: int = 0  # Cards, aliens or Strength, as the kind requires.


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    copies: int
    strengths: tuple[int, ...]  # Of a set of one card, of two, and so on.
    further: int = 0  # For each card beyond those.

    def strength(self, cards: int) -> int:
        beyond = cards - len(self.strengths)
        if beyond > 0:
            return self.strengths[-1] + beyond * self.further
        return self.strengths[cards - 1] if cards else 0


@dataclass(frozen=True, slots=True)
class Alien:
    id: str
    copies: int
    strength: int
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True, slots=True)
class Trick:
    """A card that is neither weapon nor alien. One with a star takes no action."""

    id: str
    copies: int
    effects: tuple[Effect, ...]
    star: bool = False


@dataclass(frozen=True, slots=True)
class Planet:
    id: str
    strength: int
    abilities: tuple[Ability, ...] = ()


class Cards:
    """Both decks and the planets."""

    def __init__(
        self,
        *,
        weapons: Sequence[Weapon],
        patrol: Sequence[Trick],
        aliens: Sequence[Alien],
        sultan: Sequence[Trick],
        planets: Sequence[Planet],
    ) -> None:
        self.weapons = {card.id: card for card in weapons}
        self.aliens = {card.id: card for card in aliens}
        self.tricks = {card.id: card for card in (*patrol, *sultan)}
        self.planets = {card.id: card for card in planets}
        sides: tuple[list[Alien | Weapon | Trick], ...] = [*aliens, *sultan], [*weapons, *patrol]
        self.copies = tuple(Counter({card.id: card.copies for card in side}) for side in sides)
        self.size = sum(copies.total() for copies in self.copies)
        self.volleys = Memo(self._volleys, 32_768, _size_of_volleys)
        _refuse_duplicates("cards", (card.id for side in sides for card in side))
        _refuse_duplicates("planets", (planet.id for planet in planets))
        if len(planets) < FEWEST_PLANETS:
            raise ValueError(f"a set needs {FEWEST_PLANETS} planets or more, not {len(planets)}")
        if any("" in copies for copies in self.copies):
            raise ValueError("every card needs an id")
        for weapon in weapons:
            if not weapon.strengths:
                raise ValueError(f'weapon "{weapon.id}" has no Strength')
        for seat, tricks in ((SULTAN, sultan), (CAPTAIN, patrol)):
            for trick in tricks:
                _refuse_unusable(trick, seat)
        self._index_abilities()
        self.goal = USUAL_GOAL

    def played_for(self, goal: Goal) -> "Cards":
        """The goal lies with the cards, as all that plays or judges a move is handed them."""
        if goal.take not in (None, *self.planets) or goal.defeat not in (None, *self.aliens):
            raise ValueError("its goal names a card that its deck lacks")
        cards = copy(self)
        cards.goal = goal
        return cards

    def _index_abilities(self) -> None:
        owners: list[Alien | Planet] = [*self.aliens.values(), *self.planets.values()]
        for owner in owners:
            refuse_unusable(owner.id, owner.abilities, isinstance(owner, Planet))
        self.has_abilities = any(owner.abilities for owner in owners)
        self.constants = {name: constants_of(p.abilities) for name, p in self.planets.items()}
        own = {name: constants_of(alien.abilities) for name, alien in self.aliens.items()}
        self.boosters = {name: each.boost for name, each in own.items() if each.boost}
        self.guards = {
            name
            for name, alien in self.aliens.items()
            if any(ability.kind == "guard" for ability in alien.abilities)
        }
        self._armoured = {name: self.aliens[name].strength + own[name].armour for name in own}
        self._toughness = Memo(self._with_armour, 16)

    def _with_armour(self, armour: int) -> dict[str, int]:
        return {alien: max(0, own + armour) for alien, own in self._armoured.items()}

    def toughness_on(self, planet: str) -> dict[str, int]:
        """The firepower that it takes to defeat each species there."""
        return self._toughness[self.constants[planet].armour]

    def strongest(self, aliens: Iterable[str], most: float = math.inf) -> str | None:
        """Of those with a Strength of `most` or less. Among equals, the last by its id."""
        known = self.aliens
        ranked = [(known[alien].strength, alien) for alien in known.keys() & aliens]
        return max([each for each in ranked if each[0] <= most], default=(0, None))[1]

    def alien_strength(self, aliens: Iterable[str]) -> int:
        """As printed. `bomba.strength` has what they count for on a planet."""
        total = 0
        for alien in aliens:  # For so few, a loop takes half the time of `sum`.
            total += self.aliens[alien].strength
        return total

    def firepower(self, weapons: Sequence[str], doubled: bool = False) -> int:
        """Weapons count by sets of one kind, and the sets add up."""
        total, sets = 0, _sets(weapons)
        for kind, laid in sets.items():
            total += self.weapons[kind].strength(laid)
        if doubled and sets:
            total += max(map(self.gain, sets, sets.values()))
        return total

    def _volleys(self, held: tuple[Subset, bool]) -> list[tuple[Subset, int]]:
        """Each way to lay some of these sorted weapons, with its firepower, doubled or not."""
        weapons, doubled = held
        choices = subsets(weapons, len(weapons))[1:]
        return [(laid, self.firepower(laid, doubled)) for laid in choices]

    def best_to_double(self, weapons: Sequence[str]) -> str:
        sets = _sets(weapons)
        return max(sorted(sets), key=lambda kind: self.gain(kind, sets[kind]))

    def gain(self, kind: str, laid: int) -> int:
        """What doubling a card adds to a set of so many."""
        weapon = self.weapons[kind]
        return weapon.strength(laid + 1) - weapon.strength(laid)


def _size_of_volleys(held: tuple[Subset, bool], found: list[tuple[Subset, int]]) -> int:
    return len(held[0]) * len(found) + 1


def _sets(weapons: Sequence[str]) -> dict[str, int]:
    sets: dict[str, int] = {}
    for kind in weapons:  # For so few, a `Counter` takes three times as long.
        sets[kind] = sets.get(kind, 0) + 1
    return sets


def _refuse_duplicates(what: str, ids: Iterable[str]) -> None:
    for name, count in Counter(ids).items():
        if count > 1:
            raise ValueError(f'{count} {what} have the id "{name}"')


def _refuse_unusable(trick: Trick, seat: int) -> None:
    if not trick.effects:
        raise ValueError(f'card "{trick.id}" has no effect')
    for effect in trick.effects:
        if ONLY_FOR.get(effect.kind, seat) != seat:
            owner = "Captain" if seat == SULTAN else "Sultan"
            raise ValueError(f'card "{trick.id}": only the {owner} can use "{effect.kind}"')
