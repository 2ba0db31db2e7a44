"""The changes that moves and cards are made of, each with the abilities that it sets off."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from bomba import events
from bomba.abilities import Ability, Trigger
from bomba.cards import CAPTAIN, SULTAN, Cards
from bomba.goal import Ending
from bomba.state import OWN_ABILITY, WINNER, Marker, State, victory
from bomba.targets import ability_target

FEW_CARDS = 32  # More are taken from a pile in one pass, and not in one pass each.


@dataclass(slots=True)
class Changes:
    cards: Cards
    state: State
    chance: Random
    tell: Callable[[events.Event], None] | None = None  # With no listener, no event is built.

    def draw(self, seat: int, count: int) -> None:
        state = self.state
        deck, discards = state.decks[seat], state.discards[seat]
        while count > 0 and (deck or discards):
            if not deck:
                deck += discards
                discards.clear()
                self.chance.shuffle(deck)
                if self.tell:
                    self.tell(events.Reshuffled(seat))
            drawn = deck[: -count - 1 : -1]
            del deck[-count:]
            state.hands[seat] += drawn
            count -= len(drawn)
            if self.tell:
                self.tell(events.Drew(seat, len(drawn), tuple(drawn)))

    def from_hand(self, seat: int, cards: Sequence[str], destination: list[str]) -> None:
        """Of two alike, the face-up one is taken to leave, or the other would be betrayed."""
        state = self.state
        shift(cards, state.hands[seat], destination)
        if shown := state.shown[seat]:
            state.show(seat, tuple(_without(shown, cards)))

    def to_hand(self, seat: int, card: str, source: list[str]) -> None:
        """From where all could see it, so it stays face up."""
        state = self.state
        shift((card,), source, state.hands[seat])
        state.show(seat, (*state.shown[seat], card))

    def discard(self, seat: int, cards: tuple[str, ...], reason: events.Reason) -> None:
        if cards:
            self.from_hand(seat, cards, self.state.discards[seat])
            if self.tell:
                self.tell(events.Discarded(seat, cards, reason))

    def discard_at_random(self, seat: int, count: int) -> None:
        # Sorted, so that the same roll picks the same card however the hand was drawn.
        hand = sorted(self.state.hands[seat])
        self.discard(seat, tuple(self.chance.sample(hand, min(count, len(hand)))), "forced")

    def reveal(self, seat: int, count: int) -> None:
        state = self.state
        hidden = sorted(_without(state.hands[seat], state.shown[seat]))
        turned = tuple(sorted(self.chance.sample(hidden, min(count, len(hidden)))))
        state.show(seat, state.shown[seat] + turned)
        if self.tell:
            self.tell(events.Revealed(seat, turned))

    def recover(self, seat: int, card: str) -> None:
        self.to_hand(seat, card, self.state.discards[seat])
        if self.tell:
            self.tell(events.Recovered(seat, card))

    def send_back(self, seat: int, planet: str, alien: str) -> None:
        self.to_hand(SULTAN, alien, self.state.sites[planet].aliens)
        if self.tell:
            self.tell(events.SentBack(seat, planet, alien))

    def mark(self, seat: int, planet: str, marker: Marker) -> None:
        self.state.sites[planet].markers += (marker,)
        if self.tell:
            self.tell(events.Marked(seat, planet, marker.strength))

    def move_eagle(self, seat: int, end: str | None) -> None:
        start, self.state.eagle = self.state.eagle, end
        if self.tell:
            self.tell(events.EagleMoved(seat, start, end))

    def land(self, planet: str, aliens: tuple[str, ...]) -> None:
        site = self.state.sites[planet]
        self.from_hand(SULTAN, aliens, site.aliens)
        if self.tell:
            self.tell(events.Placed(planet, aliens))
        if site.traps:
            aliens = self._spring_traps(planet, aliens)
        if self.cards.has_abilities:
            self.fire("landing", planet, sorted(aliens))

    def _spring_traps(self, planet: str, aliens: tuple[str, ...]) -> tuple[str, ...]:
        """Each catches the strongest newcomer that it can. Returns those that none caught."""
        site, free = self.state.sites[planet], list(aliens)
        for trap in site.traps:
            caught = self.cards.strongest([a for a in free if a in site.aliens], trap.strength)
            if caught and not self.state.ending:
                free.remove(caught)
                place = site.traps.index(trap)
                site.traps = site.traps[:place] + site.traps[place + 1 :]
                if self.tell:
                    self.tell(events.TrapSprung(planet, trap.card, caught))
                self.eliminate(planet, caught)
        return tuple(alien for alien in free if alien in site.aliens)

    def eliminate(self, planet: str, alien: str) -> None:
        shift((alien,), self.state.sites[planet].aliens, self.state.trophies)
        if self.tell:
            self.tell(events.Eliminated(planet, alien))
        self.after_defeat(planet, (alien,))

    def after_defeat(self, planet: str, aliens: tuple[str, ...]) -> None:
        if ending := victory(self.cards.goal, (), self.state.trophies):
            self.end(ending)
        elif self.cards.has_abilities:
            for alien in sorted(aliens):
                self.fire("defeated", planet, (alien,))

    def end(self, ending: Ending) -> None:
        self.state.ending = ending
        self.state.pending.clear()
        if self.tell:
            self.tell(events.Ended(WINNER.get(ending), ending))

    def fire(self, when: Trigger, planet: str, aliens: Sequence[str] = ()) -> None:
        """The abilities of those aliens, and then the planet's."""
        cards = self.cards
        for alien in aliens:
            for ability in cards.aliens[alien].abilities:
                if ability.when == when:
                    self._use(ability, planet, alien)
        for ability in cards.planets[planet].abilities:
            if ability.when == when:
                self._use(ability, planet, None)

    def _use(self, ability: Ability, planet: str, alien: str | None) -> None:
        state, who, amount = self.state, ability.who, ability.amount
        card = ability_target(self.cards, state, ability, planet, alien)
        if card is None or state.ending:
            return
        if self.tell:
            self.tell(events.Triggered(planet, alien, ability))
        match ability.kind:
            case "draw":
                self.draw(who, amount)
            case "discard":
                self.discard_at_random(who, amount)
            case "reveal":
                self.reveal(who, amount)
            case "recover":
                self.recover(who, card)
            case "modify_planet":
                seat = CAPTAIN if amount > 0 else SULTAN
                self.mark(seat, planet, Marker(alien or OWN_ABILITY, amount))
            case "eagle_to_space":
                self.move_eagle(SULTAN, None)
            case "eliminate":
                self.eliminate(planet, card)
            case "send_back":
                self.send_back(SULTAN, planet, card)
            case "summon":  # It sets nothing off, or two could summon each other for ever.
                shift((card,), state.discards[SULTAN], state.sites[planet].aliens)
                if self.tell:
                    self.tell(events.Summoned(planet, card))


def shift(cards: Sequence[str], source: list[str], destination: list[str]) -> None:
    if len(cards) <= FEW_CARDS:
        for card in cards:
            source.remove(card)
    else:
        leaving, staying = Counter(cards), []
        for card in source:
            if leaving.get(card):
                leaving[card] -= 1
            else:
                staying.append(card)
        source[:] = staying
    destination += cards


def _without(pile: Sequence[str], cards: Sequence[str]) -> list[str]:
    """Those that the pile lacks are passed over."""
    if len(cards) > FEW_CARDS:
        return list((Counter(pile) - Counter(cards)).elements())
    staying = list(pile)
    for card in cards:
        if card in staying:
            staying.remove(card)
    return staying
