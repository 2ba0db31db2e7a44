"""Races that begin in a fight, and a tour of the arena."""

from random import Random

from kingkobold import events
from kingkobold.state import Phase
from tabletop.games.kingkobold.game import GAME


def race_at(window, squares, phase=Phase.MOVE, rollers=(0,), turns=1, kinds=None, **options):
    """People's kobolds stand on those squares, and the first of `rollers` is to act."""
    files = {"board": options["board"]} if "board" in options else {}
    state = GAME.load_kit(**files).rules(len(squares)).start(Random(0))
    state.positions, state.phase, state.turns = list(squares), phase, turns
    state.active, state.rollers = rollers[0], list(rollers) * (phase is not Phase.DRAW)
    state.landed = phase is Phase.FIGHT
    kinds = kinds or ",".join(["human"] * len(squares))
    return window("kingkobold", kinds, state=state, **options)


def to_the_ending(player):
    """Rolls until somebody has won, and returns that beat."""
    playback = player.scene.playback
    player.until(lambda: playback.beat and isinstance(playback.beat.event, events.FightWon))
    return playback.beat


def arena(window):
    player = race_at(window, (0, 0, 24, 24), Phase.FIGHT, (2, 3))
    player.app.speed = "normal"
    yield player
    player.clicks("poke")
    yield player
    player.clicks("arena die")
    yield player
    beat = to_the_ending(player)
    for share in (0.1, 0.3, 0.5, 0.65, 0.8):
        beat.share = share
        yield player
