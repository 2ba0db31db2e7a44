"""The boards with their minutes, and the preview of one that Tiled's brush has painted."""

from tabletop.storage import library
from tests.support.samples import kind_named, write
from tests.support.terrain import BRUSHED


def boards(window):
    player = window()
    player.clicks("kingkobold", ("file", "board"))
    player.until(lambda: not player.app.scene.busy, play=False)
    yield player
    item = library.begin_new(kind_named("board"))
    write(item.path, BRUSHED.read_bytes())
    player.app.navigate.to_preview(item)
    player.until(lambda: not player.scene.busy, play=False)
    assert player.offers("smooth")
    yield player
