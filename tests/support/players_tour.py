"""Visits the screens that show players: with one, with a family, and with a whole class."""

from tabletop.play.seats import Seat
from tabletop.screens.common.player_list import PlayerList
from tabletop.ui.widgets.skin import MENU
from tests.support.players import make, record
from tests.support.tour_stops import pages

NAMES = (
    "Aleksandra",
    "Sam",
    "Sam",
    "Maksymilian",
    "Ola",
    "Babcia Zosia",
    "Max",
    "Tata",
    "Kuba",
    "Iga",
)


def players(window):
    user = window()
    app = user.app
    app.push(PlayerList(app, MENU, app.players.current.id, app.players.choose))
    yield user
    user.clicks("new player")
    user.type("Maksymiliana")
    yield user
    user.clicks("done")
    ids = [make(app.players, name) for name in NAMES[:3]]
    yield from _set_ups(user, ids)
    ids += [make(app.players, name) for name in NAMES[3:]]
    yield from _set_ups(user, ids)
    user.clicks(("player", "captain"))
    yield from pages(user)
    user.clicks(("page", -1), ("edit", app.players.current.id))
    yield user
    user.clicks("merge")
    yield user
    user.clicks(("with", ids[0]))
    yield user
    for other in ids[1:6]:
        record(Seat("human", "", "sultan", ids[0]), Seat("human", "", "captain", other))
    app.navigate.to_statistics()
    user.tick(())
    yield user
    user.scene.chosen = ids[0]
    yield user
    app.navigate.to_network()
    yield user
    app.navigate.to_setup("kingkobold")
    user.clicks(("blue", "person"))
    user.scene.seating.pick("red", ids[3])
    user.scene.seating.pick("blue", ids[5])
    user.clicks("start", "pause", "settings")
    yield user


def _set_ups(user, ids):
    for hosting in (True, False):
        user.app.navigate.to_setup("kingkobold", hosting)
        user.clicks(
            ("join", "yellow"), ("join", "green"), ("yellow", "person"), ("green", "person")
        )
        user.scene.seating.pick("green", ids[0])
        yield user
    user.clicks("counting", ("counts", ids[0]))
    yield user
    for hosting in (True, False):
        user.app.navigate.to_setup("bomba", hosting)
        user.clicks(("captain", "person"), ("sultan", "person"))
        yield user
