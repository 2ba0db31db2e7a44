"""The part of the self-check that invites a friend by a code. Nothing leaves this computer."""

import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from selfcheck_clicks import CheckError, leave, player_of, press

if TYPE_CHECKING:
    from tabletop.ui.window.app import App

LOOPBACK = "127.0.0.1"
LONGEST_SECONDS = 60


def play_a_friend(app: "App") -> str:
    """The guest has no window. It needs all of the sealing: SPAKE2, signatures and the stream."""
    import ifaddr

    from tabletop.base.address import Address
    from tabletop.net import websocket
    from tabletop.net.codes import Code
    from tabletop.net.guest import Guest
    from tabletop.net.identity import own_identity
    from tabletop.net.search import TableSearch
    from tabletop.net.transport import Sought
    from tabletop.screens.network.host_link import HostLink

    vars(ifaddr)["get_adapters"] = list
    vars(websocket).update(EVERYWHERE=LOOPBACK, DEFAULT_PORT=0)
    player, guests = player_of(app), list[Guest]()

    def wait_for(done: Callable[[], object], failure: str) -> None:
        deadline = time.monotonic() + LONGEST_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise CheckError(failure)
            for guest in guests:
                guest.poll()
            player.tick(())
            time.sleep(0.01)

    with ExitStack() as stack:
        deaf = stack.enter_context(socket.socket())  # The only relay, which takes no call.
        deaf.bind((LOOPBACK, 0))
        app.change(relays=[f"{LOOPBACK}:{deaf.getsockname()[1]}"])
        press(player, "play a friend", "type a code")
        if not player.offers("paste"):  # It asks for a name first.
            press(player, ("key", "o"), "done")
        press(player, "back", ("host", "bomba"), "start")
        press(player, "skip", if_offered=True)
        press(player, "get a code", "relays", "done", "use internet")
        wait_for(lambda: player.offers("relays"), "it doesn't say that no relay answers")
        assert isinstance(app.link, HostLink)
        host = app.link.host
        assert host.invitation

        def call(code: Code) -> Guest:
            search = TableSearch([Address(LOOPBACK, host.listener.port)])
            guests.append(Guest(search, "Ola", "human", sought=Sought(only=False, code=str(code))))
            return stack.enter_context(closing(guests[-1]))

        code = host.invitation.code
        stranger = call(code._replace(words=code.words[::-1]))
        wait_for(lambda: stranger.refused == "wrong code", "it doesn't refuse a wrong code")
        friend = call(code)
        wait_for(lambda: player.offers("let in"), "the right code doesn't reach the table")
        press(player, "let in", "start")
        wait_for(lambda: friend.match, "the guest isn't sent the game")
        press(player, "say something", ("say", "wave"))
    app.navigate.to_title()
    press(player, "play a friend")
    wait_for(lambda: player.offers(("friend", own_identity().public)), "it forgets its friends")
    press(player, "back")
    leave(player)
    return "refused a wrong code, let the right one in over a sealed line, and waved"
