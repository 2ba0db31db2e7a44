"""The other end of the monkey's network games: a computer player on loopback, with no window."""

from functools import partial
from itertools import count
from random import Random
from typing import get_args

from tabletop.base.address import Address
from tabletop.net.codes import Code
from tabletop.net.company.sayings import Saying
from tabletop.net.guest import Guest
from tabletop.net.host import AnyHost, Host
from tabletop.net.search import TableSearch
from tabletop.net.websocket import WebSocketListener
from tabletop.play.game import game_named
from tabletop.play.registry import GAMES
from tabletop.screens.network.host_link import HostLink
from tabletop.screens.network.hosting import host_anew
from tabletop.screens.network.joining import ask_for_code, join
from tabletop.session.driver import Driver
from tabletop.session.session import new_session
from tabletop.ui.window.app import App

LOOPBACK = "127.0.0.1"
LONGEST_ALONE = 15  # Inputs.


class Friend:
    def __init__(self, app: App, chance: Random) -> None:
        self.app, self.chance = app, chance
        self._host: AnyHost | None = None
        self._guest: Guest | None = None
        self._clock, self._alone = count(), 0

    def close(self) -> None:
        for end in (self._host, self._guest):
            if end:
                end.close()
        self._host = self._guest = None

    def poll(self) -> None:
        """Plays on, if it is its turn."""
        if (host := self._host) and host.driver:
            host.poll()
            host.driver.advance(next(self._clock))
        if guest := self._guest:
            guest.poll()
            if guest.match:
                guest.match.advance(next(self._clock))

    def meddle(self) -> None:
        """Now and then it speaks or drops out, and it brings a monkey that has left back."""
        self._alone = 0 if self.app.link and (self._host or self._guest) else self._alone + 1
        roll = self.chance.random()
        if self._alone > LONGEST_ALONE:
            self._begin()
        elif roll < 0.004:
            self.close()
        elif roll < 0.05 and self._guest and self._guest.match:
            self._guest.company.say(self.chance.choice(get_args(Saying)))

    def _begin(self) -> None:
        app, chance, self._alone = self.app, self.chance, 0
        self.close()
        app.set_link(None)
        game, roll = game_named(chance.choice(list(GAMES))), chance.random()
        begin = partial(new_session, game, game.load_kit())
        kinds = chance.sample(["remote", "human" if roll < 0.5 else "easy"], 2)
        if roll < 0.5:
            host_anew(app, game, game.seats(kinds), begin, bind=LOOPBACK, port=0)
            assert isinstance(app.link, HostLink)
            search = TableSearch([Address(LOOPBACK, app.link.host.listener.port)])
            self._guest = Guest(search, "Ola", "easy") if roll < 0.4 else None
        elif roll < 0.85:
            listener = WebSocketListener(LOOPBACK, 0)
            self._host = Host(game, game.seats(kinds), listener, name="Ala")
            self._host.play(Driver(begin(self._host.seats)))
            self._host.inviting = True
            join(app, Address(LOOPBACK, listener.port))
        else:
            app.navigate.to_network()
            ask_for_code(app, str(Code.new()))
