"""The host's session, and its lobby."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tabletop.base.errors import UserError
from tabletop.i18n.translate import listed, tr
from tabletop.net import discovery
from tabletop.net.host import Host, name_of
from tabletop.net.ws_client import Address
from tabletop.play.game import Game
from tabletop.play.seats import HUMAN, Seat
from tabletop.screens import routes
from tabletop.screens.network.lobby import PANEL, Lobby
from tabletop.session.session import Session
from tabletop.ui.widgets.skin import KOBOLD, PLUM
from tabletop.ui.widgets.stage import Stage
from tabletop.ui.window.net_link import Banner, NetLink, missing

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

Begin = Callable[[list[Seat]], Session]


class HostLink(NetLink):
    def __init__(self, app: "App", host: Host, begin: Begin | None = None) -> None:
        super().__init__(app)
        self.host, self._begin = host, begin
        own = discovery.own_addresses(host.bind)
        self.addresses = [str(Address(address, host.door.port)) for address in own]
        name = next((seat.name for seat in host.seats if seat.kind == HUMAN), "")
        self._announcement = discovery.announce(
            host.door.table, name, host.game.name, own, host.door.port
        )
        self._knocks = 0

    @property
    def session(self) -> Session | None:
        return self.host.session

    @property
    def has_news(self) -> bool:
        return self.host.has_news

    @property
    def rematch(self) -> Callable[[bool], None]:
        def again(swap_sides: bool) -> None:
            assert self.session is not None
            self._play(self.session.rematch(swap_sides), swap_sides)

        return again

    def start(self) -> None:
        if self._begin and not self.host.away:
            self._play(self._begin(self.host.seats))

    def _play(self, session: Session, swapped: bool = False) -> None:
        self.host.play(session, swapped)
        routes.to_table(self.app, session)

    def poll(self) -> None:
        host = self.host
        host.poll()
        if len(host.knocking) > self._knocks:
            self.app.sound.play("turn")
        self._knocks = len(host.knocking)
        if host.inviting:
            self.start()

    def close(self) -> None:
        self.host.close()
        if self._announcement:
            self._announcement.close(wait=0.4)  # To say goodbye, or it would stay on the lists.

    def knock(self) -> Banner | None:
        host = self.host
        if not (host.knocking and host.away):
            return None
        peer = host.knocking[0]
        words = tr(
            "{name} ({address}) asks for the seat of {seat}.",
            name=name_of(peer) or tr("Someone"),
            address=peer.address,
            seat=host.seats[host.away[0]].title,
        )
        answers = (
            (tr("Let in"), partial(host.admit, peer)),
            (tr("Turn away"), partial(host.turn_away, peer)),
        )
        return Banner(words, answers)

    def banner(self) -> Banner | None:
        host = self.host
        if not host.session:
            return None
        if knock := self.knock():
            return knock
        words = missing(host.session.names, host.away, host.stood_in)
        if not words or host.session.match.to_act is None:
            return None
        seat = next(seat for seat in host.away if seat not in host.stood_in)
        where = (
            tr("Your address: {address}", address=listed(self.addresses[:2]))
            if self.addresses
            else ""
        )
        return Banner(f"{words} {where}", [(tr("Computer plays"), partial(host.stand_in, seat))])


class HostLobby(Lobby):
    def __init__(self, app: "App", link: HostLink) -> None:
        super().__init__(app, link)
        self.host, self.hosting = link.host, link

    def draw(self, stage: Stage) -> None:
        host, addresses = self.host, self.hosting.addresses
        self.frame(stage, tr("Your table: {game}", game=tr(host.game.title)))
        words = tr("Friends on this network see it in their list, or they can type:")
        if not addresses:
            words = tr("This computer is on no network. Connect it, and host again.")
        stage.text(words, KOBOLD.body, PANEL.at(PANEL.w / 2, 166), PANEL.w - 120)
        stage.text(
            "     ".join(addresses[:3]),
            KOBOLD.heading.but(54, PLUM),
            PANEL.at(PANEL.w / 2, 236),
            PANEL.w - 120,
        )
        self.seats(stage, host.seats, host.away)
        if knock := self.hosting.knock():
            stage.paragraph(knock.words, KOBOLD.body, PANEL.part(70, 730, 800, 110), "left")
            for index, (label, action) in enumerate(knock.buttons):
                box = PANEL.part(890 + 340 * index, 740, 324, 92)
                KOBOLD.button(stage, label, box, action, primary=not index, once=True)
        if not host.away:
            start, box = self.hosting.start, PANEL.part(PANEL.w / 2 - 220, 850, 440, 116)
            KOBOLD.button(
                stage, tr("Start"), box, start, primary=True, key="start", icon="menu/go", once=True
            )


class HostAgain(Lobby):
    """Opening a save must not open a port by itself."""

    def __init__(self, app: "App", saved: Session) -> None:
        super().__init__(app, None)
        self.saved = saved

    def draw(self, stage: Stage) -> None:
        setup = self.saved.setup
        self.frame(stage, tr(setup.game.title))
        words = tr(
            "This game is played with friends on other computers. Host it, and they can come back "
            "to their seats."
        )
        stage.paragraph(words, KOBOLD.body.but(32), PANEL.part(120, 140, PANEL.w - 240, 130))
        self.seats(stage, setup.seats, self.saved.guests)
        box = PANEL.part(PANEL.w / 2 - 220, 850, 440, 116)
        KOBOLD.button(stage, tr("Host it"), box, self._host, primary=True, icon="menu/go")

    def _host(self) -> None:
        try:
            host_again(self.app, self.saved)
        except UserError as error:
            self.app.toasts.post(str(error))


def host_again(app: "App", session: Session) -> None:
    app.join(HostLink(app, Host.again(session, app.io.later)))
    routes.to_table(app, session)


def host_anew(
    app: "App",
    game: Game[Any],
    seats: Sequence[Seat],
    begin: Begin,
    *,
    bind: str | None = None,
    port: int | None = None,
    inviting: bool = False,
) -> None:
    host = Host(game, seats, bind, port, app.io.later)
    host.inviting = inviting
    app.join(link := HostLink(app, host, begin))
    app.go(HostLobby(app, link))
