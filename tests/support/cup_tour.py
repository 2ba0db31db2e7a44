"""Visits a cup from its set-up to its podium, and the saved games that it leaves."""

from tabletop.games.kingkobold.ui.cup.journey import Journey
from tabletop.games.kingkobold.ui.cup.plan import CupPlan
from tabletop.games.kingkobold.ui.cup.podium import Podium
from tabletop.play.cup import Outcome
from tabletop.session.cup import Standing
from tests.support.cups import begin_cup, next_race, play_moves, run_races, shipped_kits

CUP = "kingkobold", "cup"


def to_the_plan(player, *keys):
    player.clicks(CUP)
    player.until(lambda: player.offers("start"), play=False)
    player.clicks(*keys, "start")
    player.until(lambda: isinstance(player.scene, CupPlan), play=False)
    player.tick(())
    player.until(lambda: not player.scene.busy, play=False)


def show(player, scene, standing, *places):
    """With the races ended so, if any places are given."""
    if places:
        ended = [Outcome(each, each.index(1) if each.count(1) == 1 else None) for each in places]
        outcomes = ended + [None] * (len(standing.outcomes) - len(ended))
        standing = Standing(standing.path, standing.cup, outcomes, False)
    player.app.go(scene(player.app, standing))
    player.tick(())
    return player


def kings_cup(window):
    player = window()
    player.clicks(CUP)
    player.tick(())
    yield player
    player.clicks("back")
    to_the_plan(player, ("join", "yellow"), ("join", "green"))
    yield player
    player.clicks(("races", 5))
    player.until(lambda: not player.scene.busy, play=False)
    yield player
    five = begin_cup("human,human,normal,human", seed=2, kits=shipped_kits())
    yield show(player, Journey, five)
    yield show(player, Journey, five, [1, 2, 3, 4], [1, 1, 1, 1], [2, 1, 2, 4], [1, 2, 3, 4])
    player.clicks("new cup")
    yield player
    yield show(player, Journey, five, *[[4, 3, 2, 1]] * 5)
    yield show(player, Podium, five, *[[4, 3, 2, 1]] * 5)
    yield show(player, Podium, five, *[[1, 1, 3, 4]] * 5)
    # So many that one of the two has more cups than are shown one by one.
    won = [run_races(begin_cup(races=1, seed=seed)) for seed in range(10, 17)]
    yield show(player, Podium, won[-1])
    standing = run_races(begin_cup("human,normal", seed=7))
    session = play_moves(next_race(standing), 6)
    player.app.navigate.to_session(session)
    player.clicks("pause")
    yield player
    player.clicks("resume")
    play_moves(session)
    player.scene.end()
    player.tick(())
    yield player
    player.app.navigate.to_saved_games()
    player.wait(0.3)
    yield player
    player.clicks(("tab", True))
    player.wait(0.3)
    yield player
