"""What a seat may do just now. It is asked directly, as the moves may be too many to list."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bomba import CAPTAIN, SULTAN, Effect, Rules
from bomba.events import Event
from bomba.fights import strongest_volley
from bomba.moves import Exchange, Fly, Move, Take
from bomba.state import State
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

    @cached_property
    def most_firepower(self) -> int:
        cards, doubled = self.rules.cards, self.view.double
        return cards.firepower(strongest_volley(cards, self.weapons, doubled), doubled)

    @cached_property
    def beatable(self) -> set[str]:
        """The species under the Eagle that some fight would defeat."""
        view, species = self.view, self.rules.cards.aliens
        if view.pending or view.active != CAPTAIN or view.eagle is None or not self.weapons:
            return set()
        here = set(self.aliens[view.eagle])
        return {alien for alien in here if species[alien].strength <= self.most_firepower}

    @cached_property
    def landable(self) -> set[str]:
        """The aliens in hand, if the Sultan may take an action."""
        acts = self.view.active == SULTAN and not self.view.pending
        return self.rules.cards.aliens.keys() & self.hand if acts else set()

    @cached_property
    def can_exchange(self) -> bool:
        return self.rules.refusal(self.world, Exchange()) is None

    @cached_property
    def open_planets(self) -> set[str]:
        """Those that the Captain can fly to, or the Sultan take."""
        move = Fly if self.view.active == CAPTAIN else Take
        return {at for at in self.aliens if self.rules.refusal(self.world, move(at)) is None}

    @cached_property
    def useful(self) -> set[str]:
        """The cards that some move plays. No weapon's Strength is negative, so any can join in."""
        if self.view.pending:
            return {card for card, _, _ in self.targets(None) if card}
        return self.playable | self.landable | set(self.weapons if self.beatable else ())
