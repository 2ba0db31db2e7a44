"""The board editor: each tool and theme, a dropped picture, and a file with mistakes."""

from tabletop.games.kingkobold.board.editing.catalogue import THEMES
from tabletop.games.kingkobold.files import BOARDS
from tabletop.storage import library
from tests.support.board_editing import (
    drop_monster,
    open_editor,
    settle,
    use_the_photo,
    with_faults,
)


def board_editor(window):
    player = window()
    open_editor(player)
    yield player
    for keys in (
        [("road", True), "heat"],
        [("tool", "squares")],
        [("tool", "land"), ("land", "magic")],
        [("land", "rock")],
        [("tool", "scenery")],
        *([("theme", theme.name)] for theme in THEMES[1:]),
        [("theme", "mine"), "eraser"],
    ):
        player.clicks(*keys)
        yield player
    drop_monster(player)
    yield player
    player.clicks("as scenery")
    use_the_photo(player)
    assert player.offers("flip")
    yield player
    drop_monster(player)
    player.clicks("as background")
    use_the_photo(player)
    player.clicks(("tool", "land"))
    assert player.offers("no background")
    yield player
    open_editor(player, with_faults(library.begin_new(BOARDS)))
    settle(player)
    yield player
