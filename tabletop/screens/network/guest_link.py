"""A guest's link."""

from collections.abc import Callable
from typing import Any

from tabletop.i18n.translate import tr
from tabletop.net.guest import Guest
from tabletop.play.setup import MatchSetup
from tabletop.screens.common.verdict import resignation
from tabletop.screens.game_ui import ui_named
from tabletop.screens.network.company.at_table import GuestCompany
from tabletop.screens.network.guest_words import REFUSALS, advised, arrival, trouble_words
from tabletop.screens.network.internet_choice import InternetChoice
from tabletop.screens.network.lobby import missing
from tabletop.session.match_view import AnyMatchView
from tabletop.ui.window.app import App
from tabletop.ui.window.net_link import Answer, Banner, NetLink


class GuestLink(NetLink):
    def __init__(
        self, app: App, guest: Guest, choice: InternetChoice, join_other: Callable[[], None]
    ) -> None:
        self.app, self.guest, self.choice, self._join_other = app, guest, choice, join_other
        self.company = GuestCompany(app, guest)
        self.offers_tutorial = False  # A command starts the game at once.

    @property
    def way_on(self) -> Answer | None:
        """What the player can do about a table that isn't reached."""
        guest = self.guest
        if guest.connected or guest.refused:
            return None
        if guest.trouble == "other table":
            return Answer("join it", tr("Join it"), self._join_other)
        if guest.trouble == "no relay":
            return Answer("relays", tr("Relays"), self.choice.show_relays)
        far = guest.sought and (guest.sought.friend or guest.sought.code)
        if far and guest.trouble and not guest.internet.relays:
            return Answer("use internet", tr("Use the internet"), self.choice.ask)
        return None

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
    def _lacks_the_whole(self) -> bool:
        match = self.match
        return match is not None and match.to_act is None and not match.knows_all_hands

    @property
    def cost_of_leaving(self) -> str | None:
        if self.guest.connected and self._lacks_the_whole:
            return tr("The finished game is still arriving, for your saved games. Wait a moment.")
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
        self.choice.follow()
        self.guest.poll()
        if self.match and self.match is not before:
            self.app.navigate.to_match(self.match)
            if self.match.resigned is not None:  # While this guest was away.
                self.app.toasts.post(resignation(self.match.setup, self.match.resigned))
            elif self.offers_tutorial and self.match.setup.people:
                self._offer_tutorial(self.match.setup)

    def _offer_tutorial(self, setup: MatchSetup[Any]) -> None:
        """A guest passes through no set-up, where the host had this offer."""

        def play() -> None:
            if app.scene.overlay:
                app.pop()

        app, game, figure = self.app, setup.game.name, setup.seats[setup.people[0]].figure
        suitable = ui_named(game).tutorials_for(figure)
        if new := [name for name in suitable if app.players.first_offer(self.guest.player, name)]:
            app.navigate.to_tutorial_offer(game, new, play)

    def note_input(self) -> None:
        self.guest.internet.stir()

    def close(self) -> None:
        self.guest.close()

    def banner(self) -> Banner | None:
        guest, match = self.guest, self.match
        if match is None:
            return None
        if guest.refused:
            return Banner(tr(REFUSALS[guest.refused]))
        if self._lacks_the_whole and not guest.connected and not self.company.banner():
            words = tr(
                "Your result is kept. The game itself joins your saved games only if the host can "
                "be reached again."
            )
            return Banner(words)
        if match.to_act is None:
            gone = not (guest.connected or self.company.banner())
            return Banner(tr("The host has left, or can't be reached.")) if gone else None
        answers = [answer] if (answer := self.way_on) else []
        if guest.trouble in ("other table", "no relay", "idle"):
            return Banner(trouble_words(guest), answers)
        if not guest.connected:
            words = tr(
                "The host can't be reached. Nothing is lost: the game goes on as soon as it can."
            )
            return Banner(advised(words, guest), answers)
        if guest.arriving:
            return Banner(arrival(guest.arriving))
        if not (roster := guest.roster):
            return Banner(tr("Waiting for the host to let you in."))
        words = missing([seat.title for seat in roster.seats], roster.away, roster.stood_in)
        return Banner(words) if words else None
