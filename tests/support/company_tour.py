"""Emotes, phrases and the question of a rematch, at tables of two and of four."""

from dataclasses import replace

from tabletop.base.address import Address
from tabletop.play.game import game_named
from tabletop.screens.match.result import ResultScene
from tabletop.screens.network.company.words import EMOTES, PHRASES
from tabletop.screens.network.hosting import host_anew
from tabletop.screens.network.joining import join
from tabletop.session.session import new_session
from tests.support.paths import ROOT
from tests.support.tables import together

NAMES = "Zosia", "Michał", "Ola", "Kuba"


def table_of(window, game, *guests, **options):
    """A host in the first seat, and a window for each guest, which is a person or a level."""
    game = game_named(game)
    host, *others = players = [
        window(**{"speed": "instant", **options}) for _ in range(1 + len(guests))
    ]
    seats = game.seats(["human", *["remote"] * len(guests)])
    seats = [replace(seat, name=name) for seat, name in zip(seats, NAMES, strict=False)]

    board = ROOT / "maps/little-meadow.tmx" if game.file_kind("board") else None

    def begin(seats):
        return new_session(game, game.load_kit(board), seats, 1)

    host_anew(host.app, game, seats, begin, inviting=True)
    for number, (guest, kind) in enumerate(zip(others, guests, strict=True), 1):
        join(guest.app, Address.of(host.app.link.addresses[0]), kind)
        together(lambda seat=number: seat in host.app.link.host.present, [host, guest])
    together(lambda: all(player.scene.match for player in players), players)
    return players


def to_the_end(players):
    """A duel is resigned, and a race is run."""
    if (match := players[0].scene.match).may_resign:
        match.resign(*match.may_resign)
    else:
        together(lambda: all(isinstance(p.scene, ResultScene) for p in players), playing=players)
    together(lambda: all(player.offers("rematch") for player in players), players)


def _all_say(player, sayings):
    """Straight into the bubbles, as nobody may say so much at once."""
    seats = len(player.scene.match.setup.seats)
    for first in range(0, len(sayings), seats):
        for seat, what in enumerate(sayings[first : first + seats]):
            player.app.link.company.bubbles.add(seat, what, player.app.now - 1)
        yield player
    player.app.link.company.bubbles.shown.clear()


def _talk(player):
    yield from _all_say(player, [*EMOTES[:4], *PHRASES])
    player.clicks("say something")
    yield player
    yield from _all_say(player, ["i have to go", "wave"])
    player.clicks("back")


def company_at_a_duel(window):
    host, guest = both = table_of(window, "bomba", "human")
    yield from _talk(host)
    to_the_end(both)
    yield from _talk(guest)
    guest.clicks("swap sides")
    together(lambda: host.offers("agree"), both)
    yield from both
    host.clicks("chart")
    yield host
    host.clicks("decline", "done")
    together(lambda: guest.app.link.company.side.question.declined, both)
    yield guest
    guest.clicks("main menu")
    together(lambda: host.app.link.host.away, both)
    host.clicks("rematch")
    yield host
    host.clicks("say something")
    yield host


def company_at_a_race(window):
    host, *guests = everyone = table_of(window, "kingkobold", "human", "human", "human")
    yield from _talk(host)
    to_the_end(everyone)
    yield from _talk(host)
    guests[0].clicks("rematch")
    together(lambda: guests[1].offers("decline"), everyone)
    yield guests[1]
    guests[1].clicks("decline")
    guests[2].clicks("main menu")
    asker = guests[0].app.link.company
    together(lambda: asker.away and asker.side.question.declined, everyone)
    yield guests[0]
    host.clicks("main menu")
    together(lambda: not asker.side.connected, everyone)
    yield guests[0]
