import base64
import json
import struct
import subprocess
import sys
from random import Random

import pygame
import pytest
from PIL import Image, ImageOps, PngImagePlugin

from tabletop.content import picture_copy
from tabletop.content.pictures import add_picture
from tabletop.games.kingkobold.deck import load_kobold_deck
from tabletop.storage.save_format import read_save
from tabletop.ui.paint.image_loader import ImageLoader
from tabletop.ui.paint.render_cache import RenderCache
from tabletop.ui.paint.shapes import Illustration
from tests.support.paths import ROOT
from tests.support.photos import (
    BROUGHT,
    SECRET,
    as_image,
    display_p3,
    exif,
    opened,
    quarters,
    saved,
    unlikeness,
)
from tests.support.samples import CARD, begin, edit_save, refusal, write


@pytest.fixture
def copy_of(tmp_path):
    def copy(data):
        album = {}
        return album[add_picture(write(tmp_path / "a.jpg", data), album)]

    return copy


def drawn(data):
    images = ImageLoader()
    images.album = {"own/a": data}
    return as_image(images.whole("own/a"))


def picture_of(deck):
    album = {}
    return album[load_kobold_deck(BROUGHT / deck, album).card[0].picture]


def test_a_phones_photo_stands_upright():
    grass = drawn(picture_of("phone-photo.toml")).getpixel((10, 230))
    assert grass[1] > 2 * grass[0]


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_turned_upright(copy_of, form, orientation):
    data = saved(quarters((96, 64)), form, exif=exif(orientation))
    assert unlikeness(drawn(copy_of(data)), ImageOps.exif_transpose(opened(data))) < 3


def test_cmyk_yellow_is_yellow():
    red, green, blue, _ = drawn(picture_of("cmyk.toml")).getpixel((32, 32))
    assert min(red, green) > 200 > 80 > blue


@pytest.mark.parametrize("form", ["PNG", "GIF"])
def test_a_palettes_black_is_not_taken_for_its_clear_colour(copy_of, form):
    data = picture_of("indexed-png.toml")
    if form == "GIF":
        data = copy_of(saved(Image.open(BROUGHT / "face.png"), form))
    turtle = Image.open(BROUGHT / "turtle.png").convert("RGBA")
    assert drawn(data).getchannel("A").tobytes() == turtle.getchannel("A").tobytes()


@pytest.mark.parametrize(("form", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA")])
def test_display_p3_is_brought_into_srgb(copy_of, form, mode):
    srgb_red = Image.new(mode, (8, 8), (234, 51, 35, 128))
    shown = drawn(copy_of(saved(srgb_red, form, icc_profile=display_p3()))).getpixel((4, 4))
    assert shown == pytest.approx((255, 0, 0, 128 if mode == "RGBA" else 255), abs=8)


def test_sixteen_bit_grey_is_scaled_and_not_clipped(copy_of):
    grey = Image.frombytes("I;16", (1, 1), struct.pack("<H", 100 * 257))
    assert drawn(copy_of(saved(grey, "PNG"))).getpixel((0, 0)) == (100, 100, 100, 255)


def with_secrets(size):
    image, text, secret = quarters(size), PngImagePlugin.PngInfo(), SECRET.encode()
    text.add_text("Comment", SECRET)
    return {
        "jpeg": saved(image, "JPEG", exif=exif(), comment=SECRET, progressive=True),
        "motion photo": saved(image, "JPEG") + secret,
        "mpo": saved(image, "MPO", exif=exif(), save_all=True, append_images=[image.rotate(180)]),
        "png": saved(image, "PNG", exif=exif(), pnginfo=text) + secret,
        "gif": saved(image, "GIF", comment=secret),
        "webp": saved(image, "WEBP", exif=exif(), xmp=secret, method=0),
        "tiff": saved(image, "TIFF", description=SECRET),
    }


@pytest.mark.parametrize(("size", "kept"), [((96, 64), (96, 64)), ((1000, 900), (800, 720))])
def test_a_copy_is_of_the_size_needed_with_no_metadata_and_is_not_copied_again(copy_of, size, kept):
    for kind, data in with_secrets(size).items():
        copy = copy_of(data)
        assert SECRET.encode() in data
        assert SECRET.encode() not in copy, kind
        assert unlikeness(drawn(copy), quarters(kept)) < 4, kind
        assert copy_of(copy) == copy, kind


def test_a_jpeg_that_needs_no_change_loses_no_quality(copy_of):
    data = saved(quarters((99, 77)), "JPEG", exif=exif(), restart_marker_blocks=2)
    assert opened(copy_of(data)).tobytes() == opened(data).tobytes()


def test_a_panorama_may_be_longer_than_other_pictures(copy_of):
    assert opened(copy_of(saved(quarters((12288, 60)), "JPEG"))).size == (2048, 10)


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA"])
def test_a_png_is_decoded_in_bands_that_join_up(mode):
    noise = Image.frombytes(mode, (8, 40), Random(1).randbytes(320 * len(mode)))
    image = noise.resize((50, 3 * picture_copy.BAND_ROWS + 5))  # Smooth, so that rows lean on rows.
    original = picture_copy.Original(saved(image, "PNG"))
    copy = opened(original.copy(image.size, None, "#010203", upright=False))
    assert copy.convert("RGBA").tobytes() == image.convert("RGBA").tobytes()


@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_a_large_picture_is_never_held_whole(copy_of, monkeypatch, form):
    data, sizes, crop = saved(Image.new("L", (3000, 3000), 9), form), [], Image.Image.crop
    monkeypatch.setattr(Image.Image, "crop", lambda i, box: sizes.append(i.size) or crop(i, box))
    assert opened(copy_of(data)).size == (720, 720)
    assert max(width * height for width, height in sizes) < 3000 * 3000 / 10


def test_a_photo_is_shrunk_once_however_often_it_is_read(copy_of, monkeypatch):
    first = copy_of(data := saved(quarters((1001, 900)), "JPEG"))
    monkeypatch.delattr(picture_copy.Original, "copy")
    assert copy_of(data) == first


def test_what_only_sdl_reads_still_opens(copy_of):
    """A BMP with red where blue usually is."""
    header = struct.pack("<IiiHHIIiiII3I", 40, 2, 1, 1, 16, 3, 4, 0, 0, 0, 0, 0x1F, 0x7E0, 0xF800)
    bmp = b"BM" + struct.pack("<IHHI", 70, 0, 0, 66) + header + struct.pack("<2H", 0x1F, 0xF800)
    assert drawn(copy_of(bmp)).convert("RGB").tobytes() == b"\xff\0\0\0\0\xff"


def test_a_jpeg_that_was_cut_short_shows_what_it_has_upright(copy_of):
    data = saved(quarters((320, 160)), "JPEG", exif=exif(6))
    assert drawn(copy_of(data[:-200])).size == (160, 320)


@pytest.mark.parametrize(
    ("system", "program"), [("darwin", "Preview"), ("win32", "Photos"), ("linux", "heif-convert")]
)
def test_a_heic_under_any_name_is_told_how_to_convert(tmp_path, monkeypatch, system, program):
    file = write(tmp_path / "IMG_1.jpg", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99))
    monkeypatch.setattr(sys, "platform", system)
    cause = refusal(add_picture, file, {})
    assert "HEIC" in cause
    assert program in cause


@pytest.mark.parametrize("size", [(300, 400), (225, 400), (300, 300)])
def test_a_portrait_keeps_its_head_on_a_card(tmp_path, size):
    portrait = Image.new("RGB", size, "blue")
    top = size[1] // 10
    portrait.paste("red", (size[0] // 2 - 30, top, size[0] // 2 + 30, top + 60))
    cache = RenderCache()
    name = add_picture(write(tmp_path / "a.png", saved(portrait, "PNG")), cache.images.album)
    shown = Illustration(name, "#ffffff").render(cache, (328, 236), 1)
    (head,) = pygame.mask.from_threshold(shown, "red", (60, 60, 60)).get_bounding_rects()
    assert head.top > 0
    assert head.height == pytest.approx(head.width, abs=2)


def test_a_save_carries_a_copy_and_not_the_photo(tmp_path, command):
    write(tmp_path / "a.jpg", saved(quarters((1600, 1200)), "JPEG", exif=exif(6)))
    deck, save = write(tmp_path / "a.toml", CARD + 'picture = "a.jpg"'), tmp_path / "a.kbsave"
    game = begin("kingkobold", tmp_path / "b.kbsave").setup.game
    begin("kingkobold", save, kit=game.load_kit(tmp_path / "small.tmx", deck))
    (text,) = json.loads(save.read_bytes())["kit"]["pictures"].values()
    assert opened(base64.b64decode(text)).size == (720, 960)
    assert not opened(base64.b64decode(text)).getexif()
    assert not read_save(save).upgraded


@pytest.mark.parametrize(("game", "part"), [("kingkobold", "card"), ("bomba", "alien")])
def test_an_old_saves_originals_are_copied_as_it_is_read(tmp_path, game, part):
    def add_photo(lines):
        photo = saved(quarters((1200, 900)), "JPEG", exif=exif(6))
        lines[0]["kit"]["pictures"] = {"own/1": base64.b64encode(photo).decode()}
        lines[0]["kit"]["deck"][part][0]["picture"] = "own/1"

    begin(game, path := tmp_path / "a.kbsave", moves=3)
    edit_save(path, add_photo)
    kit = read_save(path).setup.kit
    assert list(kit.pictures) == [getattr(kit.deck, part)[0].picture]
    (copy,) = kit.pictures.values()
    assert opened(copy).size == (720, 960)
    assert SECRET.encode() not in copy


def test_the_shipped_games_do_not_wait_for_pillow():
    code = (
        "import sys; from tabletop.play.game import game_named\n"
        "for g in map(game_named, ('bomba', 'kingkobold')): g.verify_kit(g.load_kit())\n"
        "sys.exit('PIL' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
