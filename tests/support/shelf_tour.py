"""The shelf with her own things on it, the bin, and a trial game's way back."""

from tabletop.storage import library
from tabletop.storage.bin import binned, throw_away
from tabletop.storage.shelf import copy, rename
from tests.support.samples import kind_named


def shelf(window):
    player = window()
    for name in ("board", "kingkobold", "bomba"):
        kind = kind_named(name)
        rename(library.begin_new(kind), "Round the Dragon's House")
        throw_away(copy(library.items(kind)[0]))
        player.app.navigate.to_workshop(kind)
        player.wait(0.3)
        yield player
    player.clicks("bin")
    player.wait(0.3)
    yield player
    player.clicks(("delete", binned(kind)[0].item.name))
    yield player
    player.clicks("keep", "back", ("rename", player.scene.items[0].name))
    yield player
    player.clicks("back", ("tab", "kingkobold"), "new", "play", "pause")
    yield player
    player.clicks("resume")
    player.play_to_the_end()
    player.until(lambda: player.offers("editor") and not player.scene.busy, play=False)
    yield player
