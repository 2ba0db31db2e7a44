"""The host's and a guest's `Company`."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from tabletop.i18n.translate import tr
from tabletop.net.company.side import Side
from tabletop.net.guest import Guest
from tabletop.net.host import AnyHost
from tabletop.play.seats import Seat
from tabletop.screens.network.company.rematch import Asked
from tabletop.ui.window.app import App
from tabletop.ui.window.net_link import Answer, Banner, Company


class TableCompany(Company):
    def __init__(self, app: App, side: Side) -> None:
        self.app, self.side = app, side

    @property
    @abstractmethod
    def seats(self) -> Sequence[Seat]:
        """As the host has them."""

    @property
    @abstractmethod
    def away(self) -> Sequence[int]: ...

    def update(self) -> None:
        self.side.said.clear()

    def ask_for_rematch(self, swap_sides: bool) -> None:
        self._wish(True, swap_sides)

    def _wish(self, yes: bool, swap: bool) -> None:
        """A yes may end this game's stay at any moment, so its save is seen to first."""
        wish = partial(self.side.wish, yes, swap)
        self.app.navigate.leave(wish) if yes else wish()

    def banner(self) -> Banner | None:
        if not (question := self.side.question):
            return None
        return Asked(question, self.side.party, self.seats, self.away).banner(self._wish)


class HostCompany(TableCompany):
    def __init__(self, app: App, host: AnyHost, play_again: Callable[[bool], None]) -> None:
        """`play_again` is told whether to swap sides."""
        super().__init__(app, host.company)
        self.host, self._play_again = host, play_again

    @property
    def seats(self) -> Sequence[Seat]:
        return self.host.seats

    @property
    def away(self) -> Sequence[int]:
        return self.host.away

    def update(self) -> None:
        super().update()
        # Each guest is first sent the whole of the game that has ended.
        if self.host.company.all_agree and not self.host.has_news:
            self._begin()

    def _begin(self) -> None:
        """The computer plays for whoever has said no and gone. Others may only have dropped out."""
        host, question = self.host, self.side.question
        assert question is not None
        for seat in host.away:
            if seat in question.declined or not host.present:
                host.stand_in(seat)
        self._play_again(question.swap)

    def banner(self) -> Banner | None:
        banner = super().banner()
        if not banner or self.host.present:
            return banner
        alone = Answer("computer plays", tr("Computer plays"), self._begin)
        return banner._replace(answers=[alone, *banner.answers])


class GuestCompany(TableCompany):
    def __init__(self, app: App, guest: Guest) -> None:
        super().__init__(app, guest.company)
        self.guest = guest

    @property
    def seats(self) -> Sequence[Seat]:
        match, roster = self.guest.match, self.guest.roster
        seats = match.setup.seats if match else []
        return roster.seats if roster and len(roster.seats) == len(seats) else seats

    @property
    def away(self) -> Sequence[int]:
        roster = self.guest.roster
        return [seat for seat in roster.away if seat < len(self.seats)] if roster else []

    def banner(self) -> Banner | None:
        banner = super().banner()
        if not banner or self.side.connected:
            return banner
        words = tr("The host has left, or can't be reached. If they come back, they are asked.")
        return banner._replace(words=words)
