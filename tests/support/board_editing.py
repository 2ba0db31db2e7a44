"""Opens a board in its editor, and tells where things are on the stage."""

import math
import re

import pygame

from tabletop.base.paths import home
from tabletop.games.kingkobold.board.load import read_board_draft
from tabletop.games.kingkobold.files import BOARDS
from tabletop.storage import library, shelf
from tests.support import photos
from tests.support.own_photos import drop_file, monster_on_paper
from tests.support.samples import write


def open_editor(player, item=None):
    """A new board, or a copy of the shipped one of that name."""
    if isinstance(item, str):
        item = shelf.copy(next(i for i in library.shipped_items(BOARDS) if i.path.stem == item))
    player.app.navigate.to_editor(item or library.begin_new(BOARDS))
    settle(player)
    return player.scene


def settle(player):
    player.wait(0.6)
    player.until(lambda: not (player.scene.busy or player.app.behind), play=False)


def saved(player):
    """The board as its file now has it."""
    return read_board_draft(player.scene.item.path, {})


def on_board(player, *shares):
    """Points of the stage, by their shares of the width and height of what is on show."""
    box = player.scene.bench.viewport.box
    return [box.at(x * box.w, y * box.h) for x, y in shares]


def square(player, number):
    bench = player.scene.bench
    return bench.viewport.place(bench.board.squares[number].at)


def line(start, end, steps=8):
    (x, y), (to_x, to_y) = start, end
    return [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)]


def winding(player, steps=60):
    """A road from the bottom left to the top right, in three bends."""
    shares = (step / steps for step in range(steps + 1))
    return on_board(
        player, *((0.5 - 0.36 * math.cos(3 * math.pi * t), 0.86 - 0.6 * t) for t in shares)
    )


def hold(player, points):
    """Begins a drag through them, and returns the pixel that it has reached."""
    stage = player.app.lay_out()
    pixels = [tuple(map(round, stage.to_pixel(at))) for at in points]
    player.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=1)])
    for at in pixels[1:]:
        player.tick([pygame.Event(pygame.MOUSEMOTION, pos=at)])
    return pixels[-1]


def with_faults(item):
    """As Tiled might leave a new board: an Arrow put on square 5, and the Ruby deleted."""
    text = re.sub(r' *<object id="38" .*\n', "", item.path.read_text(encoding="utf-8"))
    fifth = re.search(r' *<object id="5" gid="1".*\n', text)[0]
    arrow = fifth.replace('id="5" gid="1"', 'id="900" gid="3"')
    item.path.write_text(text.replace(fifth, fifth + arrow), encoding="utf-8")
    return item


def drop_monster(player):
    path = write(home() / "monster.png", photos.saved(monster_on_paper((320, 240)), "PNG"))
    drop_file(player, path)


def use_the_photo(player):
    player.until(lambda: player.offers("use it") and not player.app.scene.busy, play=False)
    player.clicks("use it")
    player.until(lambda: player.app.scene is player.scene, play=False)
    settle(player)
