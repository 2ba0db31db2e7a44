"""The host's session, and its lobby."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from tabletop.errors import UserError
from tabletop.games.game import Game
from tabletop.lan import discovery
from tabletop.lan.host import Host, name_of
from tabletop.lan.line import Address
from tabletop.language import listed, tr
from tabletop.seats import HUMAN, Seat
from tabletop.sitting import Sitting
from tabletop.ui import routes
from tabletop.ui.network.lobby import PANEL, Lobby
from tabletop.ui.network.session import Bulletin, Session, missing
from tabletop.ui.skin import KOBOLD, PLUM
from tabletop.ui.stage import Stage

if TYPE_CHECKING:
    from tabletop.ui.app import App

Begin = Callable[[list[Seat]], Sitting]


class HostSession(Session):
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
    def sitting(self) -> Sitting | None:
        return self.host.sitting

    @property
    def has_news(self) -> bool:
        return self.host.has_news

    @property
    def rematch(self) -> Callable[[bool], None]:
        def again(swap_sides: bool) -> None:
            assert self.sitting is not None
            self._play(self.sitting.rematch(swap_sides), swap_sides)

        return again

    def start(self) -> None:
        if self._begin and not self.host.away:
            self._play(self._begin(self.host.seats))

    def _play(self, sitting: Sitting, swapped: bool = False) -> None:
        self.host.play(sitting, swapped)
        routes.to_table(self.app, sitting)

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

    def knock(self) -> Bulletin | None:
        host = self.host
        if not (host.knocking and host.away):
            return None
        caller = host.knocking[0]
        words = tr(
            "{name} ({address}) asks for the seat of {seat}.",
            name=name_of(caller) or tr("Someone"),
            address=caller.address,
            seat=host.seats[host.away[0]].title,
        )
        answers = (
            (tr("Let in"), partial(host.admit, caller)),
            (tr("Turn away"), partial(host.turn_away, caller)),
        )
        return Bulletin(words, answers)

    def bulletin(self) -> Bulletin | None:
        host = self.host
        if not host.sitting:
            return None
        if knock := self.knock():
            return knock
        words = missing(host.sitting.names, host.away, host.stood_in)
        if not words or host.sitting.match.to_act is None:
            return None
        seat = next(seat for seat in host.away if seat not in host.stood_in)
        where = (
            tr("Your address: {address}", address=listed(self.addresses[:2]))
            if self.addresses
            else ""
        )
        return Bulletin(f"{words} {where}", [(tr("Computer plays"), partial(host.stand_in, seat))])


class HostLobby(Lobby):
    def __init__(self, app: "App", session: HostSession) -> None:
        super().__init__(app, session)
        self.host, self.hosting = session.host, session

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

    def __init__(self, app: "App", saved: Sitting) -> None:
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
            self.app.notices.post(str(error))


def host_again(app: "App", sitting: Sitting) -> None:
    app.join(HostSession(app, Host.again(sitting, app.errands.later)))
    routes.to_table(app, sitting)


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
    host = Host(game, seats, bind, port, app.errands.later)
    host.inviting = inviting
    app.join(session := HostSession(app, host, begin))
    app.go(HostLobby(app, session))
