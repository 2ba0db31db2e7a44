"""A duel that is played or watched. The result shows the table too, so the two stand apart."""

from bomba.view import View
from tabletop.games.bomba.kit import DuelMatch
from tabletop.games.bomba.ui.heroes import Heroes
from tabletop.games.bomba.ui.result import DuelResult
from tabletop.games.bomba.ui.table import DuelTable
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene


class DuelScene(DuelTable):
    def show(self, match: DuelMatch) -> None:
        self.heroes = Heroes(self.app, match)
        super().show(match)

    def seek(self, moves: int, seat: int | None) -> None:
        super().seek(moves, seat)
        self.heroes.seek(self.playback)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.heroes.update(seconds)

    def poll_idle(self) -> bool:
        """Not `busy`, as nothing waits for a bubble. But it needs frames, to go away."""
        return self.heroes.talking

    def _draw_side(self, stage: Stage, view: View, seat: int, face: Art | None = None) -> None:
        super()._draw_side(stage, view, seat, face or self.heroes.face(seat))
        self.heroes.draw_bubble(stage, seat, seat == self.pieces.near)

    def result(self) -> Scene:
        return DuelResult(self.app, self.match, self.pieces)
