"""A puzzle without its words."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from bomba import CAPTAIN, SULTAN, Cards
from bomba.goal import Goal
from bomba.position import Position, RulesFromPosition
from bomba.state import State, victory
from tabletop.games.bomba.missions.card_pool import shipped_set
from tabletop.games.bomba.missions.goal_form import HELD_OUT
from tabletop.play.chance import chance_for

Kind = Literal["now", "survive", "two"]
KINDS: tuple[Kind, ...] = "now", "survive", "two"  # By the turns that follow the player's first.
SEED = 0  # The game plays every puzzle with it.
MOST_IN_HAND, MOST_ON_A_PLANET = 6, 5


@cache
def cards_of(name: str, without: str | None = None) -> Cards:
    """A set's, in which the alien or planet `without` has lost its abilities."""
    deck = shipped_set(name)
    aliens, planets = [a.for_engine() for a in deck.alien], [p.for_engine() for p in deck.planet]
    return Cards(
        weapons=list(deck.for_engine().weapons.values()),
        patrol=[card.for_engine() for card in deck.patrol],
        aliens=[replace(a, abilities=()) if a.id == without else a for a in aliens],
        sultan=[card.for_engine() for card in deck.sultan],
        planets=[replace(p, abilities=()) if p.id == without else p for p in planets],
    )


@dataclass(frozen=True)
class Draft:
    set: str
    kind: Kind
    position: Position
    target: str | None = None  # The attacker's planet or alien. With none, he must win the duel.

    @property
    def seat(self) -> int:
        return self.position.first

    @property
    def attacker(self) -> int:
        return 1 - self.seat if self.kind == "survive" else self.seat

    @property
    def goal(self) -> Goal:
        return Goal(
            take=self.target if self.attacker == SULTAN else None,
            defeat=self.target if self.attacker == CAPTAIN else None,
            last_turn=self.position.first_turn + KINDS.index(self.kind),
            out_of_time=HELD_OUT[1 - self.attacker],
        )

    @property
    def is_possible(self) -> bool:
        """Whether the set can make it, it is not over, and it fits a tidy table."""
        position, cards = self.position, cards_of(self.set)
        planets = [each.planet for each in position.planets]
        targets = planets if self.attacker == SULTAN else cards.aliens
        return (
            Counter(position.named_cards()) <= cards.copies[SULTAN] + cards.copies[CAPTAIN]
            and len({*planets, *position.taken}) == len(planets) + len(position.taken)
            and position.eagle in (None, *planets)
            and self.target in (None, *targets)
            and not victory(self.goal, position.taken, position.trophies)
            and max(map(len, position.hands)) <= MOST_IN_HAND
            and all(len(each.aliens) <= MOST_ON_A_PLANET for each in position.planets)
        )

    def rules(self, without: str | None = None) -> RulesFromPosition:
        return RulesFromPosition(cards_of(self.set, without).played_for(self.goal), self.position)

    def opening(self, rules: RulesFromPosition) -> State:
        return rules.start(chance_for(SEED, "start"))

    def changed(self, **parts: object) -> "Draft":
        return replace(self, position=replace(self.position, **parts))  # type: ignore[arg-type]

    def with_hand(self, seat: int, hand: list[str]) -> "Draft":
        hands = [*self.position.hands]
        hands[seat] = tuple(sorted(hand))
        return self.changed(hands=tuple(hands))

    def with_planet(self, slot: int, **parts: object) -> "Draft":
        planets = [*self.position.planets]
        planets[slot] = replace(planets[slot], **parts)  # type: ignore[arg-type]
        return self.changed(planets=tuple(planets))
