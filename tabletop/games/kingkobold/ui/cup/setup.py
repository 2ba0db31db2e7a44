"""Who races for a cup, with which cards and house rules."""

from tabletop.games.kingkobold.kit import NAME, RaceKit
from tabletop.games.kingkobold.ui.cup.plan import CupPlan
from tabletop.games.kingkobold.ui.cup.route import HEADING
from tabletop.games.kingkobold.ui.setup import RaceSetup
from tabletop.i18n.translate import tr
from tabletop.play.protocols import BaseKit
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.stage import Stage

SIGN = Box(1290, 926, 600, 140)  # Where a plain race's set-up offers practice.


class CupSetup(RaceSetup):
    def settings_changed(self) -> None:
        """The boards are chosen on the next screen."""
        super().settings_changed()
        self.items = [item for item in self.items if item.kind.role != "board"]

    @property
    def alone(self) -> bool:
        """A cup is never practice."""
        return False

    def draw_setup(
        self, stage: Stage, heading: Widget, seats: Widget, start: str, *options: Widget
    ) -> None:
        super().draw_setup(stage, heading, seats, tr("Next"), *options)
        Row(Picture("cup/trophy-1", 140), Label(tr("King's Cup"), HEADING.but(64))).draw(
            stage, SIGN
        )

    def sit_down(self, kit: BaseKit) -> None:
        assert isinstance(kit, RaceKit)
        app, seats = self.app, self.seating.begin()
        app.change(seats={**app.settings.seats, NAME: seats})
        app.visit(CupPlan(app, seats, self.with_house_rules(kit, seats)))
