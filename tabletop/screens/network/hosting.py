"""The ways to host: a new table, or a saved game again."""

from collections.abc import Sequence

from tabletop.base.address import Address
from tabletop.base.errors import UserError
from tabletop.i18n.translate import listed, tr
from tabletop.net.codes import Code
from tabletop.net.host import Host
from tabletop.net.messages import shown_name
from tabletop.net.passwords import Invitation
from tabletop.net.seat_keys import HostKeys, read_host_keys
from tabletop.net.websocket import WebSocketListener, listen_again
from tabletop.play.game import AnyGame
from tabletop.play.seats import HUMAN, Seat
from tabletop.screens.network.host_link import HostLink
from tabletop.screens.network.host_lobby import HostLobby, start_button
from tabletop.screens.network.lobby import Lobby, seat_row
from tabletop.session.session import AnySession
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.skin import MENU
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.app import App
from tabletop.ui.window.navigator import Begin


class HostAgain(Lobby):
    """Opening a save must not open a port by itself."""

    def __init__(self, app: App, saved: AnySession) -> None:
        super().__init__(app, None)
        self.saved = saved

    def draw(self, stage: Stage) -> None:
        setup = self.saved.setup
        words = tr(
            "This game is played with friends on other computers. Host it, and they can come back "
            "to their seats."
        )
        self.draw_lobby(
            stage,
            tr(setup.game.title),
            Paragraph(words, MENU.body.but(32)).sized(1380),
            seat_row(setup.game.name, setup.seats, setup.guests),
            middle=start_button("host it", tr("Host it"), self._host),
        )

    def _host(self) -> None:
        try:
            host_again(self.app, self.saved)
        except UserError as error:
            self.app.toasts.post(str(error))


def _open_table(
    app: App,
    game: AnyGame,
    seats: Sequence[Seat],
    listener: WebSocketListener,
    keys: HostKeys | None = None,
    begin: Begin | None = None,
) -> HostLink:
    name = next((seat.name for seat in seats if seat.kind == HUMAN), app.players.current.name)
    host = Host(game, seats, listener, app.io.later, keys, name=shown_name(name))
    app.set_link(link := HostLink(app, host, begin))
    return link


def host_again(app: App, session: AnySession) -> None:
    """With the same secrets, and if it can be in the same place, as when it was hosted before."""
    setup, keys = session.setup, read_host_keys(session.setup.id)
    listener = listen_again(keys.bind, keys.port) if keys else WebSocketListener()
    link = _open_table(app, setup.game, setup.seats, listener, keys)
    link.play(session)
    if keys:
        link.choice.resume(keys.internet, keys.relay)
    if keys and (keys.bind, keys.port) != (listener.bind, listener.port) and link.addresses:
        words = tr(
            "The table's old address can't be used, so it is now at {address}.",
            address=listed(link.addresses[:2]),
        )
        app.toasts.post(words)


def host_anew(
    app: App,
    game: AnyGame,
    seats: Sequence[Seat],
    begin: Begin,
    *,
    bind: str | None = None,
    port: int | None = None,
    inviting: bool = False,
    code: Code | None = None,  # With one, the table is on the internet at once.
    relay: Address | None = None,
) -> None:
    link = _open_table(app, game, seats, WebSocketListener(bind, port), begin=begin)
    link.host.inviting = inviting
    if code:
        link.host.invitation = Invitation(code)
        link.choice.take_from_command(relay)
    app.go(HostLobby(app, link))
