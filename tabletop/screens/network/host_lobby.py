"""The host's screen until the game begins."""

from tabletop.i18n.translate import tr
from tabletop.screens.network.host_link import HostLink
from tabletop.screens.network.lobby import Lobby, seat_row
from tabletop.ui.widgets.buttons import Action, Button
from tabletop.ui.widgets.labels import Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage


def start_button(key: str, label: str, action: Action) -> Widget:
    return Button(MENU, key, label, action, primary=True, icon="menu/go", once=True).sized(440, 116)


class HostLobby(Lobby):
    link: HostLink

    def draw(self, stage: Stage) -> None:
        host = self.link.host
        self.draw_lobby(
            stage,
            tr("Your table: {game}", game=tr(host.game.title)),
            seat_row(host.game.name, host.seats, host.away, size=150),
            self._next_step().grow(),
            middle=None if host.away else start_button("start", tr("Start"), self.link.start),
        )

    def _next_step(self) -> Widget:
        link, style = self.link, MENU.body.but(42)
        if request := link.request():
            answers = (
                Button(MENU, *answer, primary=index == 0, once=True, narrowest=324)
                for index, answer in enumerate(request.answers)
            )
            buttons = Row(*(button.sized(height=100) for button in answers), gap=24)
            column = Column(Paragraph(request.words, style), buttons, gap=30)
        elif link.host.away:
            return link.invite_panel.widget(link.addresses)
        else:
            picture = Picture("menu/far-away", (640, 240))
            column = Column(picture, Paragraph(tr("Everyone is here!"), style), gap=0)
        return Panel(MENU.well, column, (40, 16))
