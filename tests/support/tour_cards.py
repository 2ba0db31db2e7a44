"""The stops of the tour for the choice of a set, and for the cards of After Hours."""

from tabletop.storage import library
from tests.support.samples import kind_named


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
    yield from _pages(player)
    player.app.navigate.to_preview(after_hours)
    player.until(lambda: player.scene.cards, play=False)
    yield from _pages(player)


def _pages(player):
    yield player
    while player.app.scene.page + 1 < player.app.scene.pages:
        player.clicks(("page", 1))
        yield player
