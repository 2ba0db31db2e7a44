"""Visits each page of the opening story, with the storyteller awake and asleep."""

from tabletop.games.kingkobold.ui.skin import SKIN
from tabletop.games.kingkobold.ui.story.book import open_book
from tabletop.games.kingkobold.ui.story.pages import PAGES


def story(window):
    player = window()
    player.app.sound.open()
    for awake in (True, False):
        player.app.change(storyteller=awake)
        player.app.navigate.to_setup("kingkobold")
        yield player
        player.app.navigate.to_settings(SKIN)
        player.wait(0.1)
        player.clicks(("tab", "sound"))
        yield player
        open_book(player.app)
        player.wait(0.1)
        for _ in PAGES:
            yield player
            player.clicks("next page")
    player.app.change(storyteller=True)
    player.app.navigate.to_tutorial("kingkobold", "kingkobold")
    yield player
