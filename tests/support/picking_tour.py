"""The tour's stops at what helps a player to pick a move in a duel."""

from bomba import CAPTAIN, SULTAN
from tests.support import duel_positions as the
from tests.support.ability_duel import ability_duel
from tests.support.busy_table import position, seated


def picking(window):
    yield from _fewer_clicks(window)
    yield from _longest_prompts(window)


def _fewer_clicks(window):
    hand = [the.SHORTCUT, the.MKBEWE, *[the.RIFLE] * 3, the.GRENADE, the.DYNAMITE]
    duel = the.captain(*hand, used=[the.RIFLE], **the.facing(the.KURVINOX, the.SNORER))
    player = window("bomba", "normal,human", state=duel.state)
    for key in (("deck", CAPTAIN), ("deck", SULTAN), "planet deck"):
        player.clicks(key)
        yield player
        player.clicks("close")
    player.clicks(("alien", the.GALWAX, 1))
    yield player
    player.clicks(*(("hand", place) for place in range(5)), ("alien", the.GALWAX, 0))
    yield player
    player.clicks("cancel")
    at = player.hold(player.card(the.MKBEWE), ("planet", the.NOWHERE))
    yield player
    player.drop(at)
    player.wait_to_move()
    yield player


def _longest_prompts(window):
    hand = ["gun", "several", "power", "twice", "repel", "trap"]
    duel = ability_duel(
        CAPTAIN, ["plain"], hand, ["plain", "armoured"], title="Kałamarnica Skarbowa"
    )
    player = window("bomba", "normal,human", **duel)
    for card in ("several", "power", "twice"):
        player.clicks(player.card(card))
        yield player
        player.clicks("confirm")
        player.wait_to_move()
    yield player
    for card, target in (("repel", ("alien", "quiet", 0)), ("trap", ("planet", "padded"))):
        player.clicks(player.card(card), target)
        yield player
    player = seated(window, position(SULTAN, ["grunt", "brute", "invasion"], {}))
    player.clicks(player.card("invasion"), player.card("grunt"), ("planet", "plain"), "confirm")
    player.wait_to_move()
    yield player
