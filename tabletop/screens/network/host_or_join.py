"""Host a table, or find one to join."""

from functools import partial

from tabletop.base.address import Address
from tabletop.i18n.translate import tr
from tabletop.net import discovery
from tabletop.play.registry import GAMES
from tabletop.play.seats import titled
from tabletop.screens.common.keypad import Keypad
from tabletop.screens.common.player_chip import player_chip
from tabletop.screens.common.player_row import PlayerRow
from tabletop.screens.network.joining import join
from tabletop.screens.network.lobby import Lobby, with_mac_advice
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.shapes import Cropped
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Fill, Label, Paragraph
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

LONGEST_ADDRESS = 60


def _well(heading: str, *rows: Widget) -> Widget:
    return Panel(MENU.well, Column(Label(heading, MENU.label.but(44, PLUM)), *rows), (30, 22))


class HostOrJoin(Lobby):
    def __init__(self, app: App) -> None:
        super().__init__(app, None)
        self.finder = discovery.TableFinder()
        self._shown = self.finder.tables
        self._scroll = Scroll()
        app.players.refresh()

    def leave(self) -> None:
        self.finder.close()

    def poll_idle(self) -> bool:
        return self._shown is not self.finder.tables

    def draw(self, stage: Stage) -> None:
        self._shown = self.finder.tables
        hosting = _well(tr("Host a table"), *map(self._game, GAMES))
        by_address = Button(MENU, "type an address", tr("Type an address"), self._ask_address)
        joining = _well(tr("Join a table"), self._tables().grow(), by_address)
        app, players = self.app, self.app.players
        row = PlayerRow(app, MENU, "you", players.current, players.choose, tr("Your name"))
        self.draw_lobby(
            stage,
            tr("Play a friend on another computer"),
            Row(hosting.sized(600), joining.grow(), gap=24).grow(),
            middle=row.sized(720),
            right=player_chip(app, MENU),
        )

    def _game(self, name: str) -> Widget:
        title, host = tr(GAMES[name].title), partial(self.app.navigate.to_setup, name, True)
        button = Button(MENU, ("host", name), title, host, says=tr("Host {game}", game=title))
        return Column(Fill(Cropped(GAMES[name].cover, 20)).grow(), button, gap=-8).grow()

    def _tables(self) -> Widget:
        if not self._shown:
            words = tr("Tables on this network appear here. None is open yet.")
            return Panel(None, Paragraph(with_mac_advice(words), MENU.body), 50)
        buttons = [
            Button(
                MENU,
                ("table", table.address),
                f"{tr(GAMES[table.game].title)}: {titled(table.host) or table.address}",
                partial(self._join, table),
                primary=index == 0,
            )
            for index, table in enumerate(sorted(self._shown.values(), key=lambda table: table[:3]))
        ]
        return ScrollList("tables", self._scroll, buttons)

    def _join(self, table: discovery.OpenTable) -> None:
        join(self.app, table.address, others=table.other_addresses, sought=table.sought)

    def _ask_address(self) -> None:
        app, heading = self.app, tr("The address on the host's screen")
        app.push(Keypad(app, MENU, heading, app.settings.address, LONGEST_ADDRESS, self._call))

    def _call(self, text: str) -> None:
        self.app.change(address=text)  # Even a wrong one, so that it can be mended.
        try:
            address = Address.of(text)
        except ValueError:
            return self.app.toasts.post(
                tr('"{text}" is not an address such as 192.168.1.20.', text=text)
            )
        return join(self.app, address)
