"""A guest's session, and its lobby."""

from typing import TYPE_CHECKING

from tabletop.i18n.translate import mark, tr
from tabletop.net.guest import Guest
from tabletop.net.ws_client import Address
from tabletop.play.registry import game_named
from tabletop.play.seats import HUMAN
from tabletop.screens import routes
from tabletop.screens.network.lobby import PANEL, Lobby
from tabletop.session.session import Session
from tabletop.ui.widgets.skin import KOBOLD
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.net_link import Banner, NetLink, missing

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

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
    def __init__(self, app: "App", guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest

    @property
    def session(self) -> Session | None:
        return self.guest.session

    @property
    def has_news(self) -> bool:
        return self.guest.has_news

    def poll(self) -> None:
        before = self.session
        self.guest.poll()
        if self.session and self.session is not before:
            routes.to_table(self.app, self.session)

    def close(self) -> None:
        self.guest.close()

    def banner(self) -> Banner | None:
        guest, session = self.guest, self.session
        if session is None:
            return None
        if guest.refused:
            return Banner(tr(REFUSALS[guest.refused]))
        if session.match.to_act is None:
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
    def __init__(self, app: "App", link: GuestLink) -> None:
        super().__init__(app, link)
        self.guest = link.guest

    def back(self) -> None:
        routes.to_network(self.app)

    def draw(self, stage: Stage) -> None:
        guest = self.guest
        roster = guest.roster if guest.connected else None
        self.frame(stage, tr(game_named(roster.game).title) if roster else str(guest.address))
        if roster:
            stage.text(
                tr("You are in! The host will start the game."),
                KOBOLD.body.but(36),
                PANEL.at(PANEL.w / 2, 200),
                1400,
            )
            return self.seats(stage, roster.seats, roster.away)
        words = tr("Waiting for the host to let you in.") if guest.connected else tr("Calling…")
        if guest.refused:
            words = tr(REFUSALS[guest.refused])
        elif guest.trouble:
            words = f"{tr(TROUBLES[guest.trouble], address=guest.address)} {tr('Trying again…')}"
        picture = (
            "bomba/badge_danger" if guest.refused or guest.trouble else "kobold/kobold-blue-idle"
        )
        stage.image(picture, PANEL.at(PANEL.w / 2, 340), 250, 1 + 0.03 * stage.wave(1.6))
        return stage.paragraph(words, KOBOLD.body.but(38), PANEL.part(160, 510, PANEL.w - 320, 280))


def join(app: "App", address: Address, kind: str = HUMAN) -> None:
    guest = Guest(address, app.settings.name, kind, app.io.later)
    app.join(link := GuestLink(app, guest))
    app.go(GuestLobby(app, link))
