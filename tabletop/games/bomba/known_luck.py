"""The move, the hidden hand and the order of the decks that a duel's events tell of."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import Any

from bomba import events
from bomba.changes import shift
from bomba.moves import NOTHING, Choose, Exchange, Fight, Fly, Move, Place, Play, Take, Target
from bomba.state import State
from tabletop.play.retelling import KnownLuck


class DuelLuck(KnownLuck[State, Move, events.Event]):
    def __init__(self, told: Sequence[events.Event], seat: int, aliens: Container[str]) -> None:
        super().__init__(told, seat)
        self._aliens = aliens

    def moves(self, rules: object, state: State) -> Iterator[Move]:
        """They are read from the first two events, as a duel's moves can't be listed."""
        first, second, *_ = *self.events[:2], None, None
        if state.pending:
            yield from (Choose(_target(first)), Choose(NOTHING))
        match first, second:
            case events.Played(card=card), _:
                yield from (Play(card, _target(second)), Play(card, NOTHING))
            case events.Placed(planet, aliens), _:
                yield Place(planet, aliens)
            case events.EagleMoved(end=str(planet)), events.Discarded(_, cards, "flight"):
                yield Fly(planet, cards)
            case events.EagleMoved(end=str(planet)), _:
                yield Fly(planet)
            case events.Fought(_, aliens, weapons), _:
                yield Fight(aliens, weapons)
            case events.Took(planet) | events.Triggered(planet), _:
                yield Take(planet)
            case _:
                yield Exchange()

    def allow(self, state: State, move: Move) -> None:
        match move, self.events:
            case Place(aliens=cards) | Fly(discards=cards) | Fight(weapons=cards), _:
                self._deal(state, state.active, cards)
            case Exchange(), [events.Discarded(cards=cards), *_]:
                self._deal(state, state.active, cards)
            case Play(card), [_, events.Placed(aliens=cards), *_]:
                self._deal(state, state.active, (card, *cards))
            case Play(card), _:
                self._deal(state, state.active, (card,))
                # A card that deploys needs an alien in the hand, even if it then sends none.
                unseen = (*state.hands[state.active], *state.decks[state.active])
                aliens = [each for each in unseen if each in self._aliens]
                self._deal(state, state.active, (card, *aliens[:1]))
            case Choose(), [events.Placed(aliens=cards), *_]:
                self._deal(state, state.active, cards)

    def arrange(self, state: State) -> None:
        match self.coming:
            case events.Drew(seat, _, cards):
                self.put_on_top(state.decks[seat], cards)
            case events.PlanetRevealed(planet):
                self.put_on_top(state.planet_deck, [planet])
            case events.Discarded(seat, cards, "forced"):
                self._deal(state, seat, cards)
            case events.Revealed(seat, cards):
                self._deal(state, seat, state.shown[seat] + cards)

    def sample(self, population: Sequence[Any], k: int, *, counts: object = None) -> list[Any]:
        """The cards that are discarded at random, or turned face up."""
        coming = self.coming
        cards = coming.cards if isinstance(coming, events.Discarded | events.Revealed) else ()
        possible = len(cards) == k and Counter(cards) <= Counter(population)
        return list(cards if possible else population[:k])

    def _deal(self, state: State, seat: int, cards: Sequence[str]) -> None:
        """Have a hidden hand hold these, by swapping face-down cards with its deck."""
        hand, deck, wanted = state.hands[seat], state.decks[seat], Counter(cards)
        lacking = wanted - Counter(hand)
        if seat == self.seat or not lacking:
            return
        spare = list((Counter(hand) - (wanted | Counter(state.shown[seat]))).elements())
        if lacking.total() <= len(spare) and lacking <= Counter(deck):
            shift(list(lacking.elements()), deck, hand)
            shift(spare[: lacking.total()], hand, deck)


def _target(event: events.Event | None) -> Target:
    """That of the effect that it shows."""
    match event:
        case events.AlienMoved(_, alien, start, end):
            return Target(alien, start, end)
        case events.Recovered(card=card):
            return Target(card)
        case (
            events.Eliminated(planet, alien)
            | events.SentBack(_, planet, alien)
            | events.Placed(planet, [alien])
        ):
            return Target(alien, planet)
        case events.EagleMoved(end=str(planet)) | events.Marked(_, planet) | events.TrapSet(planet):
            return Target(planet=planet)
    return NOTHING
