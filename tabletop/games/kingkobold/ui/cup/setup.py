"""Who races for a cup, with which cards and house rules."""

from tabletop.games.kingkobold.kit import NAME, RaceKit
from tabletop.games.kingkobold.ui.cup.plan import CupPlan
from tabletop.games.kingkobold.ui.cup.route import HEADING
from tabletop.games.kingkobold.ui.setup import RaceSetup
from tabletop.i18n.translate import tr
from tabletop.play.protocols import BaseKit
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Row, Widget
from tabletop.ui.widgets.stage import Stage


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
        trophy = Picture("cup/trophy-1", 110)
        words = Label(tr("Who races for the cup?"), HEADING)
        heading = Row(trophy, words, trophy).sized(height=heading.fixed_height)
        super().draw_setup(stage, heading, seats, tr("Next"), *options)

    def sit_down(self, kit: BaseKit) -> None:
        assert isinstance(kit, RaceKit)
        app, seats = self.app, self.seating.begin()
        app.change(seats={**app.settings.seats, NAME: seats})
        app.visit(CupPlan(app, seats, self.with_house_rules(kit, seats)))
