"""The host's link."""

from collections.abc import Sequence
from functools import partial

from tabletop.base.address import Address
from tabletop.i18n.translate import listed, tr
from tabletop.net.discovery import Announcement
from tabletop.net.host import AnyHost
from tabletop.net.host_connections import Peer
from tabletop.screens.network.company.at_table import HostCompany
from tabletop.screens.network.internet_choice import IDLE, NO_RELAY, InternetChoice
from tabletop.screens.network.invite_panel import InviteDialog, InvitePanel
from tabletop.screens.network.lobby import missing
from tabletop.screens.network.seat_choice import SeatChoice
from tabletop.session.driver import AnyDriver, Driver
from tabletop.session.session import AnySession, rematch
from tabletop.storage.results import GameResult, last_result, read_results
from tabletop.ui.window.app import App
from tabletop.ui.window.navigator import Begin
from tabletop.ui.window.net_link import Answer, Banner, NetLink

BRIEF_SECONDS = 1  # Pictures that cross sooner aren't worth a banner.


def _whence(peer: Peer) -> str:
    ways = {"code": tr("with your code"), "friend": tr("a friend you have played with")}
    return ways.get(peer.entry, peer.address)


class HostLink(NetLink):
    def __init__(self, app: App, host: AnyHost, begin: Begin | None = None) -> None:
        self.app, self.host, self._begin = app, host, begin
        self.company = HostCompany(app, host, self._play_again)
        self.choice = InternetChoice(app, host.internet)
        self.invite_panel = InvitePanel(app, host, self.choice)
        where = host.listener.bind, host.listener.port
        self._announcement = Announcement(host.table, host.name, host.game.name, *where)
        self._asking = 0
        self._none_receiving_at = app.now
        self._seen = self._outlook
        self._last_result: GameResult | None = None
        if begin and host.game.crowns:  # Its winner may be a guest, whom set-up couldn't know.
            app.io.later(lambda: last_result(host.game.name, read_results()[0]), self._take_result)

    def _take_result(self, result: GameResult | None) -> None:
        self._last_result = result

    @property
    def addresses(self) -> list[str]:
        port = self.host.listener.port
        return [str(Address(address, port)) for address in self._announcement.addresses]

    @property
    def _outlook(self) -> object:
        """What changes with no message from a guest."""
        host, code = self.host, self.host.invitation
        far = host.relay_answers, host.internet.idle
        near = self._announcement.addresses
        return near, far, host.receiving, code and (code.wrong_guesses, code.minutes_left)

    @property
    def match(self) -> AnyDriver | None:
        return self.host.driver

    @property
    def has_news(self) -> bool:
        return self.host.has_news or self._outlook != self._seen

    def _play_again(self, swap_sides: bool) -> None:
        assert self.match is not None
        seats = self.app.players.next_seats(self.host.game, self.host.seats, self.match.winner)
        self.play(rematch(self.match.setup, swap_sides, self.app.io.later, seats), swap_sides)

    @property
    def cost_of_leaving(self) -> str | None:
        if self.match is None:
            return tr("Your friends at this table are sent away.") if self.host.present else None
        if self.match.to_act is None:
            return self._still_sending()
        return tr(
            "The game stops for everyone. Choose Continue to host it again, and your friends can "
            "come back to their seats."
        )

    def _owed(self, among: Sequence[int]) -> str:
        host = self.host
        return listed([host.seats[seat].title for seat in host.owed_an_ending if seat in among])

    def _still_sending(self) -> str | None:
        if not (names := self._owed(self.host.present)):
            return None
        return tr("The finished game is still being sent to: {names}. Wait a moment.", names=names)

    def start(self) -> None:
        if self._begin and not self.host.away:
            seats = self.app.players.crowned_after(self._last_result, self.host.seats)
            self.play(self._begin(seats))

    def play(self, session: AnySession, swapped: bool = False) -> None:
        session.start_writing(self.app.io.later)
        self.host.play(driver := Driver(session), swapped)
        self._announcement.playing = session.setup.id
        self.app.navigate.to_match(driver)

    def poll(self) -> None:
        host = self.host
        self.choice.follow()
        host.poll()
        code = host.invitation
        self._announcement.number = code.code.number if code and code.password.usable else ""
        if len(host.asking) > self._asking:
            self.app.attention.call()
        self._asking, self._seen = len(host.asking), self._outlook
        if not host.receiving:
            self._none_receiving_at = self.app.now
        if host.inviting:
            self.start()

    def note_input(self) -> None:
        self.host.internet.stir()

    def close(self) -> None:
        self.host.close()
        self._announcement.close()

    def request(self) -> Banner | None:
        """Of someone who asks to be let in."""
        host = self.host
        if not (host.asking and host.away):
            return None
        peer = host.asking[0]
        who = {"name": peer.name or tr("Someone"), "address": _whence(peer)}
        choose = partial(self.app.push, SeatChoice(self.app, host, peer))
        if (seat := host.own_seat(peer)) is None:
            words = tr("{name} ({address}) asks for a seat.", **who)
            answers = [Answer("choose a seat", tr("Choose a seat"), choose)]
        else:
            title = host.seats[seat].title
            words = tr("{name} ({address}) asks for the seat of {seat}.", seat=title, **who)
            answers = [Answer("let in", tr("Let in"), partial(host.admit, peer, seat))]
            if len(host.away) > 1:
                answers.append(Answer("choose a seat", tr("Another seat"), choose))
        turn_away = Answer("turn away", tr("Turn away"), partial(host.turn_away, peer))
        return Banner(words, [*answers, turn_away])

    def _sending(self, names: Sequence[str]) -> Banner | None:
        shares = self.host.receiving
        if not shares or self.app.now - self._none_receiving_at < BRIEF_SECONDS:
            return None
        words = tr(
            "Sending the pictures to {names}: {percent}%",
            names=listed([names[seat] for seat in shares]),
            percent=int(100 * min(shares.values())),
        )
        return Banner(words)

    def _invite(self) -> None:
        self.app.push(InviteDialog(self.app, self.invite_panel, lambda: self.addresses))

    def banner(self) -> Banner | None:
        host = self.host
        if not host.driver:
            return None
        if request := self.request():
            return request
        dropped = [seat for seat in host.away if seat not in host.stood_in]
        if (
            host.driver.to_act is None
            and (names := self._owed(dropped))
            and not self.company.banner()
        ):
            words = tr(
                "The end of the game has not reached: {names}. Stay, and it is sent when they are "
                "back.",
                names=names,
            )
            return Banner(words)
        words = missing(host.driver.setup.names, host.away, host.stood_in)
        if not words or host.driver.to_act is None:
            return self._sending(host.driver.setup.names)
        if host.internet.idle:
            return Banner(tr(IDLE))
        answer = Answer("invite", tr("Invite"), self._invite)
        if host.relay_answers is False:
            words, answer = tr(NO_RELAY), Answer("relays", tr("Relays"), self.choice.show_relays)
        stand_in = Answer(
            "computer plays", tr("Computer plays"), partial(host.stand_in, dropped[0])
        )
        return Banner(words, [answer, stand_in])
