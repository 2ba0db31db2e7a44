"""The host chooses the seat of someone who has no secret to prove it by."""

from functools import partial

from tabletop.i18n.translate import tr
from tabletop.net.host import AnyHost
from tabletop.net.host_connections import Peer
from tabletop.screens.game_ui import ui_named
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.dialog import draw_dialog
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.scene import Scene


class SeatChoice(Scene):
    overlay = True

    def __init__(self, app: App, host: AnyHost, peer: Peer) -> None:
        super().__init__(app)
        self.host, self.peer = host, peer

    def update(self, seconds: float) -> None:
        if self.peer not in self.host.asking:
            self.back()

    def draw(self, stage: Stage) -> None:
        host = self.host
        own = host.own_seat(self.peer)
        seats = sorted(host.away, key=lambda seat: seat != own)
        words = tr("Whoever takes a seat plays it from now on, and sees any cards that it holds.")
        draw_dialog(
            stage,
            MENU,
            tr("A seat for {name}", name=self.peer.name or self.peer.address),
            Paragraph(words, MENU.body),
            Row(*(self._seat(seat, seat == own) for seat in seats), gap=20),
            Row(Button(MENU, "back", tr("Back"), self.back)),
            width=max(1100, 380 * len(seats) + 100),
        )

    def _seat(self, number: int, own: bool) -> Widget:
        seat, admit = self.host.seats[number], partial(self._admit, number)
        says = tr("Let in, to the seat of {seat}", seat=seat.title)
        column = Column(
            Picture(ui_named(self.host.game.name).portrait(seat.figure), 220),
            Label(seat.title, MENU.label.but(40)),
            Button(MENU, ("give", number), tr("Let in"), admit, primary=own, once=True, says=says),
        )
        return Panel(MENU.well, column, (14, 22)).sized(360)

    def _admit(self, seat: int) -> None:
        self.back()
        self.host.admit(self.peer, seat)
