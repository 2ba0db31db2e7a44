"""A link's use of the internet: the player's choice of it, and the relays that follow from that."""

from collections.abc import Callable

from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.i18n.translate import mark
from tabletop.net.internet import Internet
from tabletop.screens.common.relays import RelayList, ask_for_internet, has_been_told, note_told
from tabletop.storage.relays import about, relay_at, relays_in
from tabletop.ui.window.app import App

NO_RELAY = mark(
    "No relay answers, so far-away friends can't be reached. Check this computer's internet. The "
    "game keeps trying, and nothing is lost."
)
IDLE = mark(
    "Nothing has happened for half an hour, so the game has hung up. Move the mouse or press a "
    "key to call again."
)


class InternetChoice:
    def __init__(self, app: App, internet: Internet) -> None:
        self.app, self.internet = app, internet
        self._chosen = False

    @property
    def _listed(self) -> list[Address]:
        only = self.internet.only
        return [only] if only else relays_in(self.app.settings.relays)

    def ask(self, then: Callable[[], object] = lambda: None) -> None:
        """`then` follows either answer."""

        def answered(yes: bool) -> None:
            self._chosen = yes
            self.follow()
            then()

        then() if self.internet.relays else ask_for_internet(self.app, answered)

    def take_from_command(self, only: Address | None) -> None:
        """The command was the choice, so the player is only told."""
        self._chosen, self.internet.only = True, only
        relays = self._listed
        if relays and not has_been_told(self.app, relays):
            self.app.toasts.post(about(relays))
            note_told(self.app, relays)
        self.follow()

    def resume(self, chosen: bool, only: str | None) -> None:
        """As it was chosen for a game that goes on."""
        if only:
            try:
                return self.take_from_command(relay_at(only))
            except UserError as error:
                self.app.toasts.post(str(error))
        return self.ask() if chosen else None

    def follow(self) -> None:
        """The list may have been changed in Settings. No relay is called unannounced."""
        if self._chosen:
            relays = self._listed
            self.internet.relays = relays if has_been_told(self.app, relays) else ()

    def show_relays(self) -> None:
        def changed() -> None:
            self.internet.only = None

        self.app.push(RelayList(self.app, changed))
