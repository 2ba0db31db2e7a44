"""The form's own widgets: a number between − and +, and pictures to choose from."""

from collections.abc import Callable, Hashable
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.screens.workshop.cards.fields import Limits
from tabletop.screens.workshop.cards.form import Option
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Row, Widget
from tabletop.ui.widgets.skin import GOLD, INK, WHITE, Skin
from tabletop.ui.widgets.stage import Stage

BUTTON = 68
FAINT = 0.35  # A button that would do nothing.


class Round(Widget):
    """A picture that is pressed. Its action makes the sound."""

    def __init__(
        self,
        key: Hashable,
        art: Art,
        action: Action,
        says: str,
        size: float = BUTTON,
        faint: bool = False,
        once: bool = False,
    ) -> None:
        self.key, self.art, self.action, self.says = key, art, action, says
        self.size, self.faint, self.once = size, faint, once
        self.sized(size, size)

    def draw(self, stage: Stage, box: Box) -> None:
        hover = stage.hot(self.key, box, self.action, says=self.says, once=self.once)
        zoom = 0.92 if stage.held(self.key) else 1 + 0.1 * hover * (not self.faint)
        stage.image(self.art, box.centre, self.size - 4, zoom, alpha=FAINT if self.faint else 1)


class Stepper(Widget):
    fixed_width, fixed_height = 2 * BUTTON + 84, BUTTON

    def __init__(
        self,
        skin: Skin,
        key: Hashable,
        about: str,
        number: int,
        limits: Limits,
        step: Callable[[int], None],
    ) -> None:
        self.skin, self.key, self.about = skin, key, about
        self.number, self.limits, self.step = abs(number), limits.sizes(), step

    def draw(self, stage: Stage, box: Box) -> None:
        stage.fill(Pill(WHITE, 16, INK, 3), box.inset(BUTTON / 2, 6))
        stage.text(str(self.number), Style(self.skin.label.face, 46, INK), box.centre, 78)
        for by, art, x, says in (
            (-1, "menu/minus", box.x, tr("{what}. Less", what=self.about.rstrip("."))),
            (1, "menu/plus", box.right - BUTTON, tr("{what}. More", what=self.about.rstrip("."))),
        ):
            ended = self.limits.held(self.number + by) != self.number + by
            place = Box(x, box.y, BUTTON, box.h)
            stage.image(Pill("#d8cfd2"), place.centre, BUTTON - 10)  # Behind a faint one.
            press = partial(self.step, by)
            Round((self.key, by), art, press, says, faint=ended).draw(stage, place)


class Pick(Widget):
    """One picture of a few. The chosen one is lit, and has a tick."""

    def __init__(
        self, key: Hashable, option: Option, chosen: bool, action: Action, size: float = BUTTON
    ) -> None:
        self.key, self.option, self.chosen, self.action = key, option, chosen, action
        self.sized(size, size)

    def draw(self, stage: Stage, box: Box) -> None:
        words = self.option.words
        says = tr("{choice}, chosen", choice=words) if self.chosen else words
        hover = stage.hot(self.key, box, self.action, says=says)
        if self.chosen:
            stage.fill(Pill(GOLD, 18, INK, 3), box)
        alpha = 1 if self.chosen or hover else 0.85
        stage.image(self.option.icon, box.centre, box.w - 14, 1 + 0.1 * hover, alpha=alpha)
        if self.chosen:
            stage.image("menu/tick", box.at(box.w - 6, 6), 28)


class Offer(Widget):
    """An effect to pick: its icon over its words, or beside them if it is wide."""

    def __init__(self, skin: Skin, key: Hashable, option: Option, action: Action) -> None:
        self.skin, self.key, self.option, self.action = skin, key, option, action

    def draw(self, stage: Stage, box: Box) -> None:
        hover = stage.hot(self.key, box, self.action, says=self.option.words)
        stage.fill(self.skin.well, box)
        if hover:
            stage.fill(Pill("#ffffff30", 22, GOLD, 5), box)
        icon, body = Picture(self.option.icon, 96, 1 + 0.1 * hover), self.skin.body
        if box.w > 2 * box.h:
            style = Style(body.face, 23 if stage.large else 28, body.colour, leading=1.05)
            words = Paragraph(self.option.words, style, "left")
            Row(icon, words.grow(), gap=14).draw(stage, box.inset(14, 6))
        else:
            style = Style(body.face, 19 if stage.large else 26, body.colour, leading=1)
            words = Paragraph(self.option.words, style)
            Column(icon.grow(), words.sized(height=58 if stage.large else 52), gap=0).draw(
                stage, box.inset(2, 4)
            )
