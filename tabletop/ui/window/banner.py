"""How a link's banner looks."""

from collections.abc import Callable
from functools import partial

from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.tip import PAPER
from tabletop.ui.window.net_link import Answer, Banner


def banner_panel(banner: Banner, answered: Callable[[], None]) -> Widget:
    def press(answer: Answer) -> None:
        answer.action()
        answered()

    buttons = (Button(MENU, a.key, a.label, partial(press, a), once=True) for a in banner.answers)
    row = Row(Paragraph(banner.words, MENU.body, "left").grow(), *buttons)
    return Panel(PAPER, row, (30, 6))
