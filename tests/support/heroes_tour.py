"""Visits the heroes' bubbles, and their parting words."""

from tests.support.duel_positions import KURVINOX, sultan


def conquest(**table):
    """The Sultan is to move, and can take Kurvinox."""
    return sultan(on={KURVINOX: [KURVINOX] * 2}, **table).state


def take(player):
    player.clicks(("planet", KURVINOX), "confirm")


def heroes(window):
    for table in ({}, {"eagle": KURVINOX}, {"taken": 3}, {"taken": 4}):
        player = window("bomba", "human,normal", state=conquest(**table))
        take(player)
        player.wait(1.5)
        yield player
