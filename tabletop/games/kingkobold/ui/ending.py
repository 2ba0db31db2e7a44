"""Which screen follows a race."""

from tabletop.games.kingkobold.kit import RaceMatch
from tabletop.games.kingkobold.ui.coronation.result import RaceResult
from tabletop.games.kingkobold.ui.cup.coronation import CupRaceResult
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


def result_scene(app: App, match: RaceMatch) -> Scene:
    return (CupRaceResult if match.setup.cup else RaceResult)(app, match)
