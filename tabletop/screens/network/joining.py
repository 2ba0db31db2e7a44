"""A guest's link, and its lobby."""

from tabletop.i18n.translate import mark, tr
from tabletop.net.address import Address
from tabletop.net.guest import Guest
from tabletop.net.websocket import WebSocketConnector
from tabletop.play.registry import GAMES
from tabletop.play.seats import HUMAN
from tabletop.screens.network.lobby import Lobby, missing, seat_row
from tabletop.session.match_view import AnyMatchView
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.net_link import Banner, NetLink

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


class GuestLink(NetLink):
    def __init__(self, app: App, guest: Guest) -> None:
        self.app, self.guest = app, guest

    @property
    def match(self) -> AnyMatchView | None:
        return self.guest.match

    @property
    def has_news(self) -> bool:
        return self.guest.has_news

    @property
    def cost_of_leaving(self) -> str | None:
        if not (self.guest.connected and self.match and self.match.to_act is not None):
            return None
        return tr(
            "The others will have to wait. Your seat is kept, and Continue brings you back to it."
        )

    def poll(self) -> None:
        before = self.match
        self.guest.poll()
        if self.match and self.match is not before:
            self.app.navigate.to_match(self.match)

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
        if not guest.connected:
            return Banner(
                tr(
                    "The host can't be reached. Nothing is lost: the game goes on as soon as it "
                    "can."
                )
            )
        if not (roster := guest.roster):
            return Banner(tr("Waiting for the host to let you in."))
        words = missing([seat.title for seat in roster.seats], roster.away, roster.stood_in)
        return Banner(words) if words else None


class GuestLobby(Lobby):
    link: GuestLink

    def back(self) -> None:
        self.app.navigate.to_network()

    def draw(self, stage: Stage) -> None:
        guest = self.link.guest
        if guest.connected and (roster := guest.roster):
            welcome = Label(tr("You are in! The host will start the game."), MENU.body.but(36))
            seats = seat_row(roster.game, roster.seats, roster.away)
            return self.draw_lobby(stage, tr(GAMES[roster.game].title), welcome, seats)
        words = tr("Waiting for the host to let you in.") if guest.connected else tr("Calling…")
        if guest.refused:
            words = tr(REFUSALS[guest.refused])
        elif guest.trouble:
            words = " ".join(
                [tr(TROUBLES[guest.trouble], address=guest.address), tr("Trying again…")]
            )
        picture = "menu/warning" if guest.refused or guest.trouble else "menu/waiting"
        return self.draw_lobby(
            stage,
            guest.address,
            Picture(picture, 250, 1 + 0.03 * stage.wave(1.6)),
            Paragraph(words, MENU.body.but(38)).sized(1300, 280),
        )


def join(app: App, address: Address, kind: str = HUMAN) -> None:
    guest = Guest(WebSocketConnector(address), app.settings.name, kind, app.io.later)
    app.set_link(link := GuestLink(app, guest))
    app.go(GuestLobby(app, link))
