"""Plays a race, or a whole cup, by its buttons."""

from kingkobold.state import Phase
from tabletop.games.kingkobold.ui.cup.coronation import CupRaceResult
from tabletop.games.kingkobold.ui.cup.journey import Journey
from tabletop.games.kingkobold.ui.cup.plan import CupPlan
from tabletop.games.kingkobold.ui.cup.setup import CupSetup
from tabletop.games.kingkobold.ui.scene import RaceScene
from tabletop.ui.window.base_scene import BaseScene
from tabletop.ui.window.clicker import Clicker


def race_step(clicker: Clicker, race: RaceScene) -> bool:
    if clicker.app.scene is not race:
        return False
    if key := next(filter(clicker.offers, ("card", "next square", "enlarged", "die")), None):
        drawing = key == "die" and race.playback.view.phase is Phase.DRAW
        clicker.click_calmly("deck" if drawing else key)
    elif die := clicker.app.pointer.primary:
        clicker.click_calmly(die.key)
    else:
        return False
    return True


def cup_step(clicker: Clicker, scene: BaseScene) -> bool:
    """From a cup's set-up to its podium, where it stops."""
    of_a_cup = isinstance(scene, CupSetup | CupPlan | CupRaceResult | Journey)
    key = next(filter(clicker.offers, ("skip", "start", "onward")), None)
    if not (of_a_cup and key) or clicker.app.io.busy:
        return False
    clicker.click_calmly(key)
    return True
