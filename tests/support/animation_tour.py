"""The duel's animations that have words, and hands with cards that lie face up."""

from random import Random

from bomba import CAPTAIN, SULTAN, events
from bomba.moves import Fight, Fly, Place, Take
from bomba.state import Trap
from tabletop.base.paths import shipped
from tabletop.games.bomba.game import DECKS
from tests.support.ability_duel import ability_duel, reach, watch
from tests.support.duel_positions import GAME
from tests.support.samples import seats_for


def animations(window):
    guns = ["gun"] * 3
    trapped = ability_duel(SULTAN, ["termite"], guns)
    trapped["state"].sites["quiet"].traps = (Trap("trap", 3),)
    armoured = ability_duel(CAPTAIN, [], guns, ["armoured"])
    for duel, move, kind, share in (
        (trapped, Place("quiet", ("termite",)), events.TrapSprung, 0.9),
        (ability_duel(SULTAN, ["uncle"]), Place("padded", ("uncle",)), events.Triggered, 0.5),
        (ability_duel(CAPTAIN, [], guns), Fly("generous", ()), events.Triggered, 0.5),
        (armoured, Fight(("armoured",), ("gun",)), events.Fought, 0.29),
        (ability_duel(SULTAN, on=["plain"] * 3), Take("quiet"), events.Took, 0.8),
    ):
        player = watch(window, duel, move)
        reach(player, kind, share)
        yield player
    for deck in DECKS.shipped:
        yield from _face_up(window, shipped(deck))


def _face_up(window, deck):
    """A set's longest titles, five at a time as a replay shows them."""
    kit = GAME.load_kit(deck=deck)
    for seat in (SULTAN, CAPTAIN):
        state = kit.rules.start(Random(0))
        cards = sorted(kit.rules.cards.copies[seat], key=lambda c: -len(kit.wording.cards[c].name))
        state.decks[seat] += state.hands[seat]
        state.hands[seat], state.active = cards[:5], 1 - seat
        for card in state.hands[seat]:
            state.decks[seat].remove(card)
        state.show(seat, tuple(state.hands[seat]))
        yield window("bomba", seats_for(1 - seat), deck=deck, state=state)
