"""Who races, as which champion."""

from collections.abc import Iterable
from functools import partial

from tabletop.games.kingkobold.ui.house_rules import HouseRulesDialog
from tabletop.games.kingkobold.ui.kobolds import COLOURS, Pose, draw_kobold
from tabletop.i18n.translate import tr
from tabletop.play.seats import CHAMPIONS, HUMAN, Seat, titled
from tabletop.screens.menus.setup import SetupScene
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.skin import CREAM, INK, KOBOLD, PLUM, WHITE, round_button
from tabletop.ui.widgets.stage import Stage


class RaceSetup(SetupScene):
    game_name = "kingkobold"
    skin = KOBOLD
    guided = True
    music = "music-kobold"

    def pictures(self) -> Iterable[str]:
        return ["kobold/backdrop", *(f"kobold/kobold-{figure}-idle" for figure in CHAMPIONS)]

    def draw(self, stage: Stage) -> None:
        stage.backdrop("kobold/backdrop")
        stage.text(tr("Who is racing?"), Style("titan", 96, WHITE, INK), (960, 84), 1700)
        for x, figure in zip(spread(960, 410, len(CHAMPIONS)), CHAMPIONS, strict=True):
            box = Box(x - 192, 164, 384, 644)
            (self._racer if figure in self.seats else self._bystander)(stage, figure, box)
        self.footer(
            stage, tr("Race!"), [partial(self._house, stage), partial(self._counting, stage)]
        )

    def tutorials(self) -> list[str]:
        return ["kingkobold"] if any(seat.kind == HUMAN for seat in self.seats.values()) else []

    def _house(self, stage: Stage, box: Box) -> None:
        dialog, on = (
            partial(self.app.push, HouseRulesDialog(self)),
            any(self.app.settings.house_rules.values()),
        )
        KOBOLD.toggle(stage, "house", tr("House rules"), box, on, dialog)

    def _counting(self, stage: Stage, box: Box) -> None:
        on = self.app.settings.counting
        flip = partial(self.app.change, counting=not on)
        KOBOLD.toggle(stage, "counting", tr("Count the squares"), box, on, flip)

    def _racer(self, stage: Stage, figure: str, box: Box) -> None:
        stage.fill(KOBOLD.panel, box)
        stage.image(Pill(f"{COLOURS[figure]}60"), box.at(192, 172), 256)
        pleased = stage.hot(("champion", figure), box.part(40, 30, 304, 280))
        squash = 0.02 * stage.wave(1.6, box.x / 900) if pleased else 0
        draw_kobold(
            stage, figure, Pose(box.at(192, 296), 270, "cheer" if pleased else "idle", 0, squash)
        )
        self.name_field(stage, figure, box.part(30, 326, 324, 76))
        kinds = self.kinds(figure)
        step = 204 / len(kinds)
        for index, (kind, label, icon) in enumerate(kinds):
            KOBOLD.button(
                stage,
                tr(label),
                box.part(30, 412 + step * index, 324, min(90, step - 2)),
                partial(self.set_kind, figure, kind),
                chosen=kind == self.seats[figure].kind,
                key=(figure, kind),
                icon=icon,
                says=f"{self.seats[figure].title}: {tr(label)}",
            )
        if len(self.seats) > self.game.players[0]:
            says = tr("Send {name} away", name=self.seats[figure].title)
            leave = partial(self._leave, figure)
            round_button(
                stage, ("leave", figure), "kobold/ui-close", box.at(356, 26), 68, leave, says
            )

    def _bystander(self, stage: Stage, figure: str, box: Box) -> None:
        hover = stage.hot(("join", figure), box, partial(self._join, figure), once=True)
        stage.fill(Pill(f"{CREAM}{'f0' if hover else 'd0'}", 40, PLUM, 4), box.grown(-4))
        name = f"kobold/kobold-{figure}-{'cheer' if hover else 'idle'}"
        stage.image(name, box.at(192, 210), 250, alpha=0.55 + 0.45 * hover)
        stage.image("kobold/ui-plus", box.at(192, 430), 130, 1 + 0.1 * hover)
        stage.text(
            tr("Add {name}", name=titled(CHAMPIONS[figure])),
            KOBOLD.label.but(40),
            box.at(192, 554),
            330,
        )

    def _join(self, figure: str) -> None:
        self.on_blank_click()
        self.seats[figure] = Seat("normal", CHAMPIONS[figure], figure)
        self.app.sound.play("select")
        self.app.guard()

    def _leave(self, figure: str) -> None:
        self.on_blank_click()
        del self.seats[figure]
        self.app.guard()
