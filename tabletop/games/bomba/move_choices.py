"""What a seat may do just now. It is asked directly, as the moves may be too many to list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bomba import CAPTAIN, SULTAN, Effect, Rules
from bomba.events import Event
from bomba.fights import strongest_volley
from bomba.legal import Refusal
from bomba.moves import Exchange, Fly, Move, Take
from bomba.state import State
from bomba.strength import fights_several, guards, toughness
from bomba.tactics.shortlist import cheapest_weapons
from bomba.targets import RawTarget, first_raw_targets, raw_targets
from bomba.view import View
from tabletop.play.chance import chance_for


@dataclass(frozen=True)
class Choices:
    """Its cards and aliens are in the order in which they are shown."""

    rules: Rules
    view: View
    hand: Sequence[str]
    aliens: dict[str, list[str]]

    @cached_property
    def world(self) -> State:
        return self.rules.imagine(self.view, chance_for(0, "guess"))

    def refusal(self, move: Move) -> Refusal | None:
        return self.rules.refusal(self.world, move)

    def is_final(self, move: Move) -> bool:
        """Whether a legal move could not be taken back, as found in the imagined world."""
        told: list[Event] = []
        self.rules.play(self.rules.copy(self.world), move, chance_for(0, "guess"), told.append)
        return any(map(self.rules.is_final, told))

    def targets(self, trick: str | None) -> list[RawTarget]:
        """Those of the waiting effect, or else those with which that card can be played."""
        cards, pending = self.rules.cards, self.view.pending
        if pending:
            return raw_targets(cards, self.world, pending[0])
        return first_raw_targets(cards, self.world, cards.tricks[trick]) if trick else []

    @cached_property
    def moves(self) -> list[Move]:
        """For a computer that plays by clicks: all of them, or a sample."""
        return self.rules.some_moves(self.world)

    @cached_property
    def playable(self) -> set[str]:
        """The tricks that can be played."""
        tricks = self.rules.cards.tricks
        held = set() if self.view.pending else tricks.keys() & self.hand
        one_of_each: dict[Effect, str] = {tricks[card].effects[0]: card for card in held}
        possible = {effect for effect, card in one_of_each.items() if self.targets(card)}
        return {card for card in held if tricks[card].effects[0] in possible}

    @cached_property
    def weapons(self) -> tuple[str, ...]:
        return tuple(filter(self.rules.cards.weapons.__contains__, self.hand))

    def firepower(self, weapons: Sequence[str]) -> int:
        """With all that the cards played this turn add to it."""
        return self.rules.cards.firepower(weapons, self.view.double) + self.view.power

    @cached_property
    def most_firepower(self) -> int:
        return self.firepower(strongest_volley(self.rules.cards, self.weapons, self.view.double))

    def needed_for(self, foes: Iterable[str]) -> int:
        """The firepower that defeats those aliens under the Eagle."""
        return toughness(self.rules.cards, self.view.eagle, foes) if self.view.eagle else 0

    def cheapest_against(self, foes: Sequence[str]) -> tuple[int, ...]:
        """The places in the hand of the weapons that will be missed least, if any are enough."""
        needed = self.needed_for(foes) - self.view.power
        wanted = Counter(cheapest_weapons(self.rules.cards, self.hand, needed, self.view.double))
        places = []
        for place, card in enumerate(self.hand):
            if wanted[card]:
                wanted[card] -= 1
                places.append(place)
        return tuple(places)

    @cached_property
    def under_eagle(self) -> list[str]:
        """The aliens there, if the Captain may take an action."""
        view = self.view
        acts = view.active == CAPTAIN and not view.pending
        return self.aliens[view.eagle] if acts and view.eagle else []

    @cached_property
    def guards(self) -> Counter[str]:
        return Counter(guards(self.rules.cards, self.under_eagle))

    @property
    def guard_places(self) -> list[tuple[str, int]]:
        crowd = enumerate(self.under_eagle)
        return [(self.view.eagle or "", place) for place, alien in crowd if alien in self.guards]

    @cached_property
    def fights_several(self) -> bool:
        return fights_several(self.rules.cards, self.world)

    def beatable_with(self, foes: Sequence[str]) -> set[str]:
        """The species under the Eagle that some fight would defeat along with those aliens."""
        if not self.weapons or (foes and not self.fights_several):
            return set()
        spare = self.most_firepower - self.needed_for(foes)
        standing = self.guards - Counter(foes)
        found = {alien for alien in standing if self.needed_for([alien]) <= spare}
        if not standing or self.fights_several:
            spare -= self.needed_for(standing.elements())
            found |= {alien for alien in set(self.under_eagle) if self.needed_for([alien]) <= spare}
        return found

    @cached_property
    def beatable(self) -> set[str]:
        return self.beatable_with(())

    @cached_property
    def landable(self) -> set[str]:
        """The aliens in hand, if the Sultan may take an action."""
        acts = self.view.active == SULTAN and not self.view.pending
        return self.rules.cards.aliens.keys() & self.hand if acts else set()

    @cached_property
    def can_exchange(self) -> bool:
        return self.refusal(Exchange()) is None

    @cached_property
    def open_planets(self) -> set[str]:
        """Those that the Captain can fly to, or the Sultan take."""
        move = Fly if self.view.active == CAPTAIN else Take
        return {at for at in self.aliens if self.refusal(move(at)) is None}

    @cached_property
    def useful(self) -> set[str]:
        """The cards that some move plays. No weapon's Strength is negative, so any can join in."""
        if self.view.pending:
            return {card for card, _, _ in self.targets(None) if card}
        return self.playable | self.landable | set(self.weapons if self.beatable else ())
