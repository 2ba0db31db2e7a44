"""The editor's picture buttons."""

from collections.abc import Hashable

from tabletop.i18n.translate import tr
from tabletop.ui.paint.box import Box
from tabletop.ui.paint.render_cache import Art
from tabletop.ui.paint.shapes import Pill, Tinted
from tabletop.ui.paint.typesetting import Style
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.layout import Widget
from tabletop.ui.widgets.skin import CREAM, GOLD, INK, MENU, PLUM
from tabletop.ui.widgets.stage import Stage

WELL, LIT, CHOSEN = Pill("#f3e0b8", 18), Pill("#fffbee", 18, GOLD, 4), Pill(GOLD, 18, INK, 4)


def lettering(stage: Stage, size: float, colour: str = PLUM, face: str = "titan") -> Style:
    """The editor is full, so large text grows by only a fifth here."""
    return Style(face, round(size * 0.8) if stage.large else size, colour, leading=0.98)


def _chosen(says: str, chosen: bool) -> str:
    return tr("{choice}, chosen", choice=says) if chosen else says


class BigTile(Widget):
    """A large picture over its words. The chosen one is gold."""

    def __init__(
        self,
        key: Hashable,
        art: Art,
        label: str,
        action: Action,
        *,
        chosen: bool = False,
        says: str | None = None,
        size: float = 26,
        shortcut: str = "",
    ) -> None:
        self.key, self.art, self.label, self.action = key, art, label, action
        self.chosen, self.says, self.size = chosen, says or label, size
        self.shortcut = shortcut

    def draw(self, stage: Stage, box: Box) -> None:
        key, press = self.key, stage.with_sound("select", self.action)
        hover = stage.hot(key, box, press, says=_chosen(self.says, self.chosen))
        box = box.part(0, 3 if stage.held(key) else -3 * hover, *box.size)
        stage.fill((MENU.gold if self.chosen else MENU.quiet)[hover > 0], box)
        style = lettering(stage, self.size, INK if self.chosen else PLUM)
        tall = stage.shown(style).size + 6
        words = Box(box.x + 10, box.bottom - 20 - tall, box.w - 20, tall)
        side = min(box.w - 30, words.y - box.y - 12)
        middle = box.centre[0], (box.y + 10 + words.y) / 2
        stage.image(self.art, middle, side, 1 + 0.08 * max(hover, self.chosen))
        stage.paragraph(self.label, style, words)
        if self.shortcut:
            stage.image(Pill(CREAM, 9, INK, 3), box.at(14, 12), 32)
            stage.text(self.shortcut, lettering(stage, 21, INK, "bold"), box.at(14, 12))


class WideTile(Widget):
    """A picture beside its words."""

    def __init__(self, key: Hashable, art: Art, label: str, action: Action) -> None:
        self.button = Button(MENU, key, "", action, says=label)
        self.key, self.art, self.label = key, art, label

    def draw(self, stage: Stage, box: Box) -> None:
        self.button.draw(stage, box)
        hover, side = stage.hover(self.key), box.h - 32
        box = box.part(0, (3 if stage.held(self.key) else -3 * hover) - 5, *box.size)
        stage.image(self.art, box.at(16 + side / 2, box.h / 2), side, 1 + 0.08 * hover)
        words = box.part(side + 22, 12, box.w - side - 36, box.h - 24)
        stage.paragraph(self.label, lettering(stage, 25), words)


class Swatch(Widget):
    """One of a palette's choices, with no words."""

    def __init__(self, key: Hashable, art: Art, says: str, action: Action, chosen: bool) -> None:
        self.key, self.art, self.says, self.action, self.chosen = key, art, says, action, chosen

    def draw(self, stage: Stage, box: Box) -> None:
        press = stage.with_sound("select", self.action)
        hover = stage.hot(self.key, box, press, says=_chosen(self.says, self.chosen))
        stage.fill(CHOSEN if self.chosen else LIT if hover else WELL, box)
        stage.image(self.art, box.centre, min(box.size) - 12, 1 + 0.12 * max(hover, self.chosen))


class SurpriseButton(Widget):
    """Its present stirs now and then, and rattles while a board is being made."""

    def __init__(self, action: Action, working: bool) -> None:
        self.action, self.working = action, working

    def draw(self, stage: Stage, box: Box) -> None:
        label = tr("Surprise me!")
        hover = stage.hot("surprise", box, self.action, says=label)
        box = box.part(0, 3 if stage.held("surprise") else -3 * hover, *box.size)
        stage.fill(Tinted(MENU.quiet[1], "#8fe9ff" if hover else "#6fd8ff"), box)
        stirring = stage.time % 4 < 0.7 or hover
        angle = 12 * stage.wave(0.2) if self.working else 6 * stage.wave(0.35) * bool(stirring)
        stage.image("editor/surprise", box.at(box.w / 2, 82), 136, 1 + 0.06 * hover, angle=angle)
        stage.paragraph(
            label, lettering(stage, 28, INK), box.part(10, 152, box.w - 20, box.h - 174)
        )
