"""Lays out printed sets, and measures them."""

from contextlib import closing
from functools import cache

import pygame
from PIL import ImageStat

from tabletop.base.paths import shipped
from tabletop.base.sliced import run_to_end
from tabletop.play.game import game_named
from tabletop.screens.game_ui import ui_named
from tabletop.screens.printing.booklet import Booklet, Choices
from tabletop.screens.printing.leaflet import Tile
from tabletop.screens.printing.press import Press
from tests.support.photos import as_image

AFTER_HOURS = shipped("assets/decks/bomba-after-hours.toml")


@cache
def shipped_kit(game, deck=None):
    return game_named(game).load_kit(None, deck)


def booklet_of(game, kit=None, paper="a4", **choices):
    pygame.font.init()
    booklet = Booklet(Choices(paper, **choices))
    run_to_end(ui_named(game).print_pages(booklet, kit or shipped_kit(game)))
    return booklet


def sheets_of(booklet, title):
    return next((section.sheets for section in booklet.sections if section.title == title), [])


def notes_of(booklet):
    arts = [placed.art for page in booklet.pages for placed in page.pictures]
    return [art.note for art in arts if isinstance(art, Tile)]


def pictures_of(pages, album, dots=1.5):
    with closing(Press(album, sharp=False, waits=True)) as press:
        return [run_to_end(press.proof([page], 1, dots)) for page in pages]


def ink(picture):
    """The mean of its cyan, magenta and yellow, from 0 to 1."""
    return 1 - sum(ImageStat.Stat(as_image(picture).convert("RGB")).mean) / 765
