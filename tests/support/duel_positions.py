"""Tiny duels, set with the first release's cards and any home-made ones that a test adds."""

from collections import Counter
from dataclasses import replace
from random import Random

from bomba import CAPTAIN, SULTAN, Cards, Effect, Rules, Trick
from bomba.moves import Choose, Play, Target
from bomba.state import Site, State
from tabletop.games.bomba.game import DECKS
from tabletop.play.game import game_named
from tests.support.paths import FIRST_DECK, ROOT
from tests.support.position import Position

GAME = game_named("bomba")
KIT = GAME.load_kit(deck=FIRST_DECK)
RULES = KIT.rules
USUAL, AFTER_HOURS = (GAME.load_kit(deck=ROOT / deck) for deck in DECKS.shipped)

RIFLE, GRENADE, DYNAMITE = "rifle", "grenade", "dynamite"
MKBEWE, DUPA, SHORTCUT, PARCEL = "mkbewe", "kapitan-dupa", "dubious-shortcut", "parcel-from-grandma"
GLOVEBOX, KARAOKE, SIGNPOST = "bottomless-glovebox", "compulsory-karaoke", "swivelled-signpost"
PIANO, ROADWORKS = "orbital-piano", "eternal-roadworks"
REHEATED, BUS, TOW_TRUCK = "reheated-reinforcements", "replacement-space-bus", "cosmic-tow-truck"
CUSTOMS, INVASION, BASKET = "galactic-customs", "package-invasion", "suspicious-gift-basket"

KURVINOX, WOBBLOID = "kurvinox", "wobbloid"  # Strength 1. Kurvinox is a planet too, of Strength 1.
SKURWOL, DODUPYZAUR, TERMINATOR, MOTH = "skurwol", "dodupyzaur", "terminator", "vacuum-moth"  # 2
PTEROKOSMITE, CYBORG, SQUID = "pterokosmite", "cyborg", "tax-squid"  # 3
MUNCHER, SNORER = "moon-muncher", "grand-snorer"  # 4 and 5
GALWAX, NOWHERE, PIEROGION = "galwax", "w-dupie", "pierogion"  # Planets of 7, 9 and 11.

# One short of a win, by either way. Neither has a Cyborg.
TEN_ALIENS = [KURVINOX] * 4 + [SKURWOL] * 3 + [PTEROKOSMITE] * 3
SEVEN_SPECIES = [KURVINOX, WOBBLOID, SKURWOL, DODUPYZAUR, TERMINATOR, MOTH, PTEROKOSMITE]


class Duel(Position):
    def __init__(self, rules, state):
        super().__init__(rules, state, Random(0))

    def make(self, *moves):
        for move in moves:
            assert move in self.moves, self.refusal(move)
            self.rules.play(self.state, move, self.chance, self.events.append)
            self.rules.verify(self.state)

    def play(self, trick, card=None, planet=None, to=None):
        self.make(Play(trick, Target(card, planet, to)))

    def choose(self, card=None, planet=None, to=None):
        self.make(Choose(Target(card, planet, to)))

    def refusal(self, move):
        reason = self.rules.refusal(self.state, move)
        assert reason is None or move not in self.moves
        return reason

    def offered(self, kind):
        return {move for move in self.moves if isinstance(move, kind)}

    def hand(self, seat):
        return sorted(self.state.hands[seat])

    def aliens(self, planet):
        return sorted(self.state.sites[planet].aliens)

    def strength(self, planet):
        return self.rules.view(self.state, None).site(planet).strength

    @property
    def moves(self):
        return self.rules.moves(self.state)


def sultan(*hand, **table):
    """The Sultan is to move, with these cards in his hand."""
    return _duel(SULTAN, hand, **table)


def captain(*hand, **table):
    """The Captain is to move, with these cards in his hand."""
    return _duel(CAPTAIN, hand, **table)


def trapped(*sultans_hand, **table):
    """The Sultan is to move, and Galwax has a trap for 2 or less."""
    game = captain("home-made", other=sultans_hand, card=trick(("trap", 2)), **table)
    game.play("home-made", planet=GALWAX)
    return game


def facing(*aliens):
    """The table when the Eagle is on Galwax with these aliens."""
    return {"on": {GALWAX: aliens}, "eagle": GALWAX}


def trick(*effects, star=False):
    """The one home-made card of a test, which a hand holds as "home-made"."""
    return Trick("home-made", 1, tuple(Effect(*effect) for effect in effects), star)


def _duel(
    seat, hand, *, on=None, eagle=None, other=(), top=(), used=(), deck=None, trophies=(), taken=0,
    card=None, abilities=None, kit=KIT,
):  # fmt: skip
    """`on` gives the aliens on planets, and `other` the opponent's hand.

    `top` is the top of the mover's deck, first card first, and `used` his discard pile. The cards
    that the test does not name fill the decks. With `deck`, the mover has no cards but those named.
    `abilities` gives some to aliens or planets, by their ids.
    """
    on = on or {}
    planets = kit.rules.cards.planets
    usual = [planet for planet in (GALWAX, NOWHERE, PIEROGION) if planet in planets]
    shown = list(dict.fromkeys([*on, *usual, *planets]))[:3]
    hidden = [planet for planet in planets if planet not in shown]
    named = [Counter(trophies) + Counter(a for aliens in on.values() for a in aliens), Counter()]
    named[seat].update([*hand, *top, *used, *(deck or ())])
    named[1 - seat].update(other)
    cards = _cards(kit.rules.cards, seat, card, abilities or {})
    if deck is not None:
        cards.copies[seat].clear()
        cards.copies[seat].update(named[seat])
    state = State(
        hands=[list(hand if side == seat else other) for side in (SULTAN, CAPTAIN)],
        decks=[list((cards.copies[side] - named[side]).elements()) for side in (SULTAN, CAPTAIN)],
        discards=[list(used if side == seat else ()) for side in (SULTAN, CAPTAIN)],
        sites={name: Site(slot, list(on.get(name, ()))) for slot, name in enumerate(shown)},
        planet_deck=hidden[taken:],
        taken=hidden[:taken],
        trophies=list(trophies),
        eagle=eagle,
        active=seat,
    )
    state.decks[seat] += reversed([*top, *(deck or ())])
    rules = Rules(cards)
    rules.verify(state)
    return Duel(rules, state)


def _cards(shipped, seat, home_made, abilities):
    def able(card):
        return replace(card, abilities=tuple(abilities.get(card.id, card.abilities)))

    tricks = [[t for t in shipped.tricks.values() if t.id in side] for side in shipped.copies]
    tricks[seat] += [home_made] if home_made else []
    return Cards(
        weapons=list(shipped.weapons.values()),
        patrol=tricks[CAPTAIN],
        aliens=[able(alien) for alien in shipped.aliens.values()],
        sultan=tricks[SULTAN],
        planets=[p if p.id in shipped.aliens else able(p) for p in shipped.planets.values()],
    )
