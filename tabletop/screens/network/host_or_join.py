"""Host a table, or find one to join."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import ParamSpec

from tabletop.i18n.dates import day_words
from tabletop.i18n.translate import tr
from tabletop.net import discovery
from tabletop.net.friends import Friend
from tabletop.play.registry import GAMES
from tabletop.play.seats import titled
from tabletop.screens.common.keypad import LONGEST_TYPED_NAME, Keypad
from tabletop.screens.common.player_chip import player_chip
from tabletop.screens.common.player_row import PlayerRow
from tabletop.screens.network import joining
from tabletop.screens.network.friend_list import Forgetting, FriendList, friend_title
from tabletop.screens.network.lobby import Lobby, with_mac_advice
from tabletop.ui.input.scroll import Scroll
from tabletop.ui.paint.shapes import Cropped
from tabletop.ui.widgets.buttons import Action, Button, IconButton
from tabletop.ui.widgets.labels import Fill, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Panel, Row, Widget
from tabletop.ui.widgets.scroll_list import ScrollList
from tabletop.ui.widgets.skin import MENU, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App

P = ParamSpec("P")
NAMING = "name"  # Among what a player has been offered.


def _well(heading: str, *rows: Widget) -> Widget:
    return Panel(MENU.well, Column(Label(heading, MENU.label.but(44, PLUM)), *rows), (30, 22))


class HostOrJoin(Lobby):
    def __init__(self, app: App) -> None:
        super().__init__(app, None)
        self.finder, self.friends = discovery.TableFinder(), FriendList(app)
        self._shown = self.finder.tables
        self._scroll = Scroll()
        app.players.refresh()

    def leave(self) -> None:
        self.finder.close()

    def poll_idle(self) -> bool:
        return self._shown is not self.finder.tables

    def draw(self, stage: Stage) -> None:
        self._shown = self.finder.tables
        app, players = self.app, self.app.players
        hosting = _well(tr("Host a table"), *map(self._game, GAMES))
        ask = self._named(joining.ask_for_code, app, app.settings.address)
        by_code = Button(
            MENU, "type a code", tr("Type a code"), ask, primary=not self._shown, icon="menu/pencil"
        )
        tables = _well(tr("Join a table"), self._tables().grow(), by_code)
        row = PlayerRow(app, MENU, "you", players.current, players.choose, tr("Your name"))
        self.draw_lobby(
            stage,
            tr("Play a friend on another computer"),
            Row(hosting.sized(600), tables.grow(), gap=24).grow(),
            middle=row.sized(720),
            right=player_chip(app, MENU),
        )

    def _named(self, go_on: Callable[P, object], *args: P.args, **options: P.kwargs) -> Action:
        """A player with no name is first asked for one, once. Friends know each other by it."""
        app, players = self.app, self.app.players

        def take(name: str) -> None:
            if name:
                players.change(players.current.id, name=name)
            go_on(*args, **options)

        def press() -> None:
            if players.current.has_own_name or not players.first_offer(players.current.id, NAMING):
                return take("")
            heading = tr("What do your friends call you?")
            return app.push(Keypad(app, MENU, heading, "", LONGEST_TYPED_NAME, take))

        return press

    def _game(self, name: str) -> Widget:
        title, host = tr(GAMES[name].title), self._named(self.app.navigate.to_setup, name, True)
        button = Button(MENU, ("host", name), title, host, says=tr("Host {game}", game=title))
        return Column(Fill(Cropped(GAMES[name].cover, 20)).grow(), button, gap=-8).grow()

    def _tables(self) -> Widget:
        """Those that are open on this network, and then the friends who may have one elsewhere."""
        tables = sorted(self._shown.values(), key=lambda table: table[:3])
        near = {table.friend for table in tables}
        rows = [
            *(self._table(table, first=table is tables[0]) for table in tables),
            *(self._friend(*each) for each in self.friends.all if each[1].key not in near),
        ]
        if rows:
            return ScrollList("tables", self._scroll, rows)
        words = tr(
            "Type the code that your friend reads out, from any town. Tables on this network, and "
            "friends you have played with, appear here."
        )
        picture = Picture("menu/far-away", (640, 240)).grow()
        return Panel(None, Column(picture, Paragraph(with_mac_advice(words), MENU.body)), (30, 10))

    def _table(self, table: discovery.OpenTable, first: bool) -> Widget:
        return Button(
            MENU,
            ("table", table.address),
            f"{tr(GAMES[table.game].title)}: {titled(table.host) or table.address}",
            self._named(joining.join_table, self.app, table),
            primary=first,
        )

    def _friend(self, played: float, friend: Friend) -> Widget:
        app, name = self.app, friend_title(friend.name)
        call = self._named(joining.join_friend, app, friend)
        day = day_words(date.fromtimestamp(played))
        says = tr("Join {name}. You last played on {day}.", name=name, day=day)
        join = Button(MENU, ("friend", friend.key), name, call, icon="menu/friends", says=says)
        ask = partial(app.push, Forgetting(app, self.friends, friend))
        forget = IconButton(
            ("forget", friend.key), "menu/bin", 76, ask, tr("Forget {name}?", name=name)
        )
        when = Label(day, MENU.body.but(26, PLUM)).sized(230)
        type_name = partial(self.friends.ask_for_name, friend)
        rename = IconButton(("rename", friend.key), "menu/edit", 76, type_name, tr("Rename"))
        return Row(join.grow(), when, rename, forget, gap=10)
