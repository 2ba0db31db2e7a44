"""A guest's link, and its lobby."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tabletop.base.address import Address
from tabletop.base.files import MEGABYTE
from tabletop.i18n.translate import mark, tr
from tabletop.net import seat_keys
from tabletop.net.discovery import TableSearch
from tabletop.net.game_reader import Arriving
from tabletop.net.guest import Guest
from tabletop.net.transport import Sought
from tabletop.net.websocket import WebSocketConnector
from tabletop.play.registry import GAMES
from tabletop.play.seats import HUMAN, Seat, is_player_id
from tabletop.screens.common.verdict import resignation
from tabletop.screens.network.company.at_table import GuestCompany
from tabletop.screens.network.lobby import Lobby, missing, seat_row, with_mac_advice
from tabletop.session.match_view import AnyMatchView
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.net_link import Answer, Banner, NetLink

TROUBLES = {
    "unknown": mark(
        "No computer is called {address}. Check its spelling, or type the numbers that the host's "
        "screen shows."
    ),
    "refused": mark(
        "{address} is not hosting. Check that your friend has opened a table, and check the "
        "address and port."
    ),
    "unreachable": mark(
        "{address} doesn't answer. Check that you are both on the same network, and that the "
        "host's firewall lets the game in."
    ),
    "stranger": mark("Something else answers at {address}. Check the address and port."),
    "other table": mark("Another table is open at {address} now."),
    "lost": mark("The connection to {address} was lost."),
}
REFUSALS = {
    "version": mark(
        "You and the host have different versions of the game. Both of you need the same one."
    ),
    "rubbish": mark("The two programs could not understand each other."),
    "full": mark("There is no free seat at that table."),
    "unwanted": mark("The host did not let you in."),
    "replaced": mark("Your seat is now played from another window."),
}


def _advised(words: str, guest: Guest) -> str:
    return with_mac_advice(words) if guest.trouble in ("unreachable", "unknown") else words


def _arrival(arriving: Arriving) -> str:
    if arriving.what == "moves":
        return tr("Catching up with the game…")
    return tr(
        "Receiving the game's pictures: {done} of {total} MB",
        done=arriving.done // MEGABYTE,
        total=math.ceil(arriving.total / MEGABYTE),
    )


class GuestLink(NetLink):
    def __init__(self, app: App, guest: Guest, kind: str) -> None:
        self.app, self.guest, self._kind = app, guest, kind
        self.company = GuestCompany(app, guest)

    @property
    def other_table(self) -> Answer | None:
        """The way into a table that has taken the place of the one sought."""
        if self.guest.trouble != "other table":
            return None
        action = partial(join, self.app, Address.of(self.guest.address), self._kind)
        return Answer("join it", tr("Join it"), action)

    @property
    def match(self) -> AnyMatchView | None:
        return self.guest.match

    @property
    def has_news(self) -> bool:
        return self.guest.has_news

    @property
    def host_is_there(self) -> bool:
        return self.guest.connected

    @property
    def cost_of_leaving(self) -> str | None:
        playing = self.guest.arriving or (self.match and self.match.to_act is not None)
        if not (self.guest.connected and playing):
            return None
        return tr(
            "The others will have to wait. Your seat is kept, and Continue brings you back to it."
        )

    def poll(self) -> None:
        before = self.match
        if self.guest.player:
            self.guest.wear(self.app.players.get(self.guest.player).hat)
        self.guest.poll()
        if self.match and self.match is not before:
            self.app.navigate.to_match(self.match)
            if self.match.resigned is not None:  # While this guest was away.
                self.app.toasts.post(resignation(self.match.setup, self.match.resigned))

    def close(self) -> None:
        self.guest.close()

    def banner(self) -> Banner | None:
        guest, match = self.guest, self.match
        if match is None:
            return None
        if guest.refused:
            return Banner(tr(REFUSALS[guest.refused]))
        if match.to_act is None:
            return None
        if other := self.other_table:
            return Banner(tr(TROUBLES["other table"], address=guest.address), [other])
        if not guest.connected:
            words = tr(
                "The host can't be reached. Nothing is lost: the game goes on as soon as it can."
            )
            return Banner(_advised(words, guest))
        if guest.arriving:
            return Banner(_arrival(guest.arriving))
        if not (roster := guest.roster):
            return Banner(tr("Waiting for the host to let you in."))
        words = missing([seat.title for seat in roster.seats], roster.away, roster.stood_in)
        return Banner(words) if words else None


class GuestLobby(Lobby):
    link: GuestLink

    def __init__(self, app: App, link: GuestLink, kept_table: str | None) -> None:
        super().__init__(app, link)
        self.kept_table = kept_table  # The one to which Continue has led.

    def back(self) -> None:
        navigate = self.app.navigate
        navigate.leave(navigate.to_title if self.kept_table else navigate.to_network)

    def draw(self, stage: Stage) -> None:
        guest = self.link.guest
        if not (guest.connected and (roster := guest.roster)):
            return self._draw_call(stage)
        words, bar = tr("You are in! The host will start the game."), None
        if arriving := guest.arriving:
            words = _arrival(arriving)
            bar = ProgressBar(arriving.done / arriving.total).sized(900, 30)
        seats = seat_row(roster.game, roster.seats, roster.away)
        heading = tr(GAMES[roster.game].title)
        return self.draw_lobby(stage, heading, Label(words, MENU.body.but(36)), bar, seats)

    def _draw_call(self, stage: Stage) -> None:
        guest = self.link.guest
        words = tr("Waiting for the host to let you in.") if guest.connected else tr("Calling…")
        if guest.refused:
            words = tr(REFUSALS[guest.refused])
        elif guest.trouble:
            words = _advised(tr(TROUBLES[guest.trouble], address=guest.address), guest)
            words = " ".join([words, tr("Trying again…")])
        picture = "menu/warning" if guest.refused or guest.trouble else "menu/waiting"
        other, forget = self.link.other_table, None
        if self.kept_table and not guest.connected:
            action = partial(self._forget, self.kept_table)
            forget = Button(MENU, "forget", tr("Forget this table"), action, once=True)
        self.draw_lobby(
            stage,
            guest.address,
            Picture(picture, 250, 1 + 0.03 * stage.wave(1.6)),
            Paragraph(words, MENU.body.but(38)).sized(1400, 360),
            middle=Button(MENU, *other, primary=True, once=True) if other else None,
            right=forget,
        )

    def _forget(self, table: str) -> None:
        self.app.io.later(partial(seat_keys.forget, table))
        self.back()


def join(
    app: App,
    address: Address,
    kind: str = HUMAN,
    *,
    others: Sequence[Address] = (),
    sought: Sought | None = None,
    kept: bool = False,
) -> None:
    """With `sought`, only that table will do, at whichever address it answers."""
    app.set_link(None)  # First, so that a seat's key is free to be taken again.
    connector, search = WebSocketConnector(address), TableSearch([address, *others])
    seat = Seat(kind, "", "")
    seat = (
        app.players.seated(seat) if kind == HUMAN else replace(seat, name=app.players.current.name)
    )
    guest = Guest(
        connector,
        seat.name,
        kind,
        app.io.later,
        player=seat.player,
        hat=seat.hat,
        sought=sought,
        search=search,
    )
    app.set_link(link := GuestLink(app, guest, kind))
    app.go(GuestLobby(app, link, sought.table if sought and kept else None))


def return_to(app: App, seat: seat_keys.KeptSeat) -> None:
    if is_player_id(seat.player):
        app.players.choose(seat.player)
    try:
        join(app, Address.of(seat.address), sought=seat.sought, kept=True)
    except ValueError:
        app.navigate.to_network()
