"""The end of one of a cup's races."""

from collections.abc import Sequence
from functools import partial

from tabletop.games.kingkobold.ui.coronation.result import RaceResult
from tabletop.i18n.translate import tr
from tabletop.play.cup import points_for
from tabletop.ui.widgets.buttons import Button


class CupRaceResult(RaceResult):
    def points(self, seat: int) -> int:
        return points_for(self.view.places[seat], len(self.seats))

    def buttons(self) -> Sequence[Button]:
        """The way on is to the cup, in place of a rematch."""
        navigate = self.app.navigate
        go_on = partial(navigate.leave, partial(navigate.to_cup_of, self.match.setup))
        onward = Button(
            self.skin,
            "onward",
            tr("Gems!"),
            go_on,
            primary=True,
            icon="cup/gem",
            once=True,
            pointed_at=self.guided,
        )
        return [onward, *super().buttons()[1:]]
