"""A host and its guests with no window."""

from contextlib import ExitStack, closing
from dataclasses import replace
from io import BytesIO
from math import isqrt
from random import Random

from PIL import Image

from tabletop.base.address import Address
from tabletop.content.pictures import add_copy
from tabletop.net.guest import Guest
from tabletop.net.host import Host
from tabletop.net.search import TableSearch
from tabletop.net.websocket import WebSocketListener
from tabletop.play.game import game_named
from tabletop.session.driver import Driver
from tabletop.session.session import new_session
from tests.support.network import LOOPBACK, eventually


class Room(ExitStack):
    """All that is opened in it is polled while it waits, and closed when it is."""

    def __init__(self):
        super().__init__()
        self.sides = []

    def kept(self, closable):
        return self.enter_context(closing(closable))

    def host(self, driver, keys=None, listener=None):
        listener = listener or WebSocketListener(LOOPBACK, 0)
        host = self.kept(Host(driver.setup.game, driver.setup.seats, listener, keys=keys))
        host.play(driver)
        self.sides.append(host)
        return host

    def call(self, *ports, name="Ola", sought=None):
        addresses = [Address(LOOPBACK, port) for port in ports]
        guest = self.kept(Guest(TableSearch(addresses), name, "human", sought=sought))
        self.sides.append(guest)
        return guest

    def seat(self, host, seat=None, name="Ola", port=None):
        guest = self.call(port or host.listener.port, name=name)
        host.admit(self.until(lambda: host.asking)[0], seat)
        self.until(lambda: guest.match)
        return guest

    def until(self, condition):
        return eventually(condition, *self.sides, seconds=20)


def duel_with_pictures(*sizes):
    """Its guest is the Captain. Each picture is an alien's: noise, of just under so many bytes."""
    game = game_named("bomba")
    kit = game.load_kit()
    for number, size in enumerate(sizes):
        side = max(1, isqrt(size // 3) - 1)
        noise = Image.frombytes("RGB", (side, side), Random(number).randbytes(3 * side**2))
        noise.save(file := BytesIO(), "PNG", compress_level=0)
        kit.deck.alien[number].picture = add_copy(file.getvalue(), kit.pictures, noise.size)
    return Driver(new_session(game, kit, game.seats(["normal", "remote"]), 1))


def race_of(*names):
    game = game_named("kingkobold")
    seats = game.seats(["remote"] * len(names))
    seats = [replace(seat, name=name) for seat, name in zip(seats, names, strict=True)]
    return Driver(new_session(game, game.load_kit(), seats, 1))
