"""Things to send: decks with photos, boards whose parts lie far apart, and zips of them."""

import io
import os
import re
import shutil
import subprocess
import zipfile

import pygame
import pytest
from PIL import ExifTags, Image

from tabletop.base.paths import home, shipped
from tabletop.play.game import game_named
from tests.support.paths import FIRST_DECK
from tests.support.samples import CARD, COURSE, begin, png, tmx, write

CAMERA = b"SecretCam"
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def photo(size=(60, 40), turned=False):
    """A JPEG that says where it was taken, and with what."""
    tags = Image.Exif()
    tags[ExifTags.Base.Make] = CAMERA.decode()
    tags[ExifTags.Base.Orientation] = 6 if turned else 1
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitudeRef] = "N"
    picture = Image.merge("RGB", [Image.linear_gradient("L"), *[Image.radial_gradient("L")] * 2])
    picture.resize(size).save(saved := io.BytesIO(), "JPEG", exif=tags)
    return saved.getvalue()


def deck_with(*pictures):
    cards = (
        CARD.replace("tailwind", f"card-{number}") + f"picture = '{name}'\n"
        for number, name in enumerate(pictures)
    )
    return "\n".join(cards)


def tileset(picture, first=""):
    return (
        f'<tileset {first} name="own" tilewidth="16" tileheight="16" tilecount="1" columns="0">'
        f'<tile id="0"><image source="{picture}"/></tile></tileset>'
    )


def board_with(layers, objects='<object id="90" gid="1" x="9" y="30" width="16" height="16"/>'):
    return tmx(COURSE + objects, layers)


def scattered_board(folder):
    """Its tileset and template are two folders up, and a picture is at an absolute path."""
    write(folder / "elsewhere/art/tree.png", png(16, 16, b"\x00\x80\x00"))
    write(folder / "elsewhere/sets/own.tsx", tileset("../art/tree.png"))
    write(
        folder / "elsewhere/stamps/tree.tx",
        '<template><tileset firstgid="1" source="../sets/own.tsx"/>'
        '<object gid="1" width="16" height="16"/></template>',
    )
    sky = write(folder / "photos/sky.jpg", photo())
    layers = (
        '<!-- <image source="not-this.png"/> -->\r\n'
        "<tileset  source = '../../elsewhere/sets/own.tsx' firstgid='1'/>\n"
        f'<imagelayer name="sky"><image source="{sky}"/></imagelayer>'
    )
    objects = '<object id="91" template="../../elsewhere/stamps/tree.tx" x="5" y="20"/>'
    return write(folder / "maps/mine/Far & wide.tmx", board_with(layers, objects))


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    """A name may be a ZipInfo."""
    with zipfile.ZipFile(write(path, b""), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def files_in(pack):
    with zipfile.ZipFile(pack) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def all_under(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def drop(player, path):
    player.tick([pygame.Event(pygame.DROPFILE, file=str(path))])
    player.wait(0.3)


def friends_save(folder):
    """A race on a changed Little Meadow, with cards that have a photo."""
    board = folder / "maps/meadow.tmx"
    shutil.copytree(shipped("maps"), board.parent)
    text = shipped("maps/little-meadow.tmx").read_text(encoding="utf-8")
    write(board, text.replace('type="square" gid="1"', 'type="star" gid="2"', 1))
    write(folder / "dog.jpg", photo())
    deck = write(folder / "cards.toml", deck_with("dog.jpg", "kobold/robot", "map/boat"))
    kit = game_named("kingkobold").load_kit(board, deck)
    begin("kingkobold", folder / "race.kbsave", moves=4, kit=kit)
    shutil.rmtree(home() / "saves", ignore_errors=True)
    return folder / "race.kbsave"


def mission_with_own_deck(folder):
    """The deck lies in another folder, and it and the opponent have pictures of their own."""
    write(folder / "art/alien.jpg", photo())
    write(folder / "missions/faces/boss.png", png(8, 8))
    cards = re.sub(
        r'picture = ".*"', 'picture = "../art/alien.jpg"', FIRST_DECK.read_text("utf-8"), count=1
    )
    write(folder / "decks/own.toml", cards)
    text = (
        'title = "Raid"\nside = "captain"\n[opponent]\npicture = "faces/boss.png"\n'
        '[deck]\nfile = "../decks/own"\n'
    )
    return write(folder / "missions/Raid.toml", text)


def as_tiled_draws(board, *options):
    picture, environment = home() / "tiled.png", {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    home().mkdir(exist_ok=True)
    command = ["tmxrasterizer", "--scale", "0.25", *options, board, picture]
    subprocess.run(command, check=True, capture_output=True, env=environment)
    return Image.open(io.BytesIO(picture.read_bytes()))
