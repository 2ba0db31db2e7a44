"""All the ways to a table: where it was last seen, where it is announced, and the relays."""

from collections.abc import Sequence
from functools import cache, cached_property

from tabletop.base.address import Address
from tabletop.net import adapters
from tabletop.net.codes import Code
from tabletop.net.discovery import OpenTable, TableFinder
from tabletop.net.identity import Identity, own_identity
from tabletop.net.internet import Internet
from tabletop.net.passwords import Password
from tabletop.net.relay import RelayConnector
from tabletop.net.transport import Connector, Sought
from tabletop.net.websocket import WebSocketConnector


class TableSearch:
    """A `Search`. It gives the same connector for the same way, which so can back off."""

    def __init__(self, known: Sequence[Address] = (), internet: Internet | None = None) -> None:
        self._known, self._internet = known, internet or Internet()
        self._finder: TableFinder | None = None
        self._near, self._far = cache(WebSocketConnector), cache(RelayConnector)
        self._by_code = cache(lambda code: Password.of_code(Code.of(code)))
        self._by_friend = cache(lambda friend: self._identity.password_with(friend, "guest"))

    @cached_property
    def _identity(self) -> Identity:
        return own_identity()

    def ways_to(self, sought: Sought | None) -> Sequence[Connector]:
        if sought is None:
            return [self._near(address, None) for address in self._known]
        self._look_nearby(sought)
        code = self._by_code(sought.code) if sought.code else None
        friend = self._by_friend(sought.friend) if sought.friend else None
        relays = self._internet.in_use
        return [
            *(self._near(address, code) for address in self._known),
            *(self._far(relay, it) for it in (friend, code) if it for relay in relays),
        ]

    def stop(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder = None

    def _look_nearby(self, sought: Sought) -> None:
        # Whoever plays over loopback has asked for nothing to be sent on a network.
        places = [*self._known, *self._internet.relays]
        on_loopback = places and not any(adapters.is_elsewhere(place.host) for place in places)
        if self._finder is None and not on_loopback:
            self._finder = TableFinder()
        for table in self._finder.tables.values() if self._finder else ():
            if _is_sought(table, sought):
                self._known = table.address, *table.other_addresses


def _is_sought(table: OpenTable, sought: Sought) -> bool:
    """By what it announces, which is checked once it is called."""
    if sought.code and sought.code.startswith(f"{table.number}-"):
        return True
    if sought.friend and table.friend == sought.friend and not sought.only:
        return True
    return table.sought is not None and sought.fits(table.sought.table, table.sought.game)
