"""King Kobold's house rules, and how well the computer then chooses."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import LEVEL_NAMES
from tabletop.ui.paint.box import Box
from tabletop.ui.widgets.skin import KOBOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

if TYPE_CHECKING:
    from tabletop.screens.menus.setup import SetupScene

RULES = {
    "exact_finish": (
        mark("Exact roll to finish"),
        mark("A roll or a card that would pass the Ruby doesn't move you."),
    ),
    "two_dice": (
        mark("Two dice, choose one"),
        mark("Roll both dice, and move by the one that you like."),
    ),
}


class HouseRulesDialog(Scene):
    overlay = True

    def __init__(self, setup: "SetupScene") -> None:
        super().__init__(setup.app)
        self.setup = setup

    def _flip(self, name: str) -> None:
        rules = self.app.settings.house_rules
        self.app.change(house_rules={**rules, name: not rules.get(name)})

    def draw(self, stage: Stage) -> None:
        rules = self.app.settings.house_rules
        bots = [seat for seat in self.setup.seats.values() if seat.kind in LEVEL_NAMES]
        bots = bots if rules.get("two_dice") else []
        panel = Box(260, 40, 1400, 590 + 102 * len(bots))
        KOBOLD.dialog(stage, panel, tr("House rules"))
        for index, (name, (label, about)) in enumerate(RULES.items()):
            box = panel.part(70, 150 + 130 * index, 600, 100)
            KOBOLD.toggle(
                stage, name, tr(label), box, rules.get(name, False), partial(self._flip, name)
            )
            stage.paragraph(
                tr(about),
                KOBOLD.body.but(28),
                panel.part(700, box.y - panel.y - 4, 640, 104),
                "left",
            )
        levels = {level: tr(label) for level, label in LEVEL_NAMES.items()}
        for index, seat in enumerate(bots):
            row = panel.part(460, 430 + 102 * index, 870, 86)
            stage.image(f"kobold/portrait-{seat.figure}", (panel.x + 110, row.centre[1]), 80)
            stage.text(seat.title, KOBOLD.label, (panel.x + 166, row.centre[1]), 270, "left")
            choose = partial(self.setup.set_kind, seat.figure)
            KOBOLD.choice(stage, seat.figure, row, levels, seat.kind, choose, seat.title)
        KOBOLD.button(
            stage, tr("Done"), panel.part(540, panel.h - 140, 320, 96), self.back, primary=True
        )
