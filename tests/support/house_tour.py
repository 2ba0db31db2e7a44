"""The house rules' dialog, and a race under all of them in a 4:3 window."""

from tabletop.games.kingkobold.ui.house_rules import RULES
from tabletop.games.kingkobold.ui.table import RaceTable


def house_rules(window):
    player = window()
    player.app.change(files={"board": "maps/little-meadow.tmx"})
    player.clicks("kingkobold", ("join", "yellow"), ("join", "green"), "house")
    yield player
    player.clicks(*RULES)
    yield player
    player.clicks("done", "start")
    player.until(lambda: isinstance(player.scene, RaceTable), play=False)
    race, seen = player.scene, set()
    player.resize((960, 720))
    player.app.speed = "fast"
    while player.scene is race and len(seen) < 16:
        beat, view = race.playback.beat, race.playback.view
        moment = type(beat and beat.event), view.phase
        if moment not in seen and (race.awaited is not None or (beat and 0.6 < beat.share < 0.88)):
            seen.add(moment)
            yield player
        player.step()
