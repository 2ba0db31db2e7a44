"""A duel that begins from a set position, and deals whatever the position leaves open."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from bomba.cards import CAPTAIN, PLANETS_ON_TABLE, SULTAN, Cards
from bomba.rules import Rules
from bomba.state import Marker, Site, State, Trap
from bomba.turn import FULL_HAND

ANY = ""  # In a hand, a card that is dealt at random. No real card has this id.
Names = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class SetPlanet:
    planet: str
    aliens: Names = ()
    cards: Names = ()  # Those whose markers and traps lie there. They stay in their deck.


@dataclass(frozen=True, slots=True)
class Position:
    first: int = SULTAN
    hands: tuple[Names, Names] = ((ANY,) * FULL_HAND, (ANY,) * FULL_HAND)
    face_up: tuple[bool, bool] = (False, False)  # For the cards of each hand that are named.
    planets: tuple[SetPlanet, ...] = ()  # From the left.
    eagle: str | None = None
    taken: Names = ()
    trophies: Names = ()
    # Each of these has both sides' cards, as a card's id tells whose it is.
    discards: Names = ()
    draws: Names = ()  # The tops of the decks, in the order in which they are drawn.
    next_planets: Names = ()

    @property
    def first_turn(self) -> int:
        """The Sultan's turns are odd, so that both sides' first is in round 1."""
        return 1 + self.first

    def named_cards(self) -> Iterator[str]:
        """Each card that it takes out of a deck, as often as it does."""
        on_planets = (planet.aliens for planet in self.planets)
        for pile in (*self.hands, *on_planets, self.trophies, self.discards, self.draws):
            yield from (card for card in pile if card != ANY)


class RulesFromPosition(Rules):
    """Raises ValueError if the cards can't make that position."""

    def __init__(self, cards: Cards, position: Position) -> None:
        super().__init__(cards)
        self.position = position
        try:
            self.verify(self.start(Random(0)))
        except LookupError as error:
            raise ValueError("its position needs cards that its deck lacks") from error

    def start(self, chance: Random) -> State:
        cards, position = self.cards, self.position
        if position == Position():  # So that a seed deals it as it does a plain duel.
            return super().start(chance)
        named = Counter(position.named_cards())
        hands, decks, discards = [], [], []
        for seat in (SULTAN, CAPTAIN):
            own = cards.copies[seat]
            deck = list((own - named).elements())
            chance.shuffle(deck)
            hands.append([card or deck.pop() for card in position.hands[seat]])
            decks.append(deck + [card for card in reversed(position.draws) if card in own])
            discards.append([card for card in position.discards if card in own])
        laid = list(position.planets)
        placed = {*position.taken, *position.next_planets, *(each.planet for each in laid)}
        hidden = [planet for planet in cards.planets if planet not in placed]
        chance.shuffle(hidden)
        laid += [SetPlanet(hidden.pop()) for _ in range(PLANETS_ON_TABLE - len(laid))]
        state = State(
            hands,
            decks,
            discards,
            {each.planet: self._site(slot, each) for slot, each in enumerate(laid)},
            [*hidden, *reversed(position.next_planets)],
            list(position.taken),
            list(position.trophies),
            eagle=position.eagle,
            active=position.first,
            turns=position.first_turn,
        )
        for seat in (SULTAN, CAPTAIN):
            if position.face_up[seat]:
                state.show(seat, tuple(filter(None, position.hands[seat])))
        return state

    def _site(self, slot: int, laid: SetPlanet) -> Site:
        signs = [sign for card in laid.cards for sign in left_by(self.cards, laid.planet, card)]
        markers = tuple(sign for sign in signs if isinstance(sign, Marker))
        traps = tuple(sign for sign in signs if isinstance(sign, Trap))
        return Site(slot, list(laid.aliens), markers, traps)


def left_by(cards: Cards, planet: str, card: str) -> Sequence[Marker | Trap]:
    """What a card, an alien's ability or (as `ANY`) the planet's own leaves on that planet."""
    if trick := cards.tricks.get(card):
        kinds: dict[str, type[Marker | Trap]] = {"modify_planet": Marker, "trap": Trap}
        return [kinds[e.kind](card, e.amount) for e in trick.effects if e.kind in kinds][:1]
    owner = cards.planets[planet] if card == ANY else cards.aliens.get(card)
    abilities = owner.abilities if owner else ()
    return [Marker(card, a.amount) for a in abilities if a.kind == "modify_planet"][:1]
