import pytest
from PIL import Image, ImageDraw

from tabletop.base.paths import shipped
from tabletop.content.pictures import picture_size
from tests.support.paths import FIXTURES


def in_few_colours(picture):
    pytest.importorskip("numpy")  # Only the tools need it.
    from tools import palette

    return palette.in_few_colours(picture)


def test_every_picture_that_a_released_save_may_name_is_still_there():
    for name in (FIXTURES / "picture-names-1.txt").read_text().split():
        assert min(picture_size(name, {})) > 0


def test_sprites_are_webp_and_those_that_can_be_printed_are_lossless():
    files = [file for file in shipped("assets/sprites").glob("*/*") if file.suffix != ".jpg"]
    assert [file.name for file in files if file.read_bytes()[8:12] != b"WEBP"] == ["icon.png"]
    printed = [file for file in files if file.parent.name in ("bomba", "kobold", "kobold-cards")]
    assert all(file.read_bytes()[12:16] == b"VP8L" for file in printed)


def test_the_pictures_that_maps_name_are_png_which_every_tiled_reads():
    files = [file for file in shipped("maps/images").iterdir() if "@" not in file.stem]
    assert all(file.read_bytes()[:4] == b"\x89PNG" for file in files)


def test_flat_art_keeps_its_flat_colours_in_a_palette():
    picture = Image.new("RGBA", (768, 768), (255, 255, 255, 0))
    for index, colour in enumerate(("#2e1a2b", "#ffc933", "#4f5bd5", "#f0409c")):
        ImageDraw.Draw(picture).circle((384, 384), 360 - 85 * index, colour)
    picture = picture.resize((192, 192), Image.Resampling.LANCZOS)
    reduced = in_few_colours(picture)
    assert picture.getcolors() is None
    assert reduced.getcolors()
    assert all(reduced.getpixel(at) == picture.getpixel(at) for at in ((0, 0), (96, 96), (96, 38)))


def test_a_picture_that_would_show_steps_in_a_palette_is_left_alone():
    across = Image.linear_gradient("L")
    picture = Image.merge("RGB", (across, across.rotate(90), across)).convert("RGBA")
    assert in_few_colours(picture) is picture
