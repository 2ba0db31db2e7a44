"""A duel that is played or watched. The result shows the table too, so the two stand apart."""

from tabletop.games.bomba.ui.result import DuelResult
from tabletop.games.bomba.ui.table import DuelTable
from tabletop.ui.window.scene import Scene


class DuelScene(DuelTable):
    def result(self) -> Scene:
        return DuelResult(self.app, self.match, self.pieces)
