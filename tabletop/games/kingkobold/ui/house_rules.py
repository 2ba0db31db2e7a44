"""King Kobold's house rules, and how well the computer then chooses."""

from functools import partial

from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import LEVELS, Seat
from tabletop.screens.menus.setup import SetupScene
from tabletop.ui.widgets.buttons import Button, Toggle
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene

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

    def __init__(self, setup: SetupScene) -> None:
        super().__init__(setup.app)
        self.setup = setup

    def _flip(self, name: str) -> None:
        rules = self.app.settings.house_rules
        self.app.change(house_rules={**rules, name: not rules.get(name)})

    def draw(self, stage: Stage) -> None:
        chosen = self.app.settings.house_rules
        rules = (
            Row(
                Toggle(
                    SKIN, name, tr(label), chosen.get(name, False), partial(self._flip, name)
                ).sized(600, 100),
                Paragraph(tr(about), SKIN.body.but(28), "left").grow(),
                gap=30,
            )
            for name, (label, about) in RULES.items()
        )
        bots = (seat for seat in self.setup.seats.values() if seat.kind in LEVELS)
        draw_dialog(
            stage,
            SKIN,
            tr("House rules"),
            *rules,
            Column(*map(self._level, bots)) if chosen.get("two_dice") else None,
            Button(SKIN, "done", tr("Done"), self.back, primary=True).sized(320, 96),
            width=1400,
        )

    def _level(self, seat: Seat) -> Widget:
        return Row(
            Picture(f"kobold/portrait-{seat.figure}", 80),
            Label(seat.title, SKIN.label, "left").grow(),
            self.setup.level_choice(seat.figure, seat.title, 86).sized(870),
        )
