"""Visits the ways to give a duel up, and what is then said of it."""

import pygame

from tabletop.session.driver import Driver
from tests.support.samples import play, sit
from tests.support.tables import hosted, together
from tests.support.tour_stops import records


def resigned(kinds, seat, hinted=(), practice=False):
    """A duel that was given up before its first move."""
    driver = Driver(sit("bomba", kinds, practice=practice))
    for each in hinted:
        driver.session.note_hint(each)
    driver.resign(seat)
    return driver


def played_out(kinds, players):
    """A duel that quick computer players have finished in those seats."""
    session = sit("bomba", kinds)
    session.match.players = session.setup.game.make_players(session.setup.kit, players.split(","))
    for seat in session.setup.people:
        session.note_hint(seat)
    return Driver(play(session))


def endings(window):
    for seats in ("hard,human", "human,human"):
        player = window("bomba", seats)
        player.clicks("pause")
        yield player
        player.clicks("restart")
        yield player
        player.press(pygame.K_ESCAPE)
        player.clicks("resign")
        yield player
        player.clicks(("resign", 1))
        yield player
    host, guest = hosted(window, "bomba")
    host.clicks("pause")
    yield host
    host.clicks("resign", ("resign", 1))
    together(lambda: guest.offers("rematch"), [host, guest])
    yield guest
    for match in (
        resigned("human,human", 0, hinted=[1], practice=True),
        played_out("human,hard", "random,normal"),
        played_out("hard,human", "random,normal"),
    ):
        player.app.navigate.to_match(match)
        player.tick(())
        yield player
        player.clicks("result")
        yield player
    yield from records(player)
