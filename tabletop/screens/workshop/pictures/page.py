"""What the dialog's pages have in common."""

from collections.abc import Hashable

from tabletop.i18n.translate import tr
from tabletop.screens.common.paged import PagedScene
from tabletop.ui.paint.box import Box, Point
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Widget
from tabletop.ui.widgets.skin import GOLD, INK, MENU
from tabletop.ui.widgets.stage import Stage

MAT = "#fffaf0"


class Page(PagedScene):
    """It is never on the stack: the dialog passes on to it what the window asks of a scene."""

    @property
    def pages(self) -> int:
        return 1

    @property
    def buttons_may_change(self) -> bool:
        return False

    def widget(self) -> Widget:
        raise NotImplementedError


def use_button(use: Action, working: bool) -> Widget:
    label = tr("Wait…") if working else tr("Use it")
    return Button(MENU, "use it", label, use, primary=True, icon="menu/tick").sized(height=116)


def notice(art: str, size: float | Point, heading: str, *below: Widget | None) -> Widget:
    """In place of pictures."""
    column = Column(Picture(art, size), Paragraph(heading, MENU.label.but(44)), *below, gap=20)
    return Panel(MENU.well, column, (90, 20))


def fitted(size: Point, room: Box) -> Box:
    scale = min(room.w / size[0], room.h / size[1])
    return Box.around(room.centre, size[0] * scale, size[1] * scale)


def draw_tile(stage: Stage, key: Hashable, box: Box, action: Action, says: str) -> Box:
    """A mat that is pressed, and rises under the pointer. Returns the room on it."""
    hover = stage.hot(key, box, stage.with_sound("select", action), says=says)
    stage.fill(Pill(f"{INK}38", 20), box.part(2, 6, box.w, box.h))
    box = box._replace(y=box.y + (3 if stage.held(key) else -6 * hover))
    stage.fill(Pill(GOLD if hover else MAT, 20, INK, 4), box)
    return box.grown(-13)
