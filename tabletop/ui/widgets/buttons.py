"""Widgets that are pressed. Each has a key that is the same in every language and every frame."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Row, Stack, Widget
from tabletop.ui.widgets.skin import GOLD, INK, MENU, WHITE, Skin
from tabletop.ui.widgets.stage import Stage

T = TypeVar("T")
Action = Callable[[], None]

HEIGHT = 88


class Button(Widget):
    """The primary button is gold. So is the chosen one of a set, which also has a tick."""

    fixed_height = HEIGHT

    def __init__(
        self,
        skin: Skin,
        key: Hashable,
        label: str,
        action: Action,
        *,
        primary: bool = False,
        chosen: bool = False,
        icon: Art | None = None,
        once: bool = False,
        says: str | None = None,
        pointed_at: bool = False,  # By a hand, for those who can't read.
        narrowest: float = 260,
    ) -> None:
        self.skin, self.key, self.label, self.action = skin, key, label, action
        self.primary, self.chosen, self.icon, self.once = primary, chosen, icon, once
        self.says, self.pointed_at, self.narrowest = says, pointed_at, narrowest

    def _style(self, height: float) -> Style:
        style = self.skin.on_gold if self.primary or self.chosen else self.skin.on_quiet
        return style.but(min(46, height * 0.38) if self.icon else min(56, height * 0.42))

    def natural_width(self, stage: Stage) -> float:
        height = self.fixed_height or HEIGHT
        icon = height * 0.62 + 8 if self.icon else 0
        return max(self.narrowest, Label(self.label, self._style(height)).width(stage) + icon + 64)

    def draw(self, stage: Stage, box: Box) -> None:
        says = self.says or self.label
        says = tr("{choice}, chosen", choice=says) if self.chosen else says
        press = stage.with_sound("click", self.action)
        hover = stage.hot(self.key, box, press, primary=self.primary, once=self.once, says=says)
        faces = self.skin.gold if self.primary or self.chosen else self.skin.quiet
        x, y = box.centre
        y += 3 if stage.held(self.key) else -3 * hover
        stage.image(faces[hover > 0], (x, y), box.size)
        room, y = box.w - 40, y - box.h * 0.045
        if self.icon:
            side = box.h * 0.62
            stage.image(self.icon, (box.x + 16 + side / 2, y), side)
            x, room = x + side / 2, room - side - 8
        stage.text(self.label, self._style(box.h), (x, y), room)
        if self.chosen:
            stage.image("menu/tick", box.at(box.w - 12, 8), 36)
        if self.pointed_at:
            point_at(stage, box.at(box.w - 34, box.h * 0.42))


class Toggle(Widget):
    fixed_height = HEIGHT

    def __init__(self, skin: Skin, key: Hashable, label: str, on: bool, flip: Action) -> None:
        self.skin, self.key, self.label, self.on, self.flip = skin, key, label, on, flip

    @property
    def _label(self) -> Label:
        return Label(self.label, self.skin.on_quiet.but(32), "left")

    def natural_width(self, stage: Stage) -> float:
        return self._label.width(stage) + 120

    def draw(self, stage: Stage, box: Box) -> None:
        label = self.label
        says = (
            tr("{setting}: on", setting=label) if self.on else tr("{setting}: off", setting=label)
        )
        Button(self.skin, self.key, "", self.flip, says=says).draw(stage, box)
        tick = box.at(48, box.h * 0.46)
        stage.image(Pill(WHITE, 10, INK, 3), tick, 44)
        if self.on:
            stage.image("menu/tick", tick, 54)
        self._label.draw(stage, box.part(86, 0, box.w - 106, box.h * 0.92))


def choice(
    skin: Skin,
    key: Hashable,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], None],
    about: str = "",
    height: float = HEIGHT,
) -> Row:
    """One of several, side by side. Each button's key is the pair of `key` and its value."""
    buttons = (
        Button(
            skin,
            (key, value),
            label,
            partial(choose, value),
            chosen=value == chosen,
            says=f"{about}: {label}" if about else label,
        )
        .sized(height=height)
        .grow()
        for value, label in options.items()
    )
    return Row(*buttons, gap=12)


class IconButton(Widget):
    def __init__(self, key: Hashable, art: Art, size: float, action: Action, says: str) -> None:
        self.key, self.art, self.size, self.action, self.says = key, art, size, action, says

    def natural_width(self, stage: Stage) -> float:
        return self.size

    def natural_height(self, stage: Stage, width: float) -> float:
        return self.size

    def draw(self, stage: Stage, box: Box) -> None:
        round_button(stage, self.key, self.art, box.centre, self.size, self.action, self.says)


class WellButton(Stack):
    """A well that is pressed as a whole, and lights up."""

    def __init__(self, key: Hashable, action: Action, child: Widget, chosen: bool = False) -> None:
        super().__init__(child)
        self.key, self.action, self.chosen = key, action, chosen

    def draw(self, stage: Stage, box: Box) -> None:
        press = stage.with_sound("select", self.action)
        lit = stage.hot(self.key, box, press, primary=self.chosen) or self.chosen
        stage.fill(Pill("#fffbee", 26, GOLD, 6) if lit else MENU.well, box)
        super().draw(stage, box)
        if self.chosen:
            stage.image("menu/tick", box.at(box.w - 40, 40), 56)


def round_button(
    stage: Stage,
    key: Hashable,
    art: Art,
    at: Point,
    size: float,
    action: Action,
    says: str,
    *,
    once: bool = False,
) -> None:
    box = Box.around(at, size + 12, size + 12)
    hover = stage.hot(key, box, stage.with_sound("click", action), once=once, says=says)
    stage.image(art, at, size, 0.94 if stage.held(key) else 1 + 0.1 * hover)


def point_at(stage: Stage, tip: Point) -> None:
    """The hand that shows what to press."""
    reach = 36 + 5 * stage.wave(1.2)
    stage.image("menu/hand", (tip[0] + reach, tip[1] + reach), (87, 100), angle=42)
