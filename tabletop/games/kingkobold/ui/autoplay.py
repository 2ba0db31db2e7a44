"""Plays a race by its buttons."""

from kingkobold.state import Phase
from tabletop.games.kingkobold.ui.scene import RaceScene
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
