"""The stops of the tour for the choice of a set, and for the cards of After Hours."""

from tabletop.storage import library
from tests.support.samples import kind_named
from tests.support.tour_stops import pages


def card_sets(window):
    player = window()
    own = library.begin_new(kind_named("bomba"))
    player.app.navigate.to_setup("bomba")
    player.clicks(("file", "bomba"))
    player.wait(0.3)
    player.clicks(("item", own.name))
    yield player
    player.clicks(("set", "bomba-after-hours"))
    yield player
    after_hours = player.scene.items[0]
    player.clicks("how to play", "cards")
    yield from pages(player)
    player.app.navigate.to_preview(after_hours)
    player.until(lambda: player.scene.cards, play=False)
    yield from pages(player)
