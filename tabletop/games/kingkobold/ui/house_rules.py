"""King Kobold's house rules, who gets a head start, and how well the computer chooses."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tabletop.games.kingkobold.kit import CHAMPIONS
from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.i18n.translate import mark, tr
from tabletop.play.seats import LEVELS, Seat
from tabletop.screens.menus.setup import SetupScene
from tabletop.ui.paint.box import Box, spread
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Button, round_button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Custom, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, WHITE
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.scene import Scene


class Rule(NamedTuple):
    picture: str
    title: str
    about: str


RULES = {
    "head_start": Rule(
        "head-start", mark("A head start"), mark("One kobold begins further along.")
    ),
    "everyone_finishes": Rule(
        "everyone", mark("Everyone finishes"), mark("Race on until all reach the Ruby.")
    ),
    "two_cards": Rule("two-cards", mark("Two cards"), mark("Draw two, and choose one.")),
    "two_dice": Rule("two-dice", mark("Two dice"), mark("Roll both, and choose one.")),
    "exact_finish": Rule(
        "too-far", mark("Exact finish"), mark("A move past the Ruby doesn't count.")
    ),
}
TILE = 336, 440


class HouseRulesDialog(Scene):
    overlay = True

    def __init__(self, setup: SetupScene, head_start: Callable[[], str]) -> None:
        super().__init__(setup.app)
        self.setup, self._head_start = setup, head_start

    @property
    def _seats(self) -> list[Seat]:
        return [self.setup.seats[figure] for figure in CHAMPIONS if figure in self.setup.seats]

    def _is_on(self, name: str) -> bool:
        return self.app.settings.house_rules.get(name, False)

    def _flip(self, name: str) -> None:
        self.app.change(house_rules={**self.app.settings.house_rules, name: not self._is_on(name)})

    def draw(self, stage: Stage) -> None:
        bots = [seat for seat in self._seats if seat.kind in LEVELS]
        chooses = self._is_on("two_dice") or self._is_on("two_cards")
        done = Button(SKIN, "done", tr("Done"), self.back, primary=True).sized(320, 96)
        draw_dialog(
            stage,
            SKIN,
            Row(Label(tr("House rules"), SKIN.heading, "left").grow(), done),
            Row(*(Custom(partial(self._draw_rule, name)).sized(*TILE) for name in RULES), gap=14),
            Column(*map(self._level, bots), gap=6) if chooses and bots else None,
            width=1850,
        )

    def _draw_rule(self, name: str, stage: Stage, box: Box) -> None:
        rule, on = RULES[name], self._is_on(name)
        title, about, choosing = tr(rule.title), tr(rule.about), on and name == "head_start"
        says = tr("{setting}: on", setting=title) if on else tr("{setting}: off", setting=title)
        flip, tile = (
            stage.with_sound("click", partial(self._flip, name)),
            box.part(0, 0, box.w, 290),
        )
        hover = stage.hot(name, tile if choosing else box, flip, says=f"{says}. {about}")
        stage.fill(Pill("#fffbee", 26, GOLD, 8) if on else SKIN.well, box)
        picture = f"kobold/picto-{rule.picture}"
        stage.image(picture, box.at(box.w / 2, 108), 176, 1 + 0.06 * hover)
        if name == "head_start":
            ahead = self._head_start()
            behind = next(seat.figure for seat in self._seats if seat.figure != ahead)
            stage.image(f"kobold/portrait-{behind}", box.at(box.w / 2 - 55, 126), 55)
            stage.image(f"kobold/portrait-{ahead}", box.at(box.w / 2 + 50, 118), 74)
        stage.image(Pill(WHITE, 10, INK, 3), box.at(42, 42), 44)
        if on:
            stage.image("menu/tick", box.at(42, 42), 54)
        stage.paragraph(
            title, Style("titan", 36, INK, leading=0.95), box.part(14, 198, box.w - 28, 96)
        )
        words = box.part(16, 296, box.w - 32, 130)
        if choosing:
            self._draw_kobolds(stage, words)
        else:
            Paragraph(about, SKIN.body.but(24 if stage.large else 28)).draw(stage, words)

    def _draw_kobolds(self, stage: Stage, box: Box) -> None:
        seats = self._seats
        step = min(110, box.w / len(seats))
        for seat, x in zip(seats, spread(box.centre[0], step, len(seats)), strict=True):
            at, chosen = (x, box.centre[1]), seat.figure == self._head_start()
            says = tr("A head start for {name}", name=seat.title)
            says = tr("{choice}, chosen", choice=says) if chosen else says
            if chosen:
                stage.image(Pill(GOLD, 99, INK, 3), at, step + 4)
            choose = partial(self.app.change, head_start=seat.figure)
            portrait = f"kobold/portrait-{seat.figure}"
            round_button(stage, ("head start", seat.figure), portrait, at, step - 12, choose, says)
            if chosen:
                stage.image("menu/tick", (x, at[1] + step * 0.52), 40)

    def _level(self, seat: Seat) -> Widget:
        return Row(
            Picture(f"kobold/portrait-{seat.figure}", 76),
            Label(tr("How well {name} chooses", name=seat.title), SKIN.label, "left").grow(),
            self.setup.level_choice(seat.figure, seat.title, 82).sized(900),
        )
