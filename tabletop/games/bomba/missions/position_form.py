"""Makes the engine's position of a file's `[position]`, and explains what can't be."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from bomba import CAPTAIN, SULTAN, Cards
from bomba.cards import PLANETS_ON_TABLE
from bomba.position import ANY, Names, Position, SetPlanet, left_by
from bomba.turn import FULL_HAND
from tabletop.base.faults import Place
from tabletop.games.bomba.missions.card_pool import NO_CARD, NO_PLANET, id_for
from tabletop.games.bomba.missions.form import SEATS, FormError, MissionForm, SiteForm
from tabletop.i18n.translate import mark, tr

AT_RANDOM, OWN_SIGN = "?", "planet"
NO_ALIEN = mark('the deck has no alien "{name}"{hint}')
NOT_OF_SIDE = {
    SULTAN: mark('the Sultan\'s deck has no card "{name}"{hint}'),
    CAPTAIN: mark('the Captain\'s deck has no card "{name}"{hint}'),
}


def position_of(form: MissionForm, cards: Cards) -> Position:
    return _Reader(form, cards).position()


class _Reader:
    def __init__(self, form: MissionForm, cards: Cards) -> None:
        self.form, self.cards = form, cards
        self.left = cards.copies[SULTAN] + cards.copies[CAPTAIN]
        self.planets: set[str] = set()

    def position(self) -> Position:
        form, typed, cards = self.form, self.form.position, self.cards
        every = list(self.left)
        hands = {
            form.seat: self._hand("hand", typed.hand, form.seat),
            1 - form.seat: self._hand("opponent_hand", typed.opponent_hand, 1 - form.seat),
        }
        laid = tuple(self._site(site, number) for number, site in enumerate(typed.planets))
        position = Position(
            self._first(),
            (hands[SULTAN], hands[CAPTAIN]),
            (self._is_face_up(SULTAN), self._is_face_up(CAPTAIN)),
            laid,
            typed.eagle and on_the_table(typed.eagle, laid, "position", "eagle"),
            tuple(self._planet(name, "position", "taken") for name in typed.taken),
            self._cards(typed.trophies, cards.aliens, NO_ALIEN, "trophies"),
            self._cards(typed.discards, every, NO_CARD, "discards"),
            self._cards(typed.draws, every, NO_CARD, "draws"),
            tuple(self._planet(name, "position", "next_planets") for name in typed.next_planets),
        )
        for words, *place in self._mistakes(position):
            raise FormError(str(words), "position", *place)
        return position

    def _first(self) -> int:
        form = self.form
        usual = form.seat if form.is_puzzle else SULTAN
        first = SEATS.get(form.position.first or "", usual)
        if first != form.seat and (form.is_puzzle or first == CAPTAIN):
            words = tr('here the {side} must move first; leave "first" out', side=form.side)
            raise FormError(words, "position", "first")
        return first

    def _is_face_up(self, seat: int) -> bool:
        """A puzzle's opponent needs to see the player's hand, to find the reply that beats it."""
        form = self.form
        if seat == form.seat:
            return form.is_puzzle and (form.goal.within or 1) > 1
        return form.is_puzzle or form.position.face_up

    def _hand(self, key: str, typed: Sequence[str] | None, seat: int) -> Names:
        if typed is None:
            return (ANY,) * min(FULL_HAND, self.cards.copies[seat].total())
        named = [name for name in typed if name != AT_RANDOM]
        cards = self._cards(named, self.cards.copies[seat], NOT_OF_SIDE[seat], key)
        return cards + (ANY,) * (len(typed) - len(named))

    def _cards(
        self, typed: Sequence[str], ids: Collection[str], lacking: str, *place: str | int
    ) -> Names:
        names = tuple(id_for(name, ids, lacking, "position", *place) for name in typed)
        self.left.subtract(names)
        for name in names:
            if self.left[name] < 0:
                copies = sum(copies[name] for copies in self.cards.copies)
                words = tr(
                    'the position uses "{name}" more often than the deck has it ({copies}); '
                    'raise its number in "copies"',
                    name=name,
                    copies=copies,
                )
                raise FormError(words, "position", *place)
        return names

    def _planet(self, typed: str, *place: str | int) -> str:
        name = id_for(typed, self.cards.planets, NO_PLANET, *place)
        if name in self.planets:
            raise FormError(tr('the planet "{name}" is in two places', name=name), *place)
        self.planets.add(name)
        return name

    def _site(self, site: SiteForm, number: int) -> SetPlanet:
        cards, place = self.cards, ("position", "planets", number)
        planet = self._planet(site.id, *place)
        aliens = self._cards(site.aliens, cards.aliens, NO_ALIEN, *place[1:], "aliens")
        owners = {name: name for name in (*cards.tricks, *cards.aliens)} | {OWN_SIGN: ANY}
        signs = [owners[id_for(name, owners, NO_CARD, *place, "signs")] for name in site.signs]
        for sign in signs:
            if not left_by(cards, planet, sign):
                words = tr('"{name}" leaves no marker or trap on a planet', name=sign or planet)
                raise FormError(words, *place, "signs")
        return SetPlanet(planet, aliens, tuple(signs))

    def _mistakes(self, position: Position) -> Iterator[Place]:
        """Each is its words, and then its place."""
        form, cards = self.form, self.cards
        for seat, hand in enumerate(position.hands):
            key = "hand" if seat == form.seat else "opponent_hand"
            if hand.count(ANY) > Counter({c: self.left[c] for c in cards.copies[seat]}).total():
                yield tr('too few cards are left in the deck to deal "{key}"', key=key), key
        unnamed = len(cards.planets) - len(self.planets)
        if unnamed < PLANETS_ON_TABLE - len(position.planets):
            yield tr("too few planets are left to lay out three"), "next_planets"
        if form.is_puzzle and ANY in position.hands[form.seat]:
            yield tr('a puzzle must name every card of "hand"'), "hand"
        if form.is_puzzle and len(position.planets) < PLANETS_ON_TABLE:
            yield tr('a puzzle must name all three "planets"'), "planets"


def on_the_table(typed: str, laid: Sequence[SetPlanet], *place: str) -> str:
    lacking = mark('"{name}" is not among the "planets" of [position]{hint}')
    return id_for(typed, [each.planet for each in laid], lacking, *place)
