"""The ways to a friend's table. Each looks for it both near and far, if it may."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tabletop.base.address import Address
from tabletop.net import seat_keys
from tabletop.net.codes import Code
from tabletop.net.discovery import OpenTable
from tabletop.net.friends import Friend
from tabletop.net.guest import Guest
from tabletop.net.internet import Internet
from tabletop.net.search import TableSearch
from tabletop.net.transport import Sought
from tabletop.play.seats import HUMAN, Seat, is_player_id, titled
from tabletop.screens.network.code_entry import code_entry
from tabletop.screens.network.friend_list import friend_title
from tabletop.screens.network.guest_link import GuestLink
from tabletop.screens.network.guest_lobby import GuestLobby
from tabletop.screens.network.internet_choice import InternetChoice
from tabletop.screens.network.lobby import Lobby
from tabletop.ui.window.app import App


def join(app: App, address: Address, kind: str = HUMAN) -> None:
    _call(app, str(address), [address], kind=kind)


def join_table(app: App, table: OpenTable) -> None:
    heading = titled(table.host) or str(table.address)
    _call(app, heading, [table.address, *table.other_addresses], table.sought)


def join_friend(app: App, friend: Friend) -> None:
    choice, sought = InternetChoice(app, Internet()), Sought(only=False, friend=friend.key)
    choice.ask(partial(_call, app, friend_title(friend.name), [], sought, choice))


def ask_for_code(app: App, text: str = "", mending: bool = False) -> None:
    def call(where: Code | Address) -> None:
        if isinstance(where, Address):
            return join(app, where)
        choice = InternetChoice(app, Internet())
        return choice.ask(partial(_call_by_code, app, where, choice))

    app.push(code_entry(app, text, call, mending))


def join_from_command(app: App, code: Code, kind: str, relay: Address | None) -> None:
    choice = InternetChoice(app, Internet())
    choice.take_from_command(relay)
    _call_by_code(app, code, choice, kind)


def return_to(app: App, seat: seat_keys.KeptSeat) -> None:
    key, known = seat.key, _last_seen(seat.key)
    if is_player_id(key.player):
        app.players.choose(key.player)
    if not (known or key.friend):
        return app.navigate.to_network()
    choice = InternetChoice(app, Internet())
    heading = titled(key.host) or key.address or friend_title("")
    _call(app, heading, known, key.sought, choice, kept=True)
    return choice.resume(key.internet, key.relay)


def _last_seen(key: seat_keys.SeatKey) -> list[Address]:
    with suppress(ValueError):
        return [Address.of(key.address)]
    return []


def _call_by_code(app: App, code: Code, choice: InternetChoice, kind: str = HUMAN) -> None:
    known, sought = [], Sought(only=False, code=str(code))
    if key := seat_keys.opened_by(str(code)):
        known, sought = _last_seen(key), Sought(key.table, only=False, friend=key.friend)
    _call(
        app,
        str(code),
        known,
        sought,
        choice,
        kind,
        retype=partial(ask_for_code, app, str(code), True),
    )


def _call(
    app: App,
    heading: str,
    known: Sequence[Address],
    sought: Sought | None = None,
    choice: InternetChoice | None = None,
    kind: str = HUMAN,
    *,
    kept: bool = False,
    retype: Callable[[], None] | None = None,
) -> None:
    def join_other() -> None:
        if guest.address:
            return _call(app, guest.address, [Address.of(guest.address)], None, choice, kind)
        friend = guest.sought.friend if guest.sought else None
        return _call(app, heading, [], Sought(only=False, friend=friend), choice, kind)

    app.set_link(None)  # First, so that a seat's key is free to be taken again.
    choice = choice or InternetChoice(app, Internet())
    seat = Seat(kind, "", "")
    seat = (
        app.players.seated(seat) if kind == HUMAN else replace(seat, name=app.players.current.name)
    )
    guest = Guest(
        TableSearch(known, choice.internet),
        seat.name,
        kind,
        app.io.later,
        player=seat.player,
        hat=seat.hat,
        sought=sought,
        internet=choice.internet,
    )
    app.set_link(link := GuestLink(app, guest, choice, join_other))
    link.offers_tutorial = any(isinstance(scene, Lobby) for scene in app.scenes)
    app.go(GuestLobby(app, link, heading, sought.table if sought and kept else None, retype))
