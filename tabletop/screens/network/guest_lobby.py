"""A guest's screen until the game begins."""

from collections.abc import Callable
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.net import seat_keys
from tabletop.play.registry import GAMES
from tabletop.screens.network.guest_link import GuestLink
from tabletop.screens.network.guest_words import REFUSALS, arrival, trouble_words
from tabletop.screens.network.lobby import Lobby, seat_row
from tabletop.ui.widgets.buttons import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.progress import ProgressBar
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App


class GuestLobby(Lobby):
    link: GuestLink

    def __init__(
        self,
        app: App,
        link: GuestLink,
        heading: str,
        kept_table: str | None,  # The one to which Continue has led.
        retype: Callable[[], None] | None,  # If a code has led here.
    ) -> None:
        super().__init__(app, link)
        self.heading, self.kept_table, self.retype = heading, kept_table, retype

    def back(self) -> None:
        navigate = self.app.navigate
        navigate.leave(navigate.to_title if self.kept_table else navigate.to_network)

    def draw(self, stage: Stage) -> None:
        guest = self.link.guest
        if not (guest.connected and (roster := guest.roster)):
            return self._draw_call(stage)
        words, bar = tr("You are in! The host will start the game."), None
        if arriving := guest.arriving:
            words = arrival(arriving)
            bar = ProgressBar(arriving.done / arriving.total).sized(900, 30)
        seats = seat_row(roster.game, roster.seats, roster.away, own=roster.own)
        heading = tr(GAMES[roster.game].title)
        return self.draw_lobby(stage, heading, Label(words, MENU.body.but(36)), bar, seats)

    def _draw_call(self, stage: Stage) -> None:
        guest = self.link.guest
        words = tr("Waiting for the host to let you in.") if guest.connected else tr("Calling…")
        if guest.refused:
            words = tr(REFUSALS[guest.refused])
        elif guest.trouble:
            words = trouble_words(guest)
        waiting = guest.trouble in (None, "absent") or (guest.sought and guest.sought.friend)
        picture = Picture("menu/far-away", (880, 330), 1 + 0.015 * stage.wave(1.6))
        if guest.refused or guest.trouble == "no relay" or not waiting:
            picture = Picture("menu/warning", 250, 1 + 0.03 * stage.wave(1.6))
        right = None
        if self.kept_table and not guest.connected:
            action = partial(self._forget, self.kept_table)
            right = Button(MENU, "forget", tr("Forget this table"), action, once=True)
        elif self.retype and not guest.connected:
            wrong = guest.refused == "wrong code"
            right = Button(MENU, "retype", tr("Change the code"), self.retype, primary=wrong)
        way_on = self.link.way_on
        self.draw_lobby(
            stage,
            self.heading,
            picture,
            Paragraph(words, MENU.body.but(38)).sized(1400, 330),
            middle=way_on and Button(MENU, *way_on, primary=way_on.key == "join it"),
            right=right,
        )

    def _forget(self, table: str) -> None:
        self.app.io.later(partial(seat_keys.forget, table))
        self.back()
