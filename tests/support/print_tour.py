"""The dialog that prints a set."""

from tabletop.screens.workshop.print_dialog import PrintDialog
from tabletop.storage import library
from tests.support.samples import kind_named, write


def settle(player):
    player.until(lambda: not player.app.scene.busy, play=False)
    player.wait(0.1)


def open_print_dialog(player, item):
    player.app.push(dialog := PrintDialog(player.app, item))
    settle(player)
    return dialog


def printing(window):
    player = window()
    open_print_dialog(player, library.items(kind_named("board"))[1])
    yield player
    player.clicks(("board", None), ("two_sided", False))
    settle(player)
    yield player
    player.clicks("back")
    item = library.begin_new(kind_named("bomba"))
    open_print_dialog(player, item)
    yield player
    player.clicks("make the pdf")
    settle(player)
    yield player
    player.clicks("back")
    write(item.path, "[[alien]")
    open_print_dialog(player, item)
    yield player
