"""A user's folders of photos, and a player who opens the picture dialog on them."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame
from PIL import Image, ImageChops, ImageDraw

from tabletop.screens.workshop.pictures import places
from tabletop.screens.workshop.pictures.chooser import PictureChooser
from tests.support.photos import BROUGHT, quarters, saved
from tests.support.samples import write

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
CARD = 328, 242


@contextmanager
def as_users_home(folder, drives=()):
    """In place of the real one, which no test may list."""
    with (
        patch.dict(os.environ, {places.ONLY_FOLDER: ""}),
        patch.object(Path, "home", lambda: folder),
        patch("platformdirs.user_pictures_path", lambda: folder / "Pictures"),
        patch("platformdirs.user_desktop_path", lambda: folder / "Desktop"),
        patch("platformdirs.user_downloads_path", lambda: folder / "Downloads"),
        patch.object(places, "drives", lambda: list(drives)),
    ):
        yield folder


def dated(path, data, day=1):
    write(path, data)
    os.utime(path, (day * 86400, day * 86400))
    return path


def monster_on_paper(size=(800, 600), table=True):
    """As a phone takes it: under a yellow lamp, with a shadow, grain and the table round it.

    The monster is green, with a white eye in the very middle, and a gap in its outline.
    """
    photo = Image.new("RGB", (800, 600), "#8a5a36" if table else "#ffffff")
    pen = ImageDraw.Draw(photo)
    pen.polygon([(70, 40), (745, 62), (728, 570), (52, 548)], "#ffffff")
    for foot in (350, 450):
        pen.line([(foot, 400), (foot, 470), (foot + 30, 470)], "#303038", 6)
    pen.ellipse((280, 200, 520, 420), "#58b848")
    pen.arc((280, 200, 520, 420), 0, 356, "#303038", 5)
    pen.polygon([(330, 220), (320, 140), (370, 202)], "#f0d030", "#303038", 4)
    pen.ellipse((365, 265, 435, 335), "#ffffff", "#303038", 4)
    pen.arc((340, 310, 460, 385), 20, 160, "#d03030", 7)
    pen.ellipse((650, 100, 653, 103), "#555555")  # A crumb.
    light = Image.new("RGB", (3, 2))
    light.putdata([(236, 222, 186), (226, 212, 178), (190, 178, 150)] * 2)
    light.putpixel((2, 1), (160, 150, 128))
    photo = ImageChops.multiply(photo, light.resize(photo.size, Image.Resampling.BICUBIC))
    grain = Image.frombytes("L", photo.size, Random(1).randbytes(800 * 600)).point(
        lambda n: n // 32
    )
    return ImageChops.add(photo, grain.convert("RGB")).resize(size, Image.Resampling.BICUBIC)


def fill_with_photos(folder):
    """Good and bad ones, for the monkey too."""
    dated(folder / "monster.jpg", saved(monster_on_paper(), "JPEG"), 9)
    dated(folder / "IMG_0001.HEIC", HEIC, 8)
    dated(folder / "a very long name for a photo that is damaged.png", b"\x89PNG, but no more", 7)
    dated(folder / "Holidays by the sea with Grandma/beach.png", saved(quarters((60, 90)), "PNG"))
    (folder / "Empty").mkdir()
    for name in ("phone-photo.jpg", "cmyk.jpg", "drawing.png", "turtle.png"):
        os.utime(shutil.copy(BROUGHT / name, folder), (86400, 86400))
    return folder


def open_chooser(player, **options):
    """Returns the list to which it adds what is chosen."""
    chosen = []
    player.app.push(PictureChooser(player.app, chosen.append, **options))
    player.wait(0.2)
    return chosen


def drop_file(player, path):
    player.tick([pygame.Event(pygame.DROPFILE, file=str(path))])


def on_sheet(player, *shares):
    """Points of the stage, by their shares of the drawing's width and height."""
    box = next(spot.box for spot in player.app.lay_out().hotspots if spot.key == "sheet")
    return [box.at(x * box.w, y * box.h) for x, y in shares]
