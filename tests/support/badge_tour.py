"""Visits the cabinet of badges, and result screens on which few and many are new."""

import msgspec

from tabletop.play.achievement import achievements_of
from tabletop.play.registry import GAMES
from tabletop.screens.match.new_badges import Haul
from tabletop.screens.menus.achievements import Achievements
from tabletop.session.driver import Driver
from tabletop.storage.results import read_result_of, write_result
from tests.support.samples import play, sit


def finished(player, game, people):
    """Shows the result of a game that quick computer players have played in the people's seats."""
    kinds = ["human"] * people + ["normal"] * (people == 1)
    session = sit(game, ",".join(kinds))
    setup = session.setup
    session.match.players = setup.game.make_players(setup.kit, ["random"] * len(kinds))
    player.app.navigate.to_match(Driver(play(session)))
    player.tick(())
    player.clicks("result")
    player.tick(())
    return setup


def with_every_badge(setup):
    """Of those that a match can bring, for every seat."""
    names = [each.name for each in achievements_of(setup.game.name) if each.in_match]
    result = msgspec.structs.replace(read_result_of(setup), achievements=[names] * len(setup.seats))
    write_result(setup.stem, result, print)


def cabinet(player):
    player.app.go(Achievements(player.app))
    player.tick(())
    return player.scene


def badges(window):
    player = window()
    for game, people in (("kingkobold", 1), ("bomba", 1), ("bomba", 2)):
        setup = finished(player, game, people)
        if game == "kingkobold":  # Its badges are in a present.
            player.clicks(("album", "red"))
        plaques = player.app.scene.badges if game == "kingkobold" else player.scene.new_badges
        every, seats = achievements_of(game), setup.seats[:people]
        # Each is first once, as the first one's words are shown.
        for start in range(0, len(every), people):
            plaques.hauls = [
                Haul(
                    player.app.players.owner(seat),
                    seat,
                    [*every, *every][start + n :][: 1 + start % 7],
                )
                for n, seat in enumerate(seats)
            ]
            yield player
        with_every_badge(setup)
    player.app.players.choose(player.app.players.owner(setup.seats[0]))
    cabinet(player)
    for game in GAMES:
        player.clicks(("game", game))
        for each in achievements_of(game):
            player.clicks(("badge", each.name))
            yield player
