"""Two windows at one table."""

from tabletop.base.address import Address
from tabletop.screens.network.joining import join
from tests.support.network import eventually


def together(condition, waiting=(), playing=()):
    def turn():
        for player in waiting:
            player.tick(())
        for player in playing:
            player.step()
        return condition()

    eventually(turn)


def hosted(window, game):
    host, guest = (window(speed="instant") for _ in range(2))
    host.app.navigate.to_setup(game, hosting=True)
    host.clicks("start")
    join(guest.app, Address.of(host.app.link.addresses[0]))
    together(lambda: host.offers("let in"), [host, guest])
    host.clicks("let in", "start")
    together(lambda: guest.app.link.match, [host, guest])
    return host, guest


def hosted_duel(window):
    """The guest is to move."""
    return hosted(window, "bomba")
