"""A game whose end reaches its guest bit by bit, over a line that can go down."""

from contextlib import closing
from unittest.mock import patch

from tabletop.base.address import Address
from tabletop.screens.match.result import ResultScene
from tabletop.screens.network.joining import join
from tests.support.network import LOOPBACK, Relay, eventually, free_port
from tests.support.samples import play_for_all
from tests.support.tables import together


class LateEnding:
    def __init__(self, window, game):
        self.both = self.host, self.guest = host, guest = [window(speed="instant") for _ in "12"]
        host.app.navigate.to_setup(game, hosting=True)
        host.clicks("start")
        self.port = host.app.link.host.listener.port
        self.line = Relay(self.port, 0)
        guest.tick(())
        join(guest.app, Address(LOOPBACK, self.line.port))
        together(lambda: host.offers("let in"), self.both)
        host.clicks("let in", "start")
        together(lambda: guest.app.link.match, self.both)
        self.match = guest.app.link.match

    def play_out(self):
        self.host.tick(())
        play_for_all(self.host.session)
        together(lambda: isinstance(self.host.scene, ResultScene), [self.host])

    def tell_the_last_move(self):
        """Of the whole game, which follows it, the guest gets no more than the beginning."""
        with patch("tabletop.net.feed.SECONDS", 0):
            self.play_out()
            together(lambda: isinstance(self.guest.scene, ResultScene), [self.guest])
        assert not self.match.knows_all_hands

    def cut(self):
        self.line.to = free_port()
        self.line.cut()
        host, guest = self.host.app.link.host, self.guest.app.link.guest
        eventually(lambda: host.away, host)
        together(lambda: not guest.connected, [self.guest])

    def mend(self):
        self.line.to = self.port

    def close(self):
        self.line.close()


def late_endings(window):
    with closing(LateEnding(window, "bomba")) as table:
        table.tell_the_last_move()
        with patch("tabletop.net.feed.SECONDS", 0):
            for player in table.both:
                player.app.ask_to_close()
                yield player
                player.clicks("stay")
        table.cut()
        yield from table.both
        table.mend()
        together(lambda: table.match.knows_all_hands, table.both)
        yield table.guest
