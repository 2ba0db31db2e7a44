"""The tour's stops at what helps a player to pick a move in a duel."""

import pygame

from bomba import CAPTAIN, SULTAN
from tests.support import duel_positions as the


def picking(window):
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
    start, end = player.find(player.card(the.MKBEWE)), player.find(("planet", the.NOWHERE))
    player.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1)])
    player.tick([pygame.Event(pygame.MOUSEMOTION, pos=end)])
    yield player
    player.tick([pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1)])
    player.until(lambda: player.scene.draft, play=False)
    yield player
