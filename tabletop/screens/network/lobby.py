"""What the screens before a game between computers have alike."""

import sys
from collections.abc import Container, Sequence

from tabletop.i18n.translate import listed, tr
from tabletop.play.seats import HUMAN, REMOTE, Seat, computer_title
from tabletop.screens.common.menu_page import MenuPage
from tabletop.screens.common.pictures import BACKDROP
from tabletop.screens.game_ui import ui_named
from tabletop.ui.paint.shapes import Pill
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_page
from tabletop.ui.widgets.labels import Label, Picture, Spoken
from tabletop.ui.widgets.layout import Column, Panel, Row, Stack, Widget, bar, space
from tabletop.ui.widgets.skin import GOLD, MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.net_link import NetLink

OWN_SEAT = Pill("#fffbee", 26, GOLD, 6)


class Lobby(MenuPage):
    def __init__(self, app: App, link: NetLink | None) -> None:
        super().__init__(app)
        self.link = link

    def belongs_to(self, link: NetLink) -> bool:
        return link is self.link

    def draw_lobby(
        self,
        stage: Stage,
        heading: str,
        *rows: Widget | None,
        middle: Widget | None = None,
        right: Widget | None = None,
    ) -> None:
        foot = bar(Button(MENU, "back", tr("Back"), self.back), middle, right).sized(height=116)
        stage.backdrop(BACKDROP)
        draw_page(stage, Label(heading, MENU.heading), Column(*rows, gap=22).grow(), foot)


def seat_row(
    game: str, seats: Sequence[Seat], away: Container[int], size: int = 220, own: int | None = None
) -> Widget:
    """`own` is a guest's seat. The host has those of the people."""
    cards = []
    for number, seat in enumerate(seats):
        here = number not in away
        is_you = seat.kind == HUMAN if own is None else number == own
        kinds = {HUMAN: tr("At the host's"), REMOTE: tr("Connected")}
        standing = tr("Your seat") if is_you else kinds.get(seat.kind)
        standing = (standing or computer_title(seat.kind)) if here else tr("Waiting…")
        portrait = Picture(ui_named(game).portrait(seat.figure), size, alpha=1 if here else 0.35)
        tick = Column(space(), Row(space(), Picture("menu/tick", 64))) if here else None
        column = Column(
            Stack(portrait, tick).sized(size + 20),
            Label(seat.title, MENU.label.but(40)),
            Label(standing, MENU.body.but(28, PLUM)),
        )
        card = Panel(OWN_SEAT if is_you else MENU.well, column, (14, size // 9))
        cards.append(Spoken(("seat", number), f"{seat.title}: {standing}", card).sized(360))
    return Row(*cards, gap=20)


def missing(names: Sequence[str], away: Sequence[int], stood_in: Sequence[int]) -> str:
    if awaited := [names[seat] for seat in away if seat not in stood_in]:
        return tr(
            "Not connected: {names}. The seat is kept, and the game goes on when they are back.",
            names=listed(awaited),
        )
    return ""


def mac_advice() -> str:
    """macOS keeps a program off the home network until it is allowed, and doesn't tell it so."""
    words = tr(
        "This Mac must allow the game in System Settings > Privacy & Security > Local Network."
    )
    return words if sys.platform == "darwin" else ""


def with_mac_advice(words: str) -> str:
    return f"{words} {mac_advice()}".strip()
