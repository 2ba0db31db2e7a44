"""The host passes on what is said, and keeps the one true question of a rematch."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from tabletop.net.company.question import answered, closed, without
from tabletop.net.company.side import Side, allowances
from tabletop.net.host_connections import Peer
from tabletop.net.messages import Party, Question, Said, Say, Wish
from tabletop.session.driver import AnyDriver


class HostSide(Side):
    party = None

    def __init__(self, guests: Callable[[], Mapping[int, Peer]]) -> None:
        """`guests` gives those who are connected, by their seats."""
        super().__init__()
        self._guests = guests
        self._driver: AnyDriver | None = None
        self._question = closed("")
        self._told: dict[Peer, Question] = {}
        self._allowances = allowances(spare=1)

    @property
    def match(self) -> AnyDriver | None:
        return self._driver

    @property
    def speaker(self) -> int | None:
        if not (driver := self._driver):
            return None
        setup = driver.setup
        own = setup.people or [n for n in range(len(setup.seats)) if n not in setup.guests]
        return driver.to_act if driver.to_act in own else next(iter(own), None)

    @property
    def connected(self) -> bool:
        return bool(self._guests())

    @property
    def question(self) -> Question | None:
        return self._question if self._question.agreed else None

    @property
    def all_agree(self) -> bool:
        """A host whose guests have all left agrees with nobody."""
        question, guests = self._question, self._guests()
        return bool(guests) and all(party in question.agreed for party in self._present)

    @property
    def _present(self) -> list[Party]:
        """A host that plays no seat itself has no say."""
        plays = self._driver is not None and bool(self._driver.setup.people)
        return [None, *self._guests()] if plays else [*self._guests()]

    def begin(self, driver: AnyDriver) -> None:
        self._driver, self._question, self._told = driver, closed(driver.setup.id), {}
        self.said.clear()  # Sides may have been swapped.

    def wish(self, yes: bool, swap: bool) -> None:
        self._take_wish(None, Wish(self._question.game, yes, swap))

    def take(self, seat: int, message: Say | Wish) -> None:
        if isinstance(message, Wish):
            self._take_wish(seat, message)
        elif self._driver and self._allowances[seat].take():
            self.said.append(said := Said(seat, message.what))
            self._send(said)

    def _take_wish(self, party: Party, wish: Wish) -> None:
        driver = self._driver
        if not driver or driver.to_act is not None or wish.game != driver.setup.id:
            return
        if not wish.swap or len(driver.setup.seats) == 2:
            self._question = answered(self._question, party, wish)
            self.tell(answering=party)

    def tell(self, answering: Party = None) -> None:
        """Count who is still here, and tell each guest who doesn't know how the question stands."""
        guests, question = self._guests(), self._question
        for party in question.agreed:
            if party is not None and party not in guests:
                question = without(question, party)
        answers = *question.agreed, *question.declined
        awaited = [party for party in self._present if answers and party not in answers]
        self._question = question = replace(question, awaited=awaited)
        for seat, peer in guests.items():
            if seat == answering or self._told.get(peer, closed(question.game)) != question:
                peer.outbox.post(question)
        self._told = dict.fromkeys(guests.values(), question)

    def _send(self, said: Said) -> None:
        for seat, peer in self._guests().items():
            if seat != said.seat:
                peer.outbox.post(said)
