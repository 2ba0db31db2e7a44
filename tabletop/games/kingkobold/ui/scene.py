"""The race itself."""

from tabletop.games.kingkobold.ui.table import RaceTable


class RaceScene(RaceTable):
    pass
