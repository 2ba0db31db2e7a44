"""How a link's banner looks."""

from collections.abc import Callable
from functools import partial

from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.tip import PAPER
from tabletop.ui.window.net_link import Answer, Banner

# Gold, but not the primary button: a Space that was meant for the scene must not answer.
_GOLDEN = MENU._replace(quiet=MENU.gold, on_quiet=MENU.on_gold)


def banner_panel(banner: Banner, answered: Callable[[], None]) -> Widget:
    def press(answer: Answer) -> None:
        answer.action()
        answered()

    buttons = [Button(MENU, a.key, a.label, partial(press, a), once=True) for a in banner.answers]
    if banner.yes_or_no:
        yes, no = buttons
        yes.skin, yes.icon, no.icon = _GOLDEN, "menu/go", "menu/close"
    style = MENU.label.but(38) if banner.yes_or_no else MENU.body
    row = Row(banner.picture, Paragraph(banner.words, style, "left").grow(), *buttons)
    return Panel(PAPER, row, (30, 6))
